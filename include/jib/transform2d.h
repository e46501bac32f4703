/* Transforms of the plane. Each function does what its namesake in transform.h does. */
#ifndef JIB_TRANSFORM2D_H
#define JIB_TRANSFORM2D_H

#include <jib/base.h>

JIB_BEGIN_C

/* Translation is in m[6] and m[7], so `m` goes unchanged to glUniformMatrix3fv. */
typedef struct jib_mat3 {
    float m[9];
} jib_mat3;

JIB_API jib_mat3 jib_mat3_identity(void);
JIB_API jib_mat3 jib_mat3_translation(jib_vec2 offset);
JIB_API jib_mat3 jib_mat3_scaling(jib_vec2 scale);
/* Radians, from X toward Y. */
JIB_API jib_mat3 jib_mat3_rotation(float angle);
/* Scales, turns, then moves. */
JIB_API jib_mat3 jib_mat3_compose(jib_vec2 scale, float angle, jib_vec2 position);

/* Does `first`, and then `second`: Direct3D's first * second, and OpenGL's second * first. The
 * product may be stored in either. */
JIB_API void jib_mat3_then(const jib_mat3 *first, const jib_mat3 *second, jib_mat3 *product);
JIB_API jib_mat3 jib_mat3_transpose(const jib_mat3 *matrix);
/* Fails as jib_mat4_inverse does. The two may be the same. */
JIB_API bool jib_mat3_inverse(const jib_mat3 *matrix, jib_mat3 *inverse);

/* Divides by w, unless w is 0. */
JIB_API jib_vec2 jib_mat3_point(const jib_mat3 *matrix, jib_vec2 point);
JIB_API jib_vec2 jib_mat3_direction(const jib_mat3 *matrix, jib_vec2 direction);

JIB_END_C
#endif
