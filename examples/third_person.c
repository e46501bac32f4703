/* The first program: a third-person camera that backs into a wall, and stays in front of it. */
#include <jib/jib.h>

#include <stdio.h>

int main(void) {
    jib_error error;
    const float wall[] = {-50, -10, 6, 50, -10, 6, 0, 50, 6};
    jib_mesh *level = jib_mesh_create(
        &(jib_mesh_def){.positions = wall, .vertex_count = 3, .triangle_count = 1}, &error);

    jib_camera_def def = jib_third_person_def();
    def.axes = jib_axes_opengl; /* Or direct3d, blender, unreal, or your own. */
    jib_camera camera;
    if (!level || !jib_camera_init(&camera, &def, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    jib_pos hero = {0, 0, 0};
    for (int frame = 0; frame < 120; frame++) {
        hero.z += 2.0 / 60;
        jib_view view = jib_camera_update(&camera, &(jib_frame){.dt = 1.0f / 60,
                                                                .aspect = 16.0f / 9,
                                                                .subject.position = hero,
                                                                .world = jib_mesh_world(level)});
        jib_mat4 v = jib_view_matrix(&view), p = jib_projection_matrix(&view, jib_clip_opengl);
        if (frame % 20 == 0)
            printf("eye z %.2f, view z %.2f, focal %.2f\n", view.eye.z, v.m[14], p.m[5]);
    }
    jib_mesh_destroy(level);
    return camera.view.eye.z < 6 ? 0 : 1;
}
