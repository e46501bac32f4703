/* Arithmetic on the public value types. */
#pragma once
#include <jib/base.h>

#include <math.h>

#define PRECISE_PI 3.14159265358979323846 /* JIB_PI is a float. */
#define LN2 0.6931472f                    /* A half-life over this is a time constant. */

/* Unlike fminf and fmaxf, these compile to one instruction. */
static inline float minf(float a, float b) {
    return a < b ? a : b;
}
static inline float maxf(float a, float b) {
    return a > b ? a : b;
}
static inline float clampf(float x, float low, float high) {
    return minf(maxf(x, low), high);
}
static inline float lerpf(float a, float b, float t) {
    return a + (b - a) * t;
}

/* tan(fov / 2) for a `fov` from 0 to nearly pi, by a Pade approximant: a float's precision at a
 * sixth of tanf's cost, which was the largest in an update. */
static inline float fov_slope(float fov) {
    double x = fov / 2.0, q = x * x;
    return (float)(x * (2027025 + q * (-270270 + q * (6930 - 36 * q))) /
                   (2027025 + q * (-945945 + q * (51975 + q * (q - 630)))));
}

static inline jib_vec3 v3(float x, float y, float z) {
    return (jib_vec3){x, y, z};
}
static inline jib_vec3 v3_add(jib_vec3 a, jib_vec3 b) {
    return v3(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline jib_vec3 v3_sub(jib_vec3 a, jib_vec3 b) {
    return v3(a.x - b.x, a.y - b.y, a.z - b.z);
}
static inline jib_vec3 v3_scale(jib_vec3 a, float s) {
    return v3(a.x * s, a.y * s, a.z * s);
}

/* a + b s */
static inline jib_vec3 v3_add_scaled(jib_vec3 a, jib_vec3 b, float s) {
    return v3_add(a, v3_scale(b, s));
}
static inline jib_vec3 v3_lerp(jib_vec3 a, jib_vec3 b, float t) {
    return v3_add_scaled(a, v3_sub(b, a), t);
}
static inline float v3_dot(jib_vec3 a, jib_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline jib_vec3 v3_cross(jib_vec3 a, jib_vec3 b) {
    return v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static inline float v3_length(jib_vec3 a) {
    return sqrtf(v3_dot(a, a));
}

/* By the bits, less their signs: an update asks this twenty times, and floats need six branches. */
static inline bool v3_is_zero(jib_vec3 a) {
    union {
        jib_vec3 vector;
        uint32_t bits[3];
    } both = {a};
    return (both.bits[0] | both.bits[1] | both.bits[2]) << 1 == 0;
}
static inline bool v3_is_finite(jib_vec3 a) {
    return isfinite(a.x) && isfinite(a.y) && isfinite(a.z);
}

/* `a` at unit length, or `fallback` where it has no direction. */
static inline jib_vec3 v3_unit_or(jib_vec3 a, jib_vec3 fallback) {
    float length = v3_length(a);
    return length > 1e-15f && length < 1e19f ? v3_scale(a, 1 / length) : fallback;
}

/* `a` without its part along the unit vector `normal`. */
static inline jib_vec3 v3_flatten(jib_vec3 a, jib_vec3 normal) {
    return v3_add_scaled(a, normal, -v3_dot(a, normal));
}

/* `a`, shortened to `limit` where it is longer. */
static inline jib_vec3 v3_limit(jib_vec3 a, float limit) {
    float squared = v3_dot(a, a);
    return squared > limit * limit ? v3_scale(a, limit / sqrtf(squared)) : a;
}

static inline jib_pos pos_add(jib_pos p, jib_vec3 offset) {
    return (jib_pos){p.x + offset.x, p.y + offset.y, p.z + offset.z};
}
static inline jib_pos pos_shift(jib_pos p, jib_pos by) {
    return (jib_pos){p.x + by.x, p.y + by.y, p.z + by.z};
}

/* The offset from `b` to `a`, subtracted before it is rounded. */
static inline jib_vec3 pos_sub(jib_pos a, jib_pos b) {
    return v3((float)(a.x - b.x), (float)(a.y - b.y), (float)(a.z - b.z));
}

static inline jib_pos pos_lerp(jib_pos a, jib_pos b, float t) {
    return (jib_pos){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t};
}

static inline bool pos_equal(jib_pos a, jib_pos b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* False for a NaN too. */
static inline bool pos_within(jib_pos p, double limit) {
    return fabs(p.x) <= limit && fabs(p.y) <= limit && fabs(p.z) <= limit;
}
