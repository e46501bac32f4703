#include <jib/spring.h>

#include "maths/vector.h"
#include "motion/damp.h"

#define RIGID_HALF_LIFE 1e-6f

/* What is left after `h` time constants, at their end and on average over them. */
typedef struct decay {
    float left, mean;
} decay;

static inline decay decay_over(float h) {
    float left = expf(-h);
    /* For a short step, the series avoids cancelling 1 - left. */
    float mean = h < 0.1f ? 1 + h * (-0.5f + h * (1.0f / 6 + h * (-1.0f / 24 + h * (1.0f / 120))))
                          : (1 - left) / h;
    return (decay){left, mean};
}

/* The new offset and velocity are each linear in the old offset, old velocity and goal's move. */
typedef struct step {
    jib_vec3 offset, velocity;
} step;

/* The solution of x'' = -w^2 (x - goal) - 2 w x' for a goal at even speed, arranged so that it
 * never divides by dt. */
static inline step solve(float half_life, float dt) {
    if (half_life < RIGID_HALF_LIFE) return (step){.velocity.z = dt > RIGID_HALF_LIFE ? 1 / dt : 0};
    float w = JIB_SPRING_HALF / half_life;
    float h = minf(w * dt, 1e30f);
    decay d = decay_over(h);
    float peak = d.left * h;
    return (step){.offset = {d.left + peak, d.left * minf(dt, 1e30f), d.left - 2 * d.mean},
                  .velocity = {-peak * w, d.left - peak, (d.mean - d.left) * w}};
}

static inline void apply(const step *s, float *offset, float *velocity, float moved) {
    jib_vec3 before = {*offset, *velocity, moved};
    *offset = flush_tiny(v3_dot(s->offset, before));
    *velocity = flush_tiny(v3_dot(s->velocity, before));
}

void jib_spring_update(jib_spring *spring, float moved, float half_life, float dt) {
    if (moved == 0 && spring->offset == 0 && spring->velocity == 0) return;
    step s = solve(half_life, dt);
    apply(&s, &spring->offset, &spring->velocity, moved);
}

void jib_spring3_update(jib_spring3 *spring, jib_vec3 moved, float half_life, float dt) {
    step s = solve(half_life, dt);
    apply(&s, &spring->offset.x, &spring->velocity.x, moved.x);
    apply(&s, &spring->offset.y, &spring->velocity.y, moved.y);
    apply(&s, &spring->offset.z, &spring->velocity.z, moved.z);
}

float jib_damp(float offset, float moved, float half_life, float dt) {
    if (half_life < RIGID_HALF_LIFE || (offset == 0 && moved == 0)) return 0;
    decay d = decay_over(minf(LN2 / half_life * dt, 1e30f));
    return flush_tiny(offset * d.left - moved * d.mean);
}
