#include "maths/vector.h"
#include "motion/damp.h"
#include "rigs/parts.h"

void jib_follow_update(jib_follow *follow, const jib_camera_def *def, const jib_frame *frame,
                       bool settled, jib_shot *shot) {
    const jib_subject *subject = &frame->subject;
    float dt = frame->dt, height = subject->height > 0 ? subject->height : def->follow.height;
    if (!settled) *follow = (jib_follow){.feet = subject->position, .height.goal = height};

    jib_vec3 moved = pos_sub(subject->position, follow->feet);
    follow->feet = subject->position;
    if (!v3_is_zero(subject->velocity))
        follow->velocity = subject->velocity;
    else if (dt > JIB_LEAST_STEP)
        follow->velocity = v3_scale(moved, 1 / dt);

    if (settled) moved = v3_add_scaled(moved, subject->platform_velocity, -dt);
    jib_spring3_update(&follow->trail, moved, def->follow.lag, dt);

    shot->anchor = pos_add(
        follow->feet, v3_scale(shot->up, ease_to(&follow->height, height, def->change_lag, dt)));
    shot->pivot = pos_add(shot->anchor, follow->trail.offset);
    shot->velocity = follow->velocity;
}
