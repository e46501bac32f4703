#include <jib/transform2d.h>

#include "maths/matrix.h"

#include <cglm/mat3.h>

/* cglm takes even what it only reads without const. */
static vec3 *columns(const jib_mat3 *matrix) {
    return (vec3 *)matrix->m;
}

jib_mat3 jib_mat3_identity(void) {
    return jib_mat3_translation((jib_vec2){0, 0});
}

jib_mat3 jib_mat3_translation(jib_vec2 offset) {
    return (jib_mat3){{1, 0, 0, 0, 1, 0, offset.x, offset.y, 1}};
}

jib_mat3 jib_mat3_scaling(jib_vec2 scale) {
    return (jib_mat3){{scale.x, 0, 0, 0, scale.y, 0, 0, 0, 1}};
}

jib_mat3 jib_mat3_rotation(float angle) {
    return jib_mat3_compose((jib_vec2){1, 1}, angle, (jib_vec2){0, 0});
}

jib_mat3 jib_mat3_compose(jib_vec2 scale, float angle, jib_vec2 position) {
    float s = sinf(angle), c = cosf(angle);
    return (jib_mat3){
        {c * scale.x, s * scale.x, 0, -s * scale.y, c * scale.y, 0, position.x, position.y, 1}};
}

void jib_mat3_then(const jib_mat3 *first, const jib_mat3 *second, jib_mat3 *product) {
    glm_mat3_mul(columns(second), columns(first), columns(product));
}

jib_mat3 jib_mat3_transpose(const jib_mat3 *matrix) {
    jib_mat3 transposed;
    glm_mat3_transpose_to(columns(matrix), (vec3 *)transposed.m);
    return transposed;
}

bool jib_mat3_inverse(const jib_mat3 *matrix, jib_mat3 *inverse) {
    jib_mat3 result;
    glm_mat3_inv(columns(matrix), (vec3 *)result.m);
    if (!floats_are_finite(result.m, 9) || !isfinite(glm_mat3_det(columns(matrix)))) return false;
    *inverse = result;
    return true;
}

jib_vec2 jib_mat3_point(const jib_mat3 *matrix, jib_vec2 point) {
    vec3 moved;
    glm_mat3_mulv(columns(matrix), (vec3){point.x, point.y, 1}, moved);
    float w = moved[2] != 0 ? moved[2] : 1;
    return (jib_vec2){moved[0] / w, moved[1] / w};
}

jib_vec2 jib_mat3_direction(const jib_mat3 *matrix, jib_vec2 direction) {
    vec3 moved;
    glm_mat3_mulv(columns(matrix), (vec3){direction.x, direction.y, 0}, moved);
    return (jib_vec2){moved[0], moved[1]};
}
