#include "maths/vector.h"
#include "motion/damp.h"
#include "rigs/parts.h"

#define LONGEST_JUMP 1.5f /* Seconds in the air, after which the subject is taken to be flying. */
#define SKIMMING 0.1f     /* Metres of altitude that are only a capsule's gap above a slope. */

/* Takes the part of `rose` that is a jump out of it, and returns the rest. */
static float sit_out_jump(jib_follow *follow, const jib_frame *frame, float jump_height,
                          float rose) {
    const jib_subject *subject = &frame->subject;
    float altitude = subject->footing != JIB_FOOTING_AIR ? 0
                     : subject->altitude > 0             ? subject->altitude
                                                         : INFINITY;
    follow->air_time = altitude > SKIMMING ? minf(follow->air_time + frame->dt, LONGEST_JUMP) : 0;
    float limit = follow->air_time < LONGEST_JUMP ? minf(jump_height, altitude) : 0;

    float before = follow->jumped, ledge = maxf(before + minf(rose, 0) - limit, 0);
    follow->jumped = clampf(before + rose, 0, limit);
    follow->landing.offset -= ledge;
    return rose - (follow->jumped - before) - ledge;
}

/* How far the pivot is above the head, which has just risen by `rose`. */
static float vertical_trail(jib_follow *follow, const jib_follow_def *def, const jib_frame *frame,
                            float jump_height, float rose) {
    float lag = def->lag * def->step_smoothing;
    rose = sit_out_jump(follow, frame, lag > 0 ? jump_height : 0, rose);
    jib_spring_update(&follow->rise, rose, lag, frame->dt);
    jib_spring_update(&follow->landing, 0, lag, frame->dt);
    /* At a steady speed a spring trails by 2 v / w. Leading it by just that leaves a ramp with no
     * lag, and still spreads a step out. */
    float lead = follow->rise.velocity * lag * (2 / JIB_SPRING_HALF);
    return follow->rise.offset + lead + follow->landing.offset - follow->jumped;
}

void jib_follow_update(jib_follow *follow, const jib_camera_def *def, const jib_frame *frame,
                       float jump_height, bool settled, jib_shot *shot) {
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
    jib_spring3_update(&follow->trail, v3_flatten(moved, shot->up), def->follow.lag, dt);
    float above = vertical_trail(follow, &def->follow, frame, jump_height, v3_dot(moved, shot->up));

    /* The head is where the subject says at once, since a ceiling may be why it crouched. */
    above += ease_to(&follow->height, height, def->change_lag, dt) - height;
    shot->anchor = pos_add(follow->feet, v3_scale(shot->up, height));
    shot->pivot = pos_add(shot->anchor, v3_add_scaled(follow->trail.offset, shot->up, above));
    shot->velocity = follow->velocity;
}
