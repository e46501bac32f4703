#include "game/placement.h"

#include "game/space.h"

bool axis_is_given(jib_vec3 axis) {
    return axis.x != 0 || axis.y != 0 || axis.z != 0;
}

/* Built from axes and not from angles, so that it moves no vertex by rounding. */
static mat4s from_axes(vec3s up, vec3s back) {
    mat3s axes = {.col = {glms_vec3_cross(up, back), up, back}};
    mat4s turn = glms_mat4_identity();
    glm_mat4_ins3(axes.raw, turn.raw);
    return glms_mat4_transpose(turn);
}

static vec3s up_or_default(jib_vec3 up) {
    return axis_is_given(up) ? vector_of(up) : (vec3s){{0, 1, 0}};
}

static vec3s natural_back(vec3s up) {
    return up.z != 0 ? (vec3s){{0, -up.z, 0}} : (vec3s){{0, 0, 1}};
}

mat4s placement_upright(jib_vec3 up) {
    return from_axes(up_or_default(up), natural_back(up_or_default(up)));
}

bool placement_facing(jib_vec3 up, jib_vec3 front, mat4s *placement) {
    vec3s top = up_or_default(up);
    vec3s face = axis_is_given(front) ? vector_of(front) : natural_back(top);
    *placement = from_axes(top, glms_vec3_negate(face));
    return glms_vec3_dot(top, face) == 0;
}

model_bounds placed_bounds(model_bounds bounds, mat4s placement) {
    vec3s a = glms_mat4_mulv3(placement, bounds.min, 1);
    vec3s b = glms_mat4_mulv3(placement, bounds.max, 1);
    return (model_bounds){glms_vec3_minv(a, b), glms_vec3_maxv(a, b)};
}
