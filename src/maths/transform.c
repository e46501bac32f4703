/* Building world and view matrices, and taking them apart. */
#include <jib/transform.h>
#include <jib/vector.h>

#include "maths/facing.h"
#include "maths/matrix.h"

static const jib_vec3 x_axis = {1, 0, 0}, y_axis = {0, 1, 0}, z_axis = {0, 0, 1}, zero = {0, 0, 0};

jib_mat4 jib_mat4_identity(void) {
    return jib_mat4_translation(zero);
}

jib_mat4 jib_mat4_translation(jib_vec3 offset) {
    return mat4_of_columns(x_axis, y_axis, z_axis, offset);
}

jib_mat4 jib_mat4_scaling(jib_vec3 scale) {
    return mat4_of_columns(v3(scale.x, 0, 0), v3(0, scale.y, 0), v3(0, 0, scale.z), zero);
}

jib_mat4 jib_mat4_rotation_x(float angle) {
    float s = sinf(angle), c = cosf(angle);
    return mat4_of_columns(x_axis, v3(0, c, s), v3(0, -s, c), zero);
}

jib_mat4 jib_mat4_rotation_y(float angle) {
    float s = sinf(angle), c = cosf(angle);
    return mat4_of_columns(v3(c, 0, -s), y_axis, v3(s, 0, c), zero);
}

jib_mat4 jib_mat4_rotation_z(float angle) {
    float s = sinf(angle), c = cosf(angle);
    return mat4_of_columns(v3(c, s, 0), v3(-s, c, 0), z_axis, zero);
}

jib_mat4 jib_mat4_rotation_about(jib_vec3 axis, float angle) {
    return jib_mat4_rotation(jib_quat_about(axis, angle));
}

jib_mat4 jib_mat4_yaw_pitch_roll(float yaw, float pitch, float roll) {
    return jib_mat4_rotation(jib_quat_yaw_pitch_roll(yaw, pitch, roll));
}

jib_mat4 jib_mat4_rotation(jib_quat rotation) {
    return mat4_of_columns(quat_right(rotation), quat_up(rotation), quat_back(rotation), zero);
}

jib_mat4 jib_mat4_compose(jib_vec3 scale, jib_vec3 angles, jib_vec3 position) {
    float sx = sinf(angles.x), cx = cosf(angles.x), sy = sinf(angles.y), cy = cosf(angles.y);
    float sz = sinf(angles.z), cz = cosf(angles.z);
    /* Where the turns about Y and Z take each axis. The turn about X then mixes the last two. */
    jib_vec3 x = v3(cy * cz, cy * sz, -sy), y = v3(-sz, cz, 0), z = v3(sy * cz, sy * sz, cy);
    return mat4_of_columns(v3_scale(x, scale.x),
                           v3_add_scaled(v3_scale(y, cx * scale.y), z, sx * scale.y),
                           v3_add_scaled(v3_scale(z, cx * scale.z), y, -sx * scale.z), position);
}

jib_mat4 jib_mat4_from_parts(const jib_parts *parts) {
    return mat4_of_columns(v3_scale(quat_right(parts->rotation), parts->scale.x),
                           v3_scale(quat_up(parts->rotation), parts->scale.y),
                           v3_scale(quat_back(parts->rotation), parts->scale.z), parts->position);
}

/* From unit axes. One that was scaled to nothing is made up from the others. */
static jib_quat rotation_of(jib_vec3 x, jib_vec3 y, jib_vec3 z) {
    if (v3_is_zero(y) && v3_is_zero(z)) return jib_quat_between(x_axis, x);
    if (v3_is_zero(x) && v3_is_zero(z)) return jib_quat_between(y_axis, y);
    if (v3_is_zero(z)) z = v3_cross(x, y);
    if (v3_is_zero(y)) y = v3_cross(z, x);
    return jib_quat_look(z, y, JIB_LEFT_HANDED);
}

/* cglm's divides by a scale of 0, and does not notice a shear. */
bool jib_mat4_decompose(const jib_mat4 *matrix, jib_parts *parts) {
    *parts = (jib_parts){.scale = {1, 1, 1}, .rotation = quat_none()};
    jib_vec3 x = mat4_column(matrix, 0), y = mat4_column(matrix, 1), z = mat4_column(matrix, 2);
    jib_vec3 scale = v3(v3_length(x), v3_length(y), v3_length(z));
    if (!floats_are_finite(matrix->m, 16) || !v3_is_finite(scale)) return false;

    x = jib_vec3_unit(x), y = jib_vec3_unit(y), z = jib_vec3_unit(z);
    if (v3_dot(x, v3_cross(y, z)) < 0) {
        scale.x = -scale.x;
        x = v3_scale(x, -1);
    }
    *parts = (jib_parts){scale, rotation_of(x, y, z), mat4_column(matrix, 3)};
    float shear = v3_length(v3(v3_dot(x, y), v3_dot(y, z), v3_dot(z, x)));
    return shear < 1e-4f && !mat4_projects(matrix) && fabsf(matrix->m[15] - 1) < 1e-4f;
}

jib_mat4 jib_mat4_look_at(jib_vec3 eye, jib_vec3 target, jib_vec3 up, jib_hand hand) {
    facing f = facing_along(v3_sub(target, eye), up, hand);
    jib_vec3 x = f.right, y = f.up, z = v3_scale(f.forward, hand_ahead(hand));
    return mat4_of_columns(v3(x.x, y.x, z.x), v3(x.y, y.y, z.y), v3(x.z, y.z, z.z),
                           v3(-v3_dot(x, eye), -v3_dot(y, eye), -v3_dot(z, eye)));
}
