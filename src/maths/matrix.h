/* Matrices by their columns, which Direct3D calls rows. */
#pragma once
#include "maths/kernel.h"
#include "maths/vector.h"

/* The kernels behind jib_mat4_then and jib_mat4_inverse. */
typedef void jib_product_fn(const jib_mat4 *first, const jib_mat4 *second, jib_mat4 *product);
typedef bool jib_inverse_fn(const jib_mat4 *matrix, jib_mat4 *inverse);
JIB_DECLARE_KERNEL(jib_product_fn, jib_multiply_one);
JIB_DECLARE_KERNEL(jib_inverse_fn, jib_invert_one);

/* Where the matrix takes X, Y, Z or, for 3, the origin. */
static inline jib_vec3 mat4_column(const jib_mat4 *matrix, int column) {
    const float *m = matrix->m + 4 * column;
    return v3(m[0], m[1], m[2]);
}

static inline jib_mat4 mat4_of_columns(jib_vec3 x, jib_vec3 y, jib_vec3 z, jib_vec3 origin) {
    return (jib_mat4){
        {x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, origin.x, origin.y, origin.z, 1}};
}

/* Whether w depends on the point. */
static inline bool mat4_projects(const jib_mat4 *matrix) {
    return matrix->m[3] != 0 || matrix->m[7] != 0 || matrix->m[11] != 0;
}

/* Zero times a float is a NaN unless the float is finite, and this has no branches. */
static inline bool floats_are_finite(const float *values, int count) {
    int bad = 0;
    for (int i = 0; i < count; i++) bad |= values[i] * 0 != 0;
    return !bad;
}
