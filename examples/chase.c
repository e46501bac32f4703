/* A car speeds along +X. The driver looks to one side, lets go, and the view comes back. */
#include <jib/jib.h>

#include <stdio.h>

int main(void) {
    jib_camera_def def = jib_chase_def();                     /* Turns with the car's heading. */
    def.horizon.inherit_pitch = def.horizon.inherit_roll = 1; /* Now with its whole frame. */
    def.lens.speed_fov_at = 30;                               /* The car's top speed. */
    def.look.recentre_wait = 1;
    jib_camera camera;
    jib_error error;
    if (!jib_camera_init(&camera, &def, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    jib_subject car = {.orientation = jib_quat_about(def.axes.up, -90 * JIB_DEGREE)};
    bool waited = false;
    for (int tick = 0; tick < 360; tick++) {
        car.velocity.x = (float)tick / 12;
        car.position.x += car.velocity.x / 60;
        jib_frame frame = {.dt = 1.0f / 60, .aspect = 16.0f / 9, .subject = car};
        if (tick == 60) frame.look.x = 600; /* A quarter turn to the right. */
        jib_view view = jib_camera_update(&camera, &frame);
        if (tick == 115) waited = view.forward.z > 0.9f;
        if (tick % 40 == 39)
            printf("%2.0f m/s, fov %2.0f, looking along x %5.2f\n", car.velocity.x,
                   jib_degrees(view.lens.fov), view.forward.x);
    }
    bool widened = camera.view.lens.fov > 70 * JIB_DEGREE;
    return waited && widened && camera.view.forward.x > 0.95f ? 0 : 1;
}
