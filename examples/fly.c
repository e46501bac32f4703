/* A keyboard camera in Direct3D's axes: it flies forward for a second, and then turns right. */
#include <jib/jib.h>

#include <stdio.h>

int main(void) {
    jib_camera_def def = jib_fly_def();
    def.axes = jib_axes_direct3d;
    def.fly.six_axes = false; /* True flies like a spacecraft, with roll and through the poles. */
    jib_camera camera;
    jib_error error;
    if (!jib_camera_init(&camera, &def, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    jib_camera_place(&camera, (jib_pos){0, 2, -10}, (jib_pos){0, 2, 0}, def.axes.up, NULL);

    for (int frame = 0; frame < 90; frame++) {
        bool forward_key = frame < 60, right_key = frame >= 60;
        jib_view view = jib_camera_update(&camera, &(jib_frame){.dt = 1.0f / 60,
                                                                .aspect = 4.0f / 3,
                                                                .move.z = forward_key,
                                                                .look_rate.x = right_key});
        if (frame % 15 == 14)
            printf("eye z %6.2f, looking along (%.2f, %.2f)\n", view.eye.z, view.forward.x,
                   view.forward.z);
    }
    return camera.view.forward.x > 0.99f ? 0 : 1; /* Half a second at 180 degrees a second. */
}
