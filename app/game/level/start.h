/* Finds where to put a character in any level. */
#pragma once
#include "game/level/level.h"

typedef struct start_point {
    jib_pos feet;
    float heading;
} start_point;

/* A roomy spot on the main floor, indoors rather than on the roof, facing somewhere open. The
 * search is bounded, whatever the level's size. False where nobody could stand anywhere. */
bool level_find_start(const level *place, start_point *start, problem *why);
