/* Vectors of doubles. */
#pragma once
#include <jib/base.h>

#include <math.h>

typedef jib_pos double3;

static inline double3 d3_sub(double3 a, double3 b) {
    return (double3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline double3 d3_scale(double3 a, double s) {
    return (double3){a.x * s, a.y * s, a.z * s};
}

/* a + b s */
static inline double3 d3_add_scaled(double3 a, double3 b, double s) {
    return (double3){a.x + b.x * s, a.y + b.y * s, a.z + b.z * s};
}
static inline double d3_dot(double3 a, double3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline double3 d3_cross(double3 a, double3 b) {
    return (double3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* At right angles to `a`, and at least half as long. */
static inline double3 d3_across(double3 a) {
    return fabs(a.x) > fabs(a.z) ? (double3){-a.y, a.x, 0} : (double3){0, -a.z, a.y};
}
static inline jib_vec3 d3_round(double3 a) {
    return (jib_vec3){(float)a.x, (float)a.y, (float)a.z};
}
