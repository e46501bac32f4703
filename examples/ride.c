/* A rider on an animal that trots round a circle, who looks left, into the circle. */
#include <jib/jib.h>

#include <math.h>
#include <stdio.h>

int main(void) {
    jib_camera_def def = jib_ride_def();
    def.follow.height = 1.8f;  /* The rider's eyes, above the animal's origin, */
    def.mount.forward = -0.3f; /* and a little behind it. */
    def.horizon.inherit_roll = 0;
    jib_camera camera;
    jib_error error;
    if (!jib_camera_init(&camera, &def, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    jib_camera_set_look(&camera, (jib_vec2){90 * JIB_DEGREE, 0});

    for (int frame = 0; frame <= 180; frame++) {
        /* To ride on a bone, pass that bone's position and rotation in the world. */
        float angle = (float)frame * JIB_DEGREE;
        jib_subject animal = {.position = {10 * cosf(angle), 0, -10 * sinf(angle)},
                              .orientation = {0, sinf(angle / 2), 0, cosf(angle / 2)}};
        jib_view view = jib_camera_update(
            &camera, &(jib_frame){.dt = 1.0f / 60, .aspect = 16.0f / 9, .subject = animal});
        if (frame % 45 == 0)
            printf("eye x %6.2f, looking along x %5.2f\n", view.eye.x, view.forward.x);
    }
    return camera.view.forward.x > 0.99f ? 0 : 1; /* From the far side, the middle is toward +X. */
}
