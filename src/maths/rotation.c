#include "maths/rotation.h"

#include "maths/facing.h"

#include <cglm/quat.h>
#include <jib/rotation.h>
#include <jib/vector.h>

jib_vec3 jib_perpendicular(jib_vec3 v) {
    jib_vec3 axis = fabsf(v.x) < 0.7f ? v3(1, 0, 0) : v3(0, 0, 1);
    return v3_unit_or(v3_flatten(axis, v), axis);
}

jib_quat jib_quat_facing(jib_vec3 forward, jib_vec3 up) {
    facing f = facing_along(forward, up, JIB_RIGHT_HANDED);
    mat3 columns = {{f.right.x, f.right.y, f.right.z},
                    {f.up.x, f.up.y, f.up.z},
                    {-f.forward.x, -f.forward.y, -f.forward.z}};
    versor q;
    glm_mat3_quat(columns, q);
    return quat_unit((jib_quat){q[0], q[1], q[2], q[3]});
}

jib_quat jib_quat_identity(void) {
    return quat_none();
}

jib_quat jib_quat_unit(jib_quat q) {
    return quat_unit(q);
}

jib_quat jib_quat_about(jib_vec3 axis, float angle) {
    axis = jib_vec3_unit(axis);
    return v3_is_zero(axis) ? quat_none() : quat_about(axis, angle);
}

float jib_quat_to_axis_angle(jib_quat q, jib_vec3 *axis) {
    jib_vec3 along = v3_scale(v3(q.x, q.y, q.z), q.w < 0 ? -1.0f : 1.0f);
    if (axis) *axis = v3_unit_or(along, v3(1, 0, 0));
    return 2 * atan2f(v3_length(along), fabsf(q.w));
}

/* cglm's takes directions within a quarter of a degree of each other to be the same. */
jib_quat jib_quat_between(jib_vec3 from, jib_vec3 to) {
    from = jib_vec3_unit(from);
    to = jib_vec3_unit(to);
    /* Of nearly opposite directions, the sum is exact where their own cross product is noise. */
    jib_vec3 axis = v3_unit_or(v3_cross(from, v3_add(from, to)), jib_perpendicular(from));
    return jib_quat_about(v3_flatten(axis, from), jib_vec3_angle(from, to));
}

jib_quat jib_quat_look(jib_vec3 forward, jib_vec3 up, jib_hand hand) {
    return jib_quat_facing(v3_scale(forward, -hand_ahead(hand)), up);
}

jib_quat jib_quat_then(jib_quat first, jib_quat second) {
    return quat_mul(second, first);
}

jib_quat jib_quat_inverse(jib_quat q) {
    return quat_inverse(q);
}

jib_vec3 jib_quat_rotate(jib_quat q, jib_vec3 v) {
    return quat_rotate(q, v);
}

/* A share of the turn between them, which needs no special case for small angles. */
jib_quat jib_quat_slerp(jib_quat a, jib_quat b, float t) {
    jib_vec3 axis;
    float angle = jib_quat_to_axis_angle(quat_mul(b, quat_inverse(a)), &axis);
    return quat_mul(quat_about(axis, angle * t), a);
}
