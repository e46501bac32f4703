/* The worst places that an audit found, each with a track that shows its trouble again. */
#pragma once
#include "game/audit/audit.h"

enum {
    MAX_PLACES = 8
};

typedef struct place {
    spell worst;
    size_t spell_count; /* Of those near it that had trouble of the same kind. */
    track excerpt;
    size_t row;        /* Of the trouble, in the excerpt. */
    tally frame;       /* What was judged there. */
    jib_pos eye;       /* Likewise. */
    const char *node;  /* Nearest to the eye; borrowed from the level. */
    char *track_path;  /* Once the excerpt has been saved. */
    bool track_is_new; /* No earlier audit had saved it. */
    char *pictures[2]; /* Just before and at the trouble, as data URIs; NULL for none. */
} place;

typedef struct place_list {
    place items[MAX_PLACES]; /* Worst first. */
    size_t count;
} place_list;

place_list places_find(const audit *result);
void places_free(place_list *self);
