/* A map on a slope. The cursor at the picture's edge scrolls uphill until the bounds stop it. */
#include <jib/jib.h>

#include <math.h>
#include <stdio.h>

int main(void) {
    jib_camera_def def = jib_strategy_def();
    def.lens.orthographic = true; /* Or not: all else stays the same. */
    jib_camera camera;
    jib_error error;
    if (!jib_camera_init(&camera, &def, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    jib_camera_confine(&camera, &(jib_volume){.half_size = {50, INFINITY, 50}}, NULL);

    /* It rises 1 m in every 10 along X. */
    const float corners[] = {-200, -20, 200, 200, 20, 200, 200, 20, -200, -200, -20, -200};
    const uint32_t triangles[] = {0, 1, 2, 0, 2, 3};
    jib_mesh_def shape = {
        .positions = corners, .vertex_count = 4, .indices = triangles, .triangle_count = 2};
    jib_mesh *terrain = jib_mesh_create(&shape, &error);
    if (!terrain) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    for (int tick = 0; tick < 360; tick++) {
        /* `move` pans too, `drag` pulls the map along, and `zoom` closes in on the cursor. */
        jib_frame frame = {.dt = 1.0f / 60,
                           .aspect = 16.0f / 9,
                           .world = jib_mesh_world(terrain),
                           .cursor = {1, 0}};
        jib_view view = jib_camera_update(&camera, &frame);
        if (tick % 60 == 59) printf("pivot x %5.2f y %4.2f\n", view.pivot.x, view.pivot.y);
    }
    jib_mesh_destroy(terrain);
    return jib_pos_distance(camera.view.pivot, (jib_pos){50, 5, 0}) < 0.1 ? 0 : 1;
}
