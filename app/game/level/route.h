/* Ways through a level that a character can walk. */
#pragma once
#include "game/level/floor_map.h"
#include "game/level/level.h"

/* Places to walk through in turn. Starts as zeros. */
typedef struct route {
    jib_pos *points;
    size_t count, capacity;
} route;

/* Adds the way from one cell to another, keeping away from walls and drops, and returns `to`. With
 * FLOOR_NONE for `to`, it goes to a roomy cell that is far away, and returns that. */
int route_extend(route *self, const floor_map *map, int from, int to);

/* A loop round the level from `start`, with at least one point. */
route route_tour(const level *place, jib_pos start);

void route_free(route *self);
