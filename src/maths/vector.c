#include <jib/vector.h>

#include "maths/vector.h"

jib_vec3 jib_vec3_add(jib_vec3 a, jib_vec3 b) {
    return v3_add(a, b);
}

jib_vec3 jib_vec3_sub(jib_vec3 a, jib_vec3 b) {
    return v3_sub(a, b);
}

jib_vec3 jib_vec3_scale(jib_vec3 v, float factor) {
    return v3_scale(v, factor);
}

jib_vec3 jib_vec3_lerp(jib_vec3 a, jib_vec3 b, float t) {
    return v3_lerp(a, b, t);
}

float jib_vec3_dot(jib_vec3 a, jib_vec3 b) {
    return v3_dot(a, b);
}

jib_vec3 jib_vec3_cross(jib_vec3 a, jib_vec3 b) {
    return v3_cross(a, b);
}

float jib_vec3_length(jib_vec3 v) {
    return v3_length(v);
}

jib_vec3 jib_vec3_unit(jib_vec3 v) {
    return v3_unit_or(v, v3(0, 0, 0));
}

/* An arc cosine would lose half the digits of a small angle. */
float jib_vec3_angle(jib_vec3 a, jib_vec3 b) {
    a = jib_vec3_unit(a);
    b = jib_vec3_unit(b);
    if (v3_is_zero(a) || v3_is_zero(b)) return 0;
    return atan2f(v3_length(v3_cross(a, b)), v3_dot(a, b));
}

jib_pos jib_pos_add(jib_pos position, jib_vec3 offset) {
    return pos_add(position, offset);
}

jib_vec3 jib_pos_sub(jib_pos a, jib_pos b) {
    return pos_sub(a, b);
}

double jib_pos_distance(jib_pos a, jib_pos b) {
    return hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z);
}

float jib_radians(float degrees) {
    return (float)(degrees * (PRECISE_PI / 180));
}

float jib_degrees(float radians) {
    return (float)(radians * (180 / PRECISE_PI));
}

float jib_wrap_angle(float radians) {
    return fabsf(radians) <= JIB_PI ? radians : (float)remainder(radians, 2 * PRECISE_PI);
}
