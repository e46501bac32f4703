/* From the user's settings to a camera. */
#pragma once
#include "game/scene_options.h"
#include "support/problem.h"

/* Starts `camera` from `def`, changed by the settings in `chosen`. */
bool camera_from_settings(jib_camera *camera, jib_camera_def def, const scene_options *chosen,
                          problem *why);
