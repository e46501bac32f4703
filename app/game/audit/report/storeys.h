/* Cuts a surveyed floor by height into storeys, each of which can be drawn from above. */
#pragma once
#include "game/audit/bots/survey.h"

enum {
    MAX_STOREYS = 12
};

typedef struct storey {
    const int *cells; /* Lowest first. */
    size_t count;
    jib_pos low, high; /* The box round them. */
} storey;

typedef struct storey_list {
    storey items[MAX_STOREYS]; /* Lowest first. The last takes all that is left. */
    size_t count;
    int *cells;
} storey_list;

storey_list storeys_find(const survey *floor);
void storeys_free(storey_list *self);

/* The one with the floor nearest to `feet`. */
const storey *storey_at(const storey_list *self, const survey *floor, jib_pos feet);
