/* The program's space: right-handed, +Y up, in metres. A heading is in radians, is 0 along -Z and
 * grows to the left, like a camera's yaw. */
#pragma once
#include "support/vectors.h"

#include <cglm/struct.h>
#include <jib/jib.h>

#define DEGREE (M_PI / 180) /* In a double, unlike JIB_DEGREE. */

static inline jib_pos moved_by(jib_pos place, vec3s offset) {
    return (jib_pos){place.x + offset.x, place.y + offset.y, place.z + offset.z};
}

static inline jib_pos raised_by(jib_pos place, double height) {
    return (jib_pos){place.x, place.y + height, place.z};
}

static inline float distance_between(jib_pos a, jib_pos b) {
    return glms_vec3_norm(offset_between(a, b));
}

static inline vec3s flattened(vec3s v) {
    return (vec3s){{v.x, 0, v.z}};
}

static inline vec3s direction_of_heading(float heading) {
    return (vec3s){{-sinf(heading), 0, -cosf(heading)}};
}

static inline float heading_of_direction(vec3s direction) {
    return atan2f(-direction.x, -direction.z);
}

static inline jib_quat orientation_of_heading(float heading) {
    return (jib_quat){0, sinf(heading / 2), 0, cosf(heading / 2)};
}

static inline float heading_of_orientation(jib_quat q) {
    return atan2f(2 * (q.x * q.z + q.w * q.y), 1 - 2 * (q.x * q.x + q.y * q.y));
}

/* The short way round. */
static inline float turn_toward(float from, float to) {
    return remainderf(to - from, 2 * JIB_PI);
}

/* `heading` after a person has spent `dt` turning to face `goal`. */
static inline float heading_eased(float heading, float goal, float dt) {
    const float half_life = 0.05f;
    return goal + jib_damp(turn_toward(goal, heading), 0, half_life, dt);
}

/* Sweeps a sphere along `motion`, which may be zero, against all that is solid. */
static inline bool sweep_sphere(jib_world world, jib_pos from, vec3s motion, float radius,
                                jib_hit *hit) {
    float length = glms_vec3_norm(motion);
    vec3s way = length > 1e-9f ? glms_vec3_divs(motion, length) : (vec3s){{0, 1, 0}};
    jib_sweep sweep = {.from = from,
                       .direction = {way.x, way.y, way.z},
                       .distance = length,
                       .radius = radius,
                       .layers = JIB_LAYER_SOLID | JIB_LAYER_SEE_THROUGH};
    return world.sweep && world.sweep(world.context, &sweep, hit);
}
