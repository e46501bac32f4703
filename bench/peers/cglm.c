/* cglm by its shortest route: its fused Euler call, and no products of whole matrices. */
#include "peers/maths.h"

#include <cglm/cglm.h>

#define MATRIX(pointer) ((vec4 *)(pointer)->m)
#define VECTOR(value) ((float *)&(value))

static inline void compose(const placement *in, jib_mat4 *out) {
    glm_euler_zyx(VECTOR(in->angles), MATRIX(out));
    glm_scale(MATRIX(out), VECTOR(in->scale));
    glm_vec3_copy(VECTOR(in->position), MATRIX(out)[3]);
}

void cglm_compose_all(const placement *in, jib_mat4 *out, size_t count) {
    for (size_t i = 0; i < count; i++) compose(&in[i], &out[i]);
}

void cglm_multiply_all(const jib_mat4 *firsts, const jib_mat4 *second, jib_mat4 *out,
                       size_t count) {
    jib_mat4 shared = *second;
    for (size_t i = 0; i < count; i++)
        glm_mat4_mul(MATRIX(&shared), MATRIX(&firsts[i]), MATRIX(&out[i]));
}

void cglm_points_all(const jib_mat4 *matrix, const jib_vec3 *in, jib_vec3 *out, size_t count) {
    jib_mat4 shared = *matrix;
    for (size_t i = 0; i < count; i++)
        glm_mat4_mulv3(MATRIX(&shared), VECTOR(in[i]), 1, VECTOR(out[i]));
}

void cglm_cull_all(const jib_frustum *frustum, const jib_box *boxes, bool *seen, size_t count) {
    jib_frustum shared = *frustum;
    for (size_t i = 0; i < count; i++)
        seen[i] = glm_aabb_frustum((vec3 *)&boxes[i], (vec4 *)shared.planes);
}

jib_mat4 cglm_compose(jib_vec3 scale, jib_vec3 angles, jib_vec3 position) {
    jib_mat4 out;
    compose(&(placement){scale, angles, position}, &out);
    return out;
}

void cglm_then(const jib_mat4 *first, const jib_mat4 *second, jib_mat4 *product) {
    glm_mat4_mul(MATRIX(second), MATRIX(first), MATRIX(product));
}

bool cglm_inverse(const jib_mat4 *matrix, jib_mat4 *inverse) {
    glm_mat4_inv(MATRIX(matrix), MATRIX(inverse));
    return true;
}

jib_vec3 cglm_point(const jib_mat4 *matrix, jib_vec3 point) {
    jib_vec3 out;
    glm_mat4_mulv3(MATRIX(matrix), VECTOR(point), 1, VECTOR(out));
    return out;
}

jib_mat4 cglm_look_at(jib_vec3 eye, jib_vec3 target, jib_vec3 up, jib_hand hand) {
    (void)hand;
    jib_mat4 out;
    glm_lookat(VECTOR(eye), VECTOR(target), VECTOR(up), MATRIX(&out));
    return out;
}

jib_mat4 cglm_perspective(float fov, float aspect, float near_plane, float far_plane, jib_hand hand,
                          jib_clip clip) {
    (void)hand, (void)clip;
    jib_mat4 out;
    glm_perspective(fov, aspect, near_plane, far_plane, MATRIX(&out));
    return out;
}
