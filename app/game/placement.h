/* Turns models, made in whatever axes, the right way up. An axis of zeros means "not given". */
#pragma once
#include "game/scene_options.h"
#include "model/geometry.h"

bool axis_is_given(jib_vec3 axis);

/* Of the six. */
vec3s axis_nearest(vec3s direction);

/* The model's own axis that `placement` turns to `axis`, as an option spells it: "z" or "-z". */
const char *axis_name_before(vec3s axis, mat4s placement);

/* What the user says, or else the file, or else +Y. */
vec3s placement_up(const model *subject, jib_vec3 given);

/* The least turn that takes the axis `up` to +Y. */
mat4s placement_upright(vec3s up);

/* The turn about Y that takes the level axis `front` to -Z. */
mat4s placement_facing(vec3s front);

/* Upright and in metres, by what the user says, or else the file. */
mat4s placement_of_level(const model *subject, const scene_options *chosen);

model_bounds placed_bounds(model_bounds bounds, mat4s placement);
