/* Arithmetic on vectors and positions, for a game with no maths library of its own. */
#ifndef JIB_VECTOR_H
#define JIB_VECTOR_H

#include <jib/base.h>

JIB_BEGIN_C

JIB_API jib_vec3 jib_vec3_add(jib_vec3 a, jib_vec3 b);
JIB_API jib_vec3 jib_vec3_sub(jib_vec3 a, jib_vec3 b);
JIB_API jib_vec3 jib_vec3_scale(jib_vec3 v, float factor);
/* `a` where t is 0, and `b` where it is 1. */
JIB_API jib_vec3 jib_vec3_lerp(jib_vec3 a, jib_vec3 b, float t);
JIB_API float jib_vec3_dot(jib_vec3 a, jib_vec3 b);
/* X cross Y is Z, in either hand. */
JIB_API jib_vec3 jib_vec3_cross(jib_vec3 a, jib_vec3 b);
JIB_API float jib_vec3_length(jib_vec3 v);
/* `v` at unit length. Zero where it has no direction, or is not finite. */
JIB_API jib_vec3 jib_vec3_unit(jib_vec3 v);
/* Radians, from 0 to pi. The lengths do not matter, and a zero vector gives 0. */
JIB_API float jib_vec3_angle(jib_vec3 a, jib_vec3 b);

JIB_API jib_pos jib_pos_add(jib_pos position, jib_vec3 offset);
/* The offset from `b` to `a`. It is subtracted in doubles, so it is as good anywhere. */
JIB_API jib_vec3 jib_pos_sub(jib_pos a, jib_pos b);
JIB_API double jib_pos_distance(jib_pos a, jib_pos b);

JIB_API float jib_radians(float degrees);
JIB_API float jib_degrees(float radians);
/* The same turn, from -pi to pi. */
JIB_API float jib_wrap_angle(float radians);

JIB_END_C
#endif
