/* The eye stands where it is put, and aims at the subject. */
#include "maths/rotation.h"
#include "rigs/parts.h"

void jib_watch_rig(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    if (rig->placing) rig->drive.goal = rig->placed_eye;
    /* Its own axes swing about with the subject, so it is driven along the horizon's. */
    jib_vec3 move =
        v3_add_scaled(step->frame->step, step->frame->move, step->def->fly.speed * step->dt);
    jib_vec3 moved = quat_rotate(rig->horizon.level, v3(move.x, move.y, -move.z));
    shot->eye = jib_drive_update(&rig->drive, step, moved, step->def->fly.lag);
    jib_aim_update(rig, step, shot);
    shot->tether = JIB_TETHER_FLYING;
}
