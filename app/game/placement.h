/* Turns models, made in whatever axes, the right way up. An axis of zeros means "not given". */
#pragma once
#include "model/geometry.h"

#include <jib/base.h>

bool axis_is_given(jib_vec3 axis);

/* The least turn that takes `up` to +Y. */
mat4s placement_upright(jib_vec3 up);

/* The same, then turned so that `front` lies along -Z. Where `front` is not given, it is what would
 * be +Z. False where it lies along `up`. */
bool placement_facing(jib_vec3 up, jib_vec3 front, mat4s *placement);

model_bounds placed_bounds(model_bounds bounds, mat4s placement);
