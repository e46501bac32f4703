/* The floor that the hero can get to by running, jumping and falling. */
#pragma once
#include "game/level/floor_map.h"

/* A flag for each of the map's cells; free it. None is set where no cell is at `start`. */
bool *reach_from(const floor_map *map, jib_world world, jib_pos start);
