/* The eye rides on the subject, and looks about freely: a rider, a cockpit, or first person. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

void jib_mount_rig(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    const jib_camera_def *def = step->def;
    jib_look_update(rig, step, subject_yaw(rig, def), shot);

    /* The seat goes with the whole of the mount, however little of it the view inherits. */
    jib_quat body = step->frame->subject.orientation;
    body = quat_dot(body, body) > 0
               ? quat_unit(body)
               : quat_mul(rig->horizon.level, quat_yaw_pitch(rig->horizon.heading, 0));
    jib_follow_update(rig, step, quat_up(body), NULL, shot);
    float shoulder =
        ease_to(&rig->follow.shoulder, def->follow.shoulder, def->change_lag, step->dt);
    jib_vec3 seat = quat_rotate(body, v3(shoulder, 0, -def->mount.forward));
    jib_vec3 lean = v3_scale(quat_right(shot->orientation), shot->lean * def->mount.lean_distance);
    shot->eye = pos_add(shot->pivot, v3_add(seat, lean));
    jib_follow_offset(rig, body, shot);
    shot->pivot =
        pos_add(shot->eye, v3_scale(quat_back(shot->orientation), -(float)rig->zoom.distance));
    shot->tether = JIB_TETHER_ARM;
}
