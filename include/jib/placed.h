/* A world of several meshes, each of which can move: a level with its doors, lifts and glass. */
#ifndef JIB_PLACED_H
#define JIB_PLACED_H

#include <jib/mesh.h>

JIB_BEGIN_C

/* One use of a mesh, which is scaled, then turned about the zero of its coordinates, then moved.
 * Start from jib_placed_mesh_of, and change any field between sweeps. One with no mesh, with a
 * scale that is not above 0, or with a number that is not finite, is never hit. */
typedef struct jib_placed_mesh {
    const jib_mesh *mesh; /* Borrowed. Any number of placings may share it. */
    jib_pos position;
    jib_quat rotation; /* Any length; zeros are no rotation. */
    float scale;
    uint32_t layers;
    uint64_t id; /* What hits report, and what a sweep's `ignore` names. */
} jib_placed_mesh;

/* The mesh where it was built, on JIB_LAYER_SOLID, with the id 0. */
JIB_API jib_placed_mesh jib_placed_mesh_of(const jib_mesh *mesh);

/* The caller's own array. Nothing is built from it, so nothing needs to be told of a change. */
typedef struct jib_placed_set {
    const jib_placed_mesh *items;
    size_t count;
} jib_placed_set;

/* Answers as jib_mesh_sweep does, for all of them together. Of equal hits the earlier item wins.
 * Each item costs one test of its bounds, which suits hundreds. NULL hits nothing. */
JIB_API bool jib_placed_sweep(const jib_placed_set *set, const jib_sweep *sweep, jib_hit *hit);

/* The set as a world for a camera. It borrows `set` itself; NULL gives empty space. */
JIB_API jib_world jib_placed_world(const jib_placed_set *set);

JIB_END_C
#endif
