/* A level: a model placed in the program's space, and the mesh that things collide with. */
#pragma once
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

typedef struct level {
    const char *name; /* Borrowed: the file, or LEVEL_BUILT_IN. */
    bool built_in;
    model model;
    mat4s placement;      /* From the model's space. It turns and scales, and never moves. */
    model_geometry solid; /* Placed. */
    jib_mesh *mesh;
    jib_world world;
} level;

/* The level that `chosen` names, or else the built-in one. Free it whether or not this succeeds. */
bool level_load(level *self, const scene_options *chosen, level_use use, problem *why);
void level_free(level *self);
