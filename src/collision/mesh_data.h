#pragma once
#include "collision/walk.h"

#include <jib/mesh.h>

/* The head of one block of memory, which holds the tree too. */
struct jib_mesh {
    tree tree;
    jib_walk_fn *walk;
    jib_pos origin;
    double extent;  /* No triangle reaches farther than this from the origin. */
    double3 middle; /* Of the ball round its box. */
    double radius;
    double turning_radius; /* Of the ball round the zero of its coordinates that holds that one. */
    jib_mesh_info info;
    jib_allocator allocator;
};
