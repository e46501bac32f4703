#pragma once
#include "game/settings/values.h"

/* The value that is `steps` up or down from the one in `def`, and within the range. A step is in
 * the second digit of a number, or with `fine` in the third, so that a lag of 0.05 and a far plane
 * of 2000 are as easy to tune. Switches and choices go round. */
spelling setting_nudged(const jib_setting *setting, const jib_camera_def *def, int steps,
                        bool fine);
