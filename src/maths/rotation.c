#include "maths/rotation.h"

#include <cglm/quat.h>

jib_vec3 jib_perpendicular(jib_vec3 v) {
    jib_vec3 axis = fabsf(v.x) < 0.7f ? v3(1, 0, 0) : v3(0, 0, 1);
    return v3_unit_or(v3_flatten(axis, v), axis);
}

jib_quat jib_quat_facing(jib_vec3 forward, jib_vec3 up) {
    jib_vec3 back = v3_scale(v3_unit_or(forward, v3(0, 0, -1)), -1);
    jib_vec3 right = v3_cross(v3_unit_or(up, v3(0, 1, 0)), back);
    /* Along `up`, what is left of the cross product is rounding noise. */
    if (v3_length(right) < 1e-5f) right = jib_perpendicular(back);
    right = v3_unit_or(v3_flatten(right, back), right);
    jib_vec3 top = v3_cross(back, right);

    mat3 columns = {{right.x, right.y, right.z}, {top.x, top.y, top.z}, {back.x, back.y, back.z}};
    versor q;
    glm_mat3_quat(columns, q);
    return quat_unit((jib_quat){q[0], q[1], q[2], q[3]});
}
