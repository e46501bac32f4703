/* A level's triangles for judging. It shares no code with the library's mesh, so that a fault in
 * the one cannot hide behind the same fault in the other. Any number of threads may ask it. */
#pragma once
#include "game/audit/exact/facet.h"

enum {
    FACET_TREE_MAX_DEPTH = 96
};

typedef struct facet_box {
    float low[3], high[3]; /* Corners are floats to begin with, so these are exact. */
} facet_box;

typedef struct facet_branch {
    facet_box box;
    uint32_t first, count; /* Of facets; with no count, `first` is the first of two branches. */
} facet_branch;

typedef struct facet_tree {
    facet *facets; /* Those with no area are left out. */
    facet_branch *branches;
    size_t facet_count, branch_count;
} facet_tree;

facet_tree facet_tree_build(const model_geometry *geometry);
void facet_tree_free(facet_tree *self);

/* The first facet between `from` and `to`, or NULL. */
const facet *facet_tree_between(const facet_tree *self, point from, point to);

/* How far a ball gets. */
typedef struct passage {
    double share; /* Of the motion, from 0 to 1. */
    point from, to;
    double radius; /* Of the empty space round that line; 0 where the ball started in touch. */
} passage;

passage facet_tree_passage(const facet_tree *self, point from, point motion, double radius);

bool facet_tree_enters(const facet_tree *self, const pyramid *space);
