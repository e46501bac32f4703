#include "maths/vector.h"
#include "rigs/parts.h"

#define PACE_LAG 0.2f

void jib_motion_update(jib_motion *motion, const jib_step *step) {
    const jib_subject *subject = &step->frame->subject;
    bool given = !v3_is_zero(subject->velocity);
    if (!step->settled || subject->absent || motion->absent) {
        *motion = (jib_motion){
            .feet = subject->position, .velocity = subject->velocity, .absent = subject->absent};
        return;
    }
    jib_vec3 moved = pos_sub(subject->position, motion->feet);
    motion->feet = subject->position;
    motion->moved = v3_add_scaled(moved, subject->platform_velocity, -step->dt);
    if (given)
        motion->velocity = subject->velocity;
    else if (step->dt > JIB_LEAST_STEP)
        motion->velocity = v3_scale(moved, 1 / step->dt);

    /* A difference between frames is half a frame old, so only a spring's velocity is steady. */
    if (step->def->follow.look_ahead != 0 || step->def->lens.speed_fov != 0)
        jib_spring3_update(&motion->pace, motion->moved, PACE_LAG, step->dt);
}
