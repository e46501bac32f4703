/* Quaternions, by value. */
#pragma once
#include "maths/vector.h"

static inline jib_quat quat_none(void) {
    return (jib_quat){0, 0, 0, 1};
}
static inline jib_quat quat_inverse(jib_quat q) {
    return (jib_quat){-q.x, -q.y, -q.z, q.w};
}
static inline float quat_dot(jib_quat a, jib_quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

static inline bool quat_equal(jib_quat a, jib_quat b) {
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

/* `b`, then `a`. */
static inline jib_quat quat_mul(jib_quat a, jib_quat b) {
    jib_vec3 u = v3(a.x, a.y, a.z), v = v3(b.x, b.y, b.z);
    jib_vec3 sum = v3_add_scaled(v3_add_scaled(v3_cross(u, v), v, a.w), u, b.w);
    return (jib_quat){sum.x, sum.y, sum.z, a.w * b.w - v3_dot(u, v)};
}

/* `q` must be a unit quaternion: unlike cglm's, this does not normalise it on every call. */
static inline jib_vec3 quat_rotate(jib_quat q, jib_vec3 v) {
    jib_vec3 axis = v3(q.x, q.y, q.z), twice = v3_scale(v3_cross(axis, v), 2);
    return v3_add(v3_add_scaled(v, twice, q.w), v3_cross(axis, twice));
}

/* Where `q` takes +X, +Y and +Z. */
static inline jib_vec3 quat_right(jib_quat q) {
    return v3(1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.w * q.z),
              2 * (q.x * q.z - q.w * q.y));
}
static inline jib_vec3 quat_up(jib_quat q) {
    return v3(2 * (q.x * q.y - q.w * q.z), 1 - 2 * (q.x * q.x + q.z * q.z),
              2 * (q.y * q.z + q.w * q.x));
}
static inline jib_vec3 quat_back(jib_quat q) {
    return v3(2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x),
              1 - 2 * (q.x * q.x + q.y * q.y));
}

/* `q` at unit length, or no rotation where it has no length. */
static inline jib_quat quat_unit(jib_quat q) {
    float length = sqrtf(quat_dot(q, q));
    if (!(length > 1e-15f && length < 1e19f)) return quat_none();
    return (jib_quat){q.x / length, q.y / length, q.z / length, q.w / length};
}

/* `axis` is a unit vector. */
static inline jib_quat quat_about(jib_vec3 axis, float angle) {
    jib_vec3 v = v3_scale(axis, sinf(angle / 2));
    return (jib_quat){v.x, v.y, v.z, cosf(angle / 2)};
}

/* Pitch about +X, then yaw about +Y: it never rolls. */
static inline jib_quat quat_yaw_pitch(float yaw, float pitch) {
    float sy = sinf(yaw / 2), cy = cosf(yaw / 2), sp = sinf(pitch / 2), cp = cosf(pitch / 2);
    return (jib_quat){cy * sp, sy * cp, -sy * sp, cy * cp};
}

/* About `turn`, by its length in radians. */
static inline jib_quat quat_of_turn(jib_vec3 turn) {
    float angle = v3_length(turn);
    return angle > 1e-15f ? quat_about(v3_scale(turn, 1 / angle), angle) : quat_none();
}

/* The inverse of quat_of_turn, the short way round. */
static inline jib_vec3 quat_as_turn(jib_quat q) {
    jib_vec3 axis = v3(q.x, q.y, q.z);
    float sine = v3_length(axis), angle = 2 * atan2f(sine, fabsf(q.w));
    return sine > 1e-15f ? v3_scale(axis, copysignf(angle / sine, q.w)) : v3(0, 0, 0);
}

/* The least turn from one unit vector to another; about `axis` where they are opposite. */
static inline jib_quat quat_swing(jib_vec3 from, jib_vec3 to, jib_vec3 axis) {
    jib_vec3 half = v3_add(from, to);
    if (v3_length(half) < 1e-3f) return (jib_quat){axis.x, axis.y, axis.z, 0};
    jib_vec3 sine = v3_cross(from, half);
    return quat_unit((jib_quat){sine.x, sine.y, sine.z, v3_dot(half, half) / 2});
}

/* The same angle, from -pi to pi. */
static inline float wrap_angle(float angle) {
    return fabsf(angle) > JIB_PI ? remainderf(angle, 2 * JIB_PI) : angle;
}

/* The yaw and pitch that look along `direction`. */
static inline float yaw_along(jib_vec3 direction) {
    return atan2f(0 - direction.x, 0 - direction.z);
}
static inline float pitch_along(jib_vec3 direction) {
    return atan2f(direction.y, hypotf(direction.x, direction.z));
}

/* Turns -Z to `forward` and +Y as near to `up` as it can. Any two finite vectors give
 * a rotation. */
jib_quat jib_quat_facing(jib_vec3 forward, jib_vec3 up);

/* A unit vector at right angles to the unit vector `v`. */
jib_vec3 jib_perpendicular(jib_vec3 v);
