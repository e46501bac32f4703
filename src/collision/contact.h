/* The exact test of a sweep against one triangle. It works in doubles, so a small sphere keeps its
 * precision against a huge or thin triangle far from the origin. */
#pragma once
#include "collision/double3.h"

/* A sweep in the mesh's space, and the best answer so far. */
typedef struct contact_search {
    double3 from, direction;
    double distance, radius;
    bool found;
    double reach; /* No later contact matters: `distance` at first, then the best hit's. */
    double depth; /* Of the deepest overlap at the start, or 0. */
    double3 away; /* Along the best hit's normal, at any length. */
} contact_search;

/* Offers a triangle whose nine coordinates are `stride` floats apart. */
void jib_contact_offer(contact_search *search, const float *coordinates, size_t stride);
