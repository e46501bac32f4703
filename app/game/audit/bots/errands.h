/* Where a bot goes next: first to every part of its own patch of floor, and then anywhere. */
#pragma once
#include "game/audit/bots/survey.h"

#include <glib.h>

enum {
    ERRAND_MAX_STEPS = 64,
    ERRAND_MAX_SEARCH = 1500 /* Cells. */
};

typedef struct errand {
    int cells[ERRAND_MAX_STEPS + 1]; /* Each is linked to the next. */
    int count;
} errand;

typedef struct errands {
    const survey *floor;
    size_t first, end; /* The patch, as ranks in the survey. */
    size_t next_owed;  /* Every rank before it is done. */
    bool *done;        /* For each rank in the patch. */
    uint8_t *steps; /* For each cell of the map, 1 more than its steps away; 0 between searches. */
} errands;

errands errands_start(const survey *floor, size_t first, size_t end);
void errands_free(errands *self);

/* Notes that the floor round `cell` needs no visit. */
void errands_tick_off(errands *self, int cell);

/* A cell of the patch that has had no visit, or FLOOR_NONE. */
int errands_owed(errands *self);

/* A way from `cell`. It has no cells where some of the patch is owed, and none of that is near. */
errand errands_plan(errands *self, int cell, bool by_walls, GRand *dice);
