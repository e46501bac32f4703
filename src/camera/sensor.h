/* Sweeps in stage space. */
#pragma once
#include <jib/def.h>
#include <jib/shot.h>

#include "maths/vector.h"

/* What the guard needs to carry the eye by itself. */
enum {
    JIB_GUARD_SWEEPS = 4
};

/* A sphere, and what it collides with. */
typedef struct jib_probe {
    float radius;
    uint32_t layers;
} jib_probe;

static inline bool collides(const jib_collision_settings *def, const jib_sensor *sensor) {
    return def->enabled && sensor->world.sweep;
}

/* Whether one more would still leave avoidance its 6, and the guard its own. */
static inline bool has_spare_sweep(const jib_sensor *sensor) {
    return sensor->sweeps_left > 6 + JIB_GUARD_SWEEPS;
}

/* Sweeps `probe` from `from` by `move`, which may be zero, as jib_sweep_fn does. Spends one of the
 * sensor's sweeps: the caller makes sure that there is one. */
bool jib_sensor_sweep(jib_sensor *sensor, jib_probe probe, jib_pos from, jib_vec3 move,
                      jib_hit *hit);

/* The same, for a caller that already has a unit direction. */
bool jib_sensor_sweep_along(jib_sensor *sensor, jib_probe probe, jib_pos from, jib_vec3 direction,
                            float distance, jib_hit *hit);

/* The radius that holds the near plane, with enough over for the skin and for rounding. */
static inline float jib_lens_probe(jib_lens_ball *ball, const jib_lens *lens) {
    const jib_lens *old = &ball->lens;
    bool same = old->fov == lens->fov && old->size == lens->size && old->aspect == lens->aspect &&
                old->near_plane == lens->near_plane && old->shift.x == lens->shift.x &&
                old->shift.y == lens->shift.y;
    if (!same) *ball = (jib_lens_ball){*lens, jib_lens_reach(lens) * 1.02f};
    return ball->radius;
}

/* The sphere that carries the eye, for a lens that needs `lens_probe`. */
static inline jib_probe jib_eye_probe(const jib_collision_settings *def, const jib_lens *lens,
                                      float lens_probe) {
    /* A shorter near plane does not make an orthographic picture any narrower. */
    float probe = lens->size > 0 ? lens_probe : minf(lens_probe, def->probe_limit);
    return (jib_probe){maxf(probe, 0.01f) + def->margin, def->eye_layers};
}
