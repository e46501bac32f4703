/* Smoothing that several stages share. */
#pragma once
#include <jib/spring.h>

#include "maths/rotation.h"

/* A spring's angular frequency times its half-life: (1 + t) exp(-t) is a half at this t. */
#define JIB_SPRING_HALF 1.678347f

/* Lets a decay end, where it would otherwise go on through denormals, which are slow. */
static inline float flush_tiny(float x) {
    return fabsf(x) < 1e-9f ? 0 : x;
}

/* jib_damp for a goal that was asked to move by `asked`, but met a limit after `moved`. The step is
 * split at the moment that it did, so that the frame rate still does not matter. */
static inline float damp_to_limit(float offset, float asked, float moved, float half_life,
                                  float dt) {
    if (fabsf(moved) >= fabsf(asked)) return jib_damp(offset, moved, half_life, dt);
    float moving = dt * fabsf(moved / asked);
    return jib_damp(jib_damp(offset, moved, half_life, moving), 0, half_life, dt - moving);
}

/* jib_spring_update for a goal that is still, which costs nothing once the spring is too. */
static inline void spring_settle(jib_spring *spring, float half_life, float dt) {
    if (spring->offset != 0) jib_spring_update(spring, 0, half_life, dt);
}

/* A spring whose goal has long been moving at `velocity`. */
static inline jib_spring3 spring3_keeping_up(jib_vec3 velocity, float half_life) {
    return (jib_spring3){v3_scale(velocity, -2 * half_life / JIB_SPRING_HALF), velocity};
}

/* Advances `eased` toward `goal`, and returns its smoothed value. */
static inline float ease_to(jib_eased *eased, float goal, float half_life, float dt) {
    eased->spring.offset += eased->goal - goal;
    eased->goal = goal;
    spring_settle(&eased->spring, half_life, dt);
    return goal + eased->spring.offset;
}

/* The same for a goal that moves all the time. It starts on the goal unless `settled`. */
static inline float track_to(jib_eased *eased, float goal, float half_life, float dt,
                             bool settled) {
    if (!settled) *eased = (jib_eased){.goal = goal};
    jib_spring_update(&eased->spring, goal - eased->goal, half_life, dt);
    eased->goal = goal;
    return goal + eased->spring.offset;
}

/* The next value of an angle whose goal can flip, as a bearing does overhead. It is the goal,
 * unless that leaps while `may_lag`: then it is `behind`, and comes round at a pace. */
static inline float come_round(float angle, float goal, bool *behind, bool may_lag, float dt) {
    const float pace = 4; /* Radians a second. */
    float turn = wrap_angle(goal - angle), allowed = pace * dt;
    *behind = may_lag && fabsf(turn) > allowed;
    return *behind ? wrap_angle(angle + copysignf(allowed, turn)) : goal;
}
