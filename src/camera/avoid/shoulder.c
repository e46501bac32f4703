/* A shoulder offset gives way to a wall before the distance does. */
#include "camera/avoid/step.h"

#define SHOULDER_GAP 0.1f  /* Metres that the shoulder offset keeps from a wall. */
#define NARROWING_LAG 0.1f /* Time constants, in seconds. */
#define WIDENING_LAG 0.4f

/* Widening onto something nearer the head would bring the eye in beside it, narrow the offset, and
 * start again. So the wider arm must be free, and the player must have moved since it narrowed. */
static bool may_widen(const jib_avoid *avoid, const step *s, const jib_shot *shot, float shoulder) {
    if (v3_length(pos_sub(shot->eye, avoid->narrowed_at)) < SHOULDER_GAP / 5) return false;
    if (s->sensor->sweeps_left <= JIB_LEAST_TRAVEL + 2) return true;
    jib_vec3 arm = v3_add_scaled(pos_sub(shot->eye, shot->anchor), shot->shoulder, shoulder - 1);
    arm = v3_limit(arm, maxf(v3_length(arm) * avoid->share - SHOULDER_GAP, 0));
    arm = v3_add_scaled(arm, v3_unit_or(shot->shoulder, arm), SHOULDER_GAP / 2);
    jib_hit hit;
    return !jib_sensor_sweep(s->sensor, s->probe, shot->anchor, arm, &hit);
}

jib_vec3 jib_narrowed_arm(jib_avoid *avoid, const step *s, const jib_shot *shot) {
    jib_vec3 arm = pos_sub(shot->eye, shot->anchor);
    if (v3_is_zero(shot->shoulder)) return arm;
    float width = maxf(v3_length(shot->shoulder), 1e-6f), whole = width * maxf(avoid->share, 0.1f);

    /* An offset that is growing, as in a swap, has only got as far as it was last frame. */
    float reached = minf(avoid->shoulder, avoid->aside / width), goal = 1;
    jib_hit hit;
    if (avoid->started &&
        jib_sensor_sweep_along(s->sensor, s->probe, avoid->eye, v3_unit_or(shot->shoulder, arm),
                               whole * (1 - reached) + SHOULDER_GAP, &hit)) {
        goal = clampf(reached + (hit.distance - SHOULDER_GAP) / maxf(whole, 1e-3f), 0, 1);
        avoid->shoulder = minf(avoid->shoulder, maxf(reached, goal));
    }
    float next = lerpf(avoid->shoulder, goal,
                       closing(s->dt, goal < avoid->shoulder ? NARROWING_LAG : WIDENING_LAG));

    if (next < avoid->shoulder) avoid->narrowed_at = shot->eye;
    if (next <= avoid->shoulder + 1e-6f || may_widen(avoid, s, shot, next)) avoid->shoulder = next;
    avoid->aside = width * avoid->shoulder;
    return v3_add_scaled(arm, shot->shoulder, avoid->shoulder - 1);
}
