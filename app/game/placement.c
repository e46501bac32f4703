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

vec3s axis_nearest(vec3s direction) {
    int longest = 0;
    for (int i = 1; i < 3; i++)
        if (fabsf(direction.raw[i]) > fabsf(direction.raw[longest])) longest = i;
    vec3s axis = GLMS_VEC3_ZERO_INIT;
    axis.raw[longest] = direction.raw[longest] < 0 ? -1 : 1;
    return axis;
}

const char *axis_name_before(vec3s axis, mat4s placement) {
    vec3s own = axis_nearest(glms_mat4_mulv3(glms_mat4_transpose(placement), axis, 0));
    const char *negative = own.x != 0 ? "-x" : own.y != 0 ? "-y" : "-z";
    return own.x + own.y + own.z < 0 ? negative : negative + 1;
}

vec3s placement_up(const model *subject, jib_vec3 given) {
    if (axis_is_given(given)) return vector_of(given);
    return glms_vec3_norm(subject->up) > 0 ? subject->up : (vec3s){{0, 1, 0}};
}

mat4s placement_upright(vec3s up) {
    return from_axes(up, up.z != 0 ? (vec3s){{0, -up.z, 0}} : (vec3s){{0, 0, 1}});
}

mat4s placement_facing(vec3s front) {
    return from_axes((vec3s){{0, 1, 0}}, glms_vec3_negate(front));
}

mat4s placement_of_level(const model *subject, const scene_options *chosen) {
    float declared = subject->units_per_metre > 0 ? 1 / subject->units_per_metre : 1;
    return glms_scale_uni(placement_upright(placement_up(subject, chosen->level_up)),
                          chosen->level_scale > 0 ? (float)chosen->level_scale : declared);
}

model_bounds placed_bounds(model_bounds bounds, mat4s placement) {
    vec3s a = glms_mat4_mulv3(placement, bounds.min, 1);
    vec3s b = glms_mat4_mulv3(placement, bounds.max, 1);
    return (model_bounds){glms_vec3_minv(a, b), glms_vec3_maxv(a, b)};
}
