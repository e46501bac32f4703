/* World and view matrices. Angles are in radians, and turn as rotation.h says. Unless a function
 * says otherwise, a NaN in gives a NaN out, as in any arithmetic; jib_diagnose finds it. */
#ifndef JIB_TRANSFORM_H
#define JIB_TRANSFORM_H

#include <jib/rotation.h>

JIB_BEGIN_C

JIB_API jib_mat4 jib_mat4_identity(void);
JIB_API jib_mat4 jib_mat4_translation(jib_vec3 offset);
JIB_API jib_mat4 jib_mat4_scaling(jib_vec3 scale);
JIB_API jib_mat4 jib_mat4_rotation_x(float angle);
JIB_API jib_mat4 jib_mat4_rotation_y(float angle);
JIB_API jib_mat4 jib_mat4_rotation_z(float angle);
/* `axis` may have any length. Zero gives no rotation. */
JIB_API jib_mat4 jib_mat4_rotation_about(jib_vec3 axis, float angle);
/* Roll about Z, then pitch about X, then yaw about Y. */
JIB_API jib_mat4 jib_mat4_yaw_pitch_roll(float yaw, float pitch, float roll);
JIB_API jib_mat4 jib_mat4_rotation(jib_quat rotation);

/* Multiplies. The product does `first` to a point, and then `second`, and may be stored in either.
 *   Direct3D writes that  first * second,  or D3DXMatrixMultiply(product, first, second).
 *   OpenGL and GLM write  second * first.
 * All three give the same 16 floats. It runs on JIB_ISA_BEST; jib_batch_then can name another. */
JIB_API void jib_mat4_then(const jib_mat4 *first, const jib_mat4 *second, jib_mat4 *product);

/* The product of steps in the order that they happen; none gives the identity.
 *   jib_mat4 to_clip = jib_mat4_chain((jib_mat4[]){world, view, projection}, 3); */
JIB_API jib_mat4 jib_mat4_chain(const jib_mat4 *steps, size_t count);

JIB_API jib_mat4 jib_mat4_transpose(const jib_mat4 *matrix);

/* Negative where the matrix mirrors, and 0 where it flattens. */
JIB_API float jib_mat4_determinant(const jib_mat4 *matrix);

/* False, with `inverse` untouched, where floats hold no finite inverse or determinant. The two may
 * be the same. */
JIB_API bool jib_mat4_inverse(const jib_mat4 *matrix, jib_mat4 *inverse);

/* Transforms a point and divides by w, unless w is 0. The divide mirrors what is behind a
 * perspective eye; jib_view_to_screen does not. */
JIB_API jib_vec3 jib_mat4_point(const jib_mat4 *matrix, jib_vec3 point);

/* Leaves out the translation and the divide. */
JIB_API jib_vec3 jib_mat4_direction(const jib_mat4 *matrix, jib_vec3 direction);

/* Scales, turns about X, Y and Z in that order, then moves. It takes each sine and cosine once,
 * and multiplies no matrices. */
JIB_API jib_mat4 jib_mat4_compose(jib_vec3 scale, jib_vec3 angles, jib_vec3 position);

/* Done in this order. */
typedef struct jib_parts {
    jib_vec3 scale;
    jib_quat rotation;
    jib_vec3 position;
} jib_parts;

JIB_API jib_mat4 jib_mat4_from_parts(const jib_parts *parts);

/* A mirror comes back as a negative scale.x. False where the matrix also shears or projects, so
 * that the parts do not rebuild it, or is not finite. `parts` is filled in and finite even then. */
JIB_API bool jib_mat4_decompose(const jib_mat4 *matrix, jib_parts *parts);

/* The view matrix of an eye that looks at the point `target`. It is never singular: looking along
 * `up` picks some roll, and looking at the eye itself looks along the hand's own Z. */
JIB_API jib_mat4 jib_mat4_look_at(jib_vec3 eye, jib_vec3 target, jib_vec3 up, jib_hand hand);

JIB_END_C
#endif
