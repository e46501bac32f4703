/* A level: a model placed in the program's space, and the mesh that things collide with. */
#pragma once
#include "game/level/objects.h"
#include "game/scene_options.h"
#include "game/space.h"
#include "model/geometry.h"
#include "support/problem.h"

/* What --level takes for the level that the program makes itself. */
#define LEVEL_BUILT_IN "built-in"

typedef enum level_use {
    LEVEL_TO_DRAW,
    LEVEL_TO_COLLIDE /* Textures are not loaded. */
} level_use;

/* On the heap, so that a level can be passed by value while worlds point here. */
typedef struct level_colliders {
    jib_placed_mesh *items; /* Each object and then each mover, with its index + 1 as its id. */
    jib_mesh **meshes;      /* Theirs. */
    jib_placed_set still, moving, all;
} level_colliders;

typedef struct level {
    const char *name; /* Borrowed: the file, or LEVEL_BUILT_IN. */
    bool built_in;
    model model;
    mat4s placement; /* From the model's space. It turns and scales, and never moves. */

    /* What stands still and blocks the eye, placed. Its first `opaque_count` triangles block sight
     * too, and the rest are glass. */
    model_geometry solid;
    size_t opaque_count;
    jib_world world; /* All that stands still, foliage included, each thing on its layer. */

    level_object *objects;
    size_t object_count, mover_count;
    level_colliders *colliders;
} level;

/* The level that `chosen` names, or else the built-in one. Free it whether or not this succeeds. */
bool level_load(level *self, const scene_options *chosen, level_use use, problem *why);
/* The second half of level_load, for a level of zeros that has been given a name and a model. */
bool level_place(level *self, const scene_options *chosen, problem *why);
/* The built-in landscape, in place of a castle or a file. */
bool level_load_landscape(level *self, level_use use, problem *why);
/* The same for a landscape with more on it. */
bool level_make(level *self, void (*make)(model *, bool textured), level_use use, problem *why);
void level_free(level *self);

/* A mesh to collide with. It frees `shape`, and names it in any problem. */
jib_mesh *level_mesh_of(model_geometry shape, const char *name, problem *why);

/* Puts the doors and lifts where they are `time` seconds into a scene. */
void level_move(level *self, double time);

/* How far what a person at `feet` stands on moves in the `dt` after `time`. The level must be at
 * `time`. With a negative `dt`, it is the way back to where it was. */
vec3s level_carry(const level *self, jib_pos feet, double time, float dt);

/* Moves the level to `time`, and gives the frame its world, movers included, and its subject's
 * platform_velocity. All of that follows from a track, so a replay matches the play. A level of
 * zeros leaves the frame alone. */
void level_stage(level *self, double time, jib_frame *frame);
