/* cglm and GLM doing what Jib's transforms do. Arrays of matrices must be aligned to 64 bytes. */
#pragma once
#include <jib/jib.h>

JIB_BEGIN_C

typedef struct placement {
    jib_vec3 scale, angles, position;
} placement;

void cglm_compose_all(const placement *in, jib_mat4 *out, size_t count);
void glm_compose_all(const placement *in, jib_mat4 *out, size_t count);
void cglm_multiply_all(const jib_mat4 *firsts, const jib_mat4 *second, jib_mat4 *out, size_t count);
void cglm_points_all(const jib_mat4 *matrix, const jib_vec3 *in, jib_vec3 *out, size_t count);
void cglm_cull_all(const jib_frustum *frustum, const jib_box *boxes, bool *seen, size_t count);

/* Each is called as Jib's namesake is, from another file. */
jib_mat4 cglm_compose(jib_vec3 scale, jib_vec3 angles, jib_vec3 position);
void cglm_then(const jib_mat4 *first, const jib_mat4 *second, jib_mat4 *product);
bool cglm_inverse(const jib_mat4 *matrix, jib_mat4 *inverse);
jib_vec3 cglm_point(const jib_mat4 *matrix, jib_vec3 point);
jib_mat4 cglm_look_at(jib_vec3 eye, jib_vec3 target, jib_vec3 up, jib_hand hand);
jib_mat4 cglm_perspective(float fov, float aspect, float near_plane, float far_plane, jib_hand hand,
                          jib_clip clip);

JIB_END_C
