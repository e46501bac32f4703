/* A camera that stands, bobs, and keeps a passing ship in the middle of the picture. */
#include <jib/jib.h>

#include <stdio.h>

int main(void) {
    jib_camera_def def = jib_watch_def();
    def.effects.hover_height = 0.3f;
    jib_camera camera;
    jib_error error;
    if (!jib_camera_init(&camera, &def, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    jib_pos ship = {-10, 0, 0};
    jib_camera_place(&camera, (jib_pos){0, 0, 10}, ship, def.axes.up, NULL);

    for (int frame = 0; frame < 120; frame++) {
        ship.x += 10.0 / 60; /* Move the subject first, and the camera after it. */
        jib_view view = jib_camera_update(
            &camera, &(jib_frame){.dt = 1.0f / 60, .aspect = 16.0f / 9, .subject.position = ship});
        if (frame % 20 == 19)
            printf("eye y %5.2f, looking along x %5.2f\n", view.eye.y, view.forward.x);
    }
    return camera.view.forward.x > 0.7f ? 0 : 1; /* The ship ends 45 degrees to the right. */
}
