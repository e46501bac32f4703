/* The eye goes where the controls take it: upright, or free about all of its own axes. */
#include "maths/rotation.h"
#include "rigs/parts.h"

/* One turn about the combined axis, so that the order of yaw, pitch and roll does not arise. */
static void tumble(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    jib_look_state *look = &rig->look;
    jib_quat from = rig->orientation;
    if (rig->placing)
        from = jib_quat_facing(pos_sub(rig->placed_target, rig->placed_eye), rig->placed_up);
    else if (look->yaw != rig->tumbled_to.x || look->pitch != rig->tumbled_to.y) /* It was set. */
        from = quat_yaw_pitch((float)look->yaw, (float)look->pitch);

    jib_vec3 asked = jib_look_asked(step), before = look->trail;
    float lag = step->settled ? step->def->look.lag : 0;
    look->trail =
        v3(jib_damp(before.x, asked.x, lag, step->dt), jib_damp(before.y, asked.y, lag, step->dt),
           jib_damp(before.z, asked.z, lag, step->dt));
    jib_vec3 turn = step->settled ? v3_add(asked, v3_sub(look->trail, before)) : asked;
    shot->orientation = quat_unit(quat_mul(from, quat_of_turn(v3(turn.y, turn.x, -turn.z))));
    shot->up = quat_up(shot->orientation);

    jib_vec3 gaze = v3_scale(quat_back(shot->orientation), -1);
    rig->tumbled_to = (jib_vec2){yaw_along(gaze), pitch_along(gaze)};
    look->yaw = rig->tumbled_to.x;
    look->pitch = rig->tumbled_to.y;
}

static jib_vec3 travel(jib_quat orientation, jib_vec3 up, const jib_step *step) {
    jib_vec3 move = step->frame->move, pace = step->frame->step;
    jib_vec3 level = quat_rotate(orientation, v3(move.x, 0, -move.z));
    jib_vec3 driven = v3_limit(v3_add_scaled(level, up, move.y), 1);
    return v3_add_scaled(quat_rotate(orientation, v3(pace.x, pace.y, -pace.z)), driven,
                         step->def->fly.speed * step->dt);
}

void jib_fly_rig(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    bool six_axes = step->def->fly.six_axes;
    if (rig->placing) rig->drive.goal = rig->placed_eye;
    if (six_axes)
        tumble(rig, step, shot);
    else
        jib_look_update(rig, step, 0, shot);

    jib_quat midway = jib_midway(rig, step, shot);
    jib_vec3 moved = travel(midway, six_axes ? quat_up(midway) : shot->up, step);
    shot->eye = shot->anchor = jib_drive_update(&rig->drive, step, moved, step->def->fly.lag);
    shot->pivot =
        pos_add(shot->eye, v3_scale(quat_back(shot->orientation), -(float)rig->zoom.distance));
    shot->velocity = rig->drive.trail.velocity;
    shot->tether = JIB_TETHER_FLYING;
}
