/* Loads a level to play in, and tells the user if it looks wrong. */
#pragma once
#include "game/level/start.h"

/* level_load, and then level_find_start unless `start` is NULL. Of a level that seems misplaced,
 * the options to try go to `chosen->advise`, or to `why` if it has nowhere to start. */
bool level_open(level *self, start_point *start, const scene_options *chosen, level_use use,
                problem *why);
