#pragma once
#include "collision/walk.h"

#include <jib/mesh.h>

/* The head of one block of memory, which holds the tree too. */
struct jib_mesh {
    tree tree;
    jib_walk_fn *walk;
    jib_pos origin;
    double extent; /* No triangle reaches farther than this from the origin. */
    jib_mesh_info info;
    jib_allocator allocator;
};
