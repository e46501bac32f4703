/* The floor that a character can reach from one place without jumping, as a grid that may pass over
 * itself. */
#pragma once
#include "game/space.h"

#define FLOOR_SPACING 0.5f

enum {
    FLOOR_NONE = -1,
    FLOOR_SIDES = 4 /* +X, +Z, -X, -Z. */
};

extern const vec3s floor_sides[FLOOR_SIDES]; /* From a cell to its neighbours. */

typedef struct floor_cell {
    jib_pos feet;
    int links[FLOOR_SIDES]; /* The cells that it can walk to, or FLOOR_NONE. */
    float room;             /* Metres to the nearest wall or drop. */
    int next_in_bucket;
} floor_cell;

typedef struct floor_map {
    floor_cell *cells; /* Fewest steps from the first, first. */
    size_t count, capacity;
    int *buckets;
    size_t bucket_count;
} floor_map;

/* Spreads from the floor near `feet` over at most `limit` cells, in a time that grows with their
 * number and not with the level. The map has no cells where nobody could stand there. */
floor_map floor_map_flood(jib_world world, jib_pos feet, size_t limit);
void floor_map_free(floor_map *map);

/* The same from many places, into one map that starts as zeros. `limit` counts all of its cells,
 * and must be more than it has when sowing.
 * Finishing spreads as far as it can, and measures room. */
void floor_map_sow(floor_map *map, jib_world world, jib_pos feet, size_t limit);
void floor_map_finish(floor_map *map, jib_world world, size_t limit);

/* The cell at `feet`, or FLOOR_NONE. */
int floor_map_find(const floor_map *map, jib_pos feet);
