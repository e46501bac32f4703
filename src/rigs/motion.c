#include "motion/damp.h"
#include "rigs/parts.h"

#define PACE_LAG 0.2f
#define LEAP 10.0f       /* Metres from where its speed would have taken it, */
#define LEAP_SPEED 50.0f /* and this many more for each second of the step. */

bool jib_motion_leapt(const jib_motion_state *motion, const jib_frame *frame) {
    const jib_subject *subject = &frame->subject;
    if (subject->teleported) return true;
    if (motion->fresh || subject->absent) return false;
    jib_vec3 moved = pos_sub(subject->position, motion->feet);
    float allowed = LEAP + LEAP_SPEED * frame->dt;
    if (v3_dot(moved, moved) < allowed * allowed) return false;
    jib_vec3 velocity = v3_is_zero(subject->velocity) ? motion->velocity : subject->velocity;
    return v3_length(v3_add_scaled(moved, velocity, -frame->dt)) >
           allowed + v3_length(velocity) * frame->dt / 2;
}

void jib_motion_update(jib_motion_state *motion, const jib_step *step) {
    const jib_subject *subject = &step->frame->subject;
    bool given = !v3_is_zero(subject->velocity);
    if (!step->settled || subject->absent || motion->absent) {
        *motion =
            (jib_motion_state){.feet = subject->position,
                               .velocity = given ? subject->velocity : subject->platform_velocity,
                               .absent = subject->absent,
                               .fresh = true};
        if (given)
            motion->pace =
                spring3_keeping_up(v3_sub(subject->velocity, subject->platform_velocity), PACE_LAG);
        return;
    }
    jib_vec3 moved = pos_sub(subject->position, motion->feet);
    motion->feet = subject->position;
    motion->fresh &= step->dt <= JIB_LEAST_STEP;
    motion->moved = v3_add_scaled(moved, subject->platform_velocity, -step->dt);
    if (given)
        motion->velocity = subject->velocity;
    else if (step->dt > JIB_LEAST_STEP)
        motion->velocity = v3_scale(moved, 1 / step->dt);

    /* A difference between frames is half a frame old, so only a spring's velocity is steady. */
    if (step->def->follow.look_ahead != 0 || step->def->lens.speed_fov != 0)
        jib_spring3_update(&motion->pace, motion->moved, PACE_LAG, step->dt);
}
