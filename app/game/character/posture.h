/* Tells which way up a character is. */
#pragma once
#include "model/geometry.h"

/* The axis along which the posed model seems to stand: +Y, unless there is good reason to doubt it.
 * `bounds` are of that pose. */
vec3s posture_up(const model *subject, const model_pose *pose, model_bounds bounds);
