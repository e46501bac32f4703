/* All the floor of a level that is worth walking: every sizeable connected region. */
#pragma once
#include "game/audit/exact/facet_tree.h"
#include "game/level/floor_map.h"

#define SURVEY_CELL_AREA ((double)FLOOR_SPACING * FLOOR_SPACING)

enum {
    SURVEY_MAX_CELLS = 400000,
    SURVEY_LEAST_REGION = 24, /* Cells. */
    SURVEY_MAX_NEARBY = 1 + FLOOR_SIDES + FLOOR_SIDES * FLOOR_SIDES
};

typedef struct survey {
    floor_map map; /* It also holds cells that were not kept. */
    int *cells;    /* Those kept, by region, and with near ones near each other in the list. */
    int *ranks;    /* For each of the map's cells, its place in that list, or FLOOR_NONE. */
    /* The play that the cells before each rank deserve, in cells of open ground.
     * It has count + 1 items. */
    size_t *effort_before;
    size_t count, region_count;
    size_t roof_cell_count; /* Those left out for being roofs. */
    bool partial;           /* There is more floor than the limit, so patches of it were taken. */
} survey;

/* Zeros take all the floor. */
typedef struct survey_scope {
    const jib_pos *only_from; /* Takes only what can be walked to from there. */
    const jib_pos *start;     /* Or leaves out the roofs that the hero cannot get to from there. */
} survey_scope;

/* Takes bounded time, whatever the level's size. The count is 0 where there is no floor. */
survey survey_level(jib_world world, const facet_tree *solid, survey_scope scope);
void survey_free(survey *self);

/* The rank at which the patch of that number starts, where the floor is cut into `count` patches
 * of equal effort. */
size_t survey_patch_start(const survey *self, size_t number, size_t count);

/* Lists the cells within two links, a metre's walk, of `cell`, each once. Returns how many. */
int survey_nearby(const survey *self, int cell, int nearby[SURVEY_MAX_NEARBY]);
