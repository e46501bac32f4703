/* Tells the floor that a level is made for from what merely faces up. */
#pragma once
#include "game/audit/exact/facet_tree.h"
#include "game/level/floor_map.h"

/* Cells that can all be walked to from one another. */
typedef struct region {
    const facet_tree *solid;
    const floor_map *map;
    const int *cells;
    size_t count;
} region;

bool has_roof_over(const facet_tree *solid, jib_pos feet);

/* The ground runs on under a rock or a closed house, where one sees only the backs of faces. */
bool region_is_buried(const region *self);

/* The top of a wall: nowhere wide, and open to the sky. */
bool region_is_ledge(const region *self);

/* The lid of a room or a solid: in the open, with walled-in floor under it. An upper storey, a
 * yard, an island, and land with a cellar under some of it are not. */
bool region_is_roof(const region *self);
