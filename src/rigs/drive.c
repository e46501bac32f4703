#include "maths/rotation.h"
#include "rigs/parts.h"

jib_pos jib_drive_update(jib_drive_state *drive, const jib_step *step, jib_vec3 moved, float lag) {
    jib_pos goal = pos_add(drive->goal, moved);
    if (pos_within(goal, JIB_WORLD_LIMIT)) drive->goal = goal;
    if (!step->settled) *drive = (jib_drive_state){.goal = drive->goal};
    if (step->settled) jib_spring3_update(&drive->trail, moved, lag, step->dt);
    if (!v3_is_zero(drive->glide.offset))
        jib_spring3_update(&drive->glide, v3(0, 0, 0), step->def->change_lag, step->dt);
    return pos_add(drive->goal, v3_add(drive->trail.offset, drive->glide.offset));
}

void jib_rig_carry_on(jib_rig *rig, const jib_camera_def *def, jib_vec3 offset, jib_shot *shot) {
    if (v3_is_zero(offset)) return;
    rig->drive.goal = pos_add(rig->drive.goal, offset);
    if (def->rig == JIB_RIG_FLY) {
        shot->anchor = shot->eye;
        shot->pivot = pos_add(shot->pivot, offset);
    }
    if (def->rig == JIB_RIG_WATCH) {
        jib_shot_keep_aim(shot, pos_add(shot->eye, v3_scale(offset, -1)));
        rig->orientation = shot->orientation;
    }
}

jib_quat jib_midway(const jib_rig *rig, const jib_step *step, const jib_shot *shot) {
    jib_quat a = rig->orientation, b = shot->orientation;
    if (!step->settled) return b;
    float sign = quat_dot(a, b) < 0 ? -1.0f : 1.0f;
    return quat_unit(
        (jib_quat){a.x + sign * b.x, a.y + sign * b.y, a.z + sign * b.z, a.w + sign * b.w});
}
