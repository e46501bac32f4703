#include "camera/footing.h"

#include "camera/sensor.h"
#include "maths/vector.h"

#define KNEE 0.5f /* The ray starts here, since animated feet can dip into a stair. */

void jib_find_footing(const jib_rig *rig, const jib_camera_def *def, jib_sensor *sensor,
                      jib_subject *subject) {
    bool matters = def->follow.lag > 0 && def->follow.jump_height > 0 && rig->settled;
    if (subject->footing != JIB_FOOTING_UNKNOWN || !matters || !sensor->world.sweep) return;
    jib_vec3 up = v3_unit_or(subject->up, v3(0, 1, 0));
    if (rig->follow.jumped == 0 && v3_dot(pos_sub(subject->position, rig->follow.feet), up) < 1e-4f)
        return;

    /* With no ground within two jumps' height, it is flying rather than jumping. */
    jib_hit hit;
    jib_pos knee = pos_add(subject->position, v3_scale(up, KNEE));
    jib_vec3 down = v3_scale(up, -KNEE - 2 * def->follow.jump_height);
    if (!jib_sensor_sweep(sensor, (jib_probe){0, def->collision.eye_layers}, knee, down, &hit))
        return;
    subject->altitude = hit.distance - KNEE;
    subject->footing = subject->altitude > 0 ? JIB_FOOTING_AIR : JIB_FOOTING_GROUND;
}
