/* Double-precision vectors for judging. Places and offsets share the type. */
#pragma once
#include <jib/base.h>
#include <math.h>

typedef jib_pos point;

static inline point point_of(jib_vec3 v) {
    return (point){v.x, v.y, v.z};
}

static inline point plus(point a, point b) {
    return (point){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline point minus(point a, point b) {
    return (point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline point times(point v, double factor) {
    return (point){v.x * factor, v.y * factor, v.z * factor};
}

static inline double dot(point a, point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline point cross(point a, point b) {
    return (point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double length_of(point v) {
    return sqrt(dot(v, v));
}

static inline point unit(point v) {
    return times(v, 1 / length_of(v));
}

/* Three unit vectors at right angles. */
typedef struct basis {
    point right, up, forward;
} basis;

static inline point in_basis(const basis *axes, point v) {
    return (point){dot(v, axes->right), dot(v, axes->up), dot(v, axes->forward)};
}
