/* Arithmetic on 4x4 matrices. */
#include "maths/matrix.h"

#include <jib/transform.h>

#define CGLM_ALL_UNALIGNED /* A caller's matrix is aligned only as a float is. */
#include <cglm/mat4.h>

/* cglm takes even what it only reads without const. */
static vec4 *columns(const jib_mat4 *matrix) {
    return (vec4 *)matrix->m;
}

void jib_mat4_then(const jib_mat4 *first, const jib_mat4 *second, jib_mat4 *product) {
    JIB_CALL_KERNEL(jib_multiply_one, isa_best(), (first, second, product));
}

jib_mat4 jib_mat4_chain(const jib_mat4 *steps, size_t count) {
    jib_mat4 product = count > 0 ? steps[0] : jib_mat4_identity();
    for (size_t i = 1; i < count; i++) jib_mat4_then(&product, &steps[i], &product);
    return product;
}

jib_mat4 jib_mat4_transpose(const jib_mat4 *matrix) {
    jib_mat4 transposed;
    glm_mat4_transpose_to(columns(matrix), (vec4 *)transposed.m);
    return transposed;
}

float jib_mat4_determinant(const jib_mat4 *matrix) {
    return glm_mat4_det(columns(matrix));
}

bool jib_mat4_inverse(const jib_mat4 *matrix, jib_mat4 *inverse) {
    return JIB_CALL_KERNEL(jib_invert_one, isa_best(), (matrix, inverse));
}

/* cglm's wants the point in memory, and reading it back costs more than the arithmetic. */
jib_vec3 jib_mat4_point(const jib_mat4 *matrix, jib_vec3 point) {
    const float *m = matrix->m;
    float moved[4];
    for (int i = 0; i < 4; i++)
        moved[i] = m[i] * point.x + m[4 + i] * point.y + (m[8 + i] * point.z + m[12 + i]);
    float w = moved[3];
    if (w == 1 || w == 0) return v3(moved[0], moved[1], moved[2]);
    return v3(moved[0] / w, moved[1] / w, moved[2] / w);
}

jib_vec3 jib_mat4_direction(const jib_mat4 *matrix, jib_vec3 direction) {
    jib_vec3 sum = v3_scale(mat4_column(matrix, 0), direction.x);
    sum = v3_add_scaled(sum, mat4_column(matrix, 1), direction.y);
    return v3_add_scaled(sum, mat4_column(matrix, 2), direction.z);
}
