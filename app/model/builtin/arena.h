/* The models of the arena scene. Each fills in an empty model; free it with model_free. */
#pragma once
#include "model/model.h"

/* A round floor of sand about the origin, inside tiers of seats. Textures and baked shade are made
 * only where it is `drawn`. */
void builtin_arena(model *made, bool drawn);

/* A golem faces -Z. Its trunk has its origin on the ground, and a limb hangs from its own. */
typedef enum golem_piece {
    GOLEM_TRUNK,
    GOLEM_ARM,
    GOLEM_LEG,
    GOLEM_MARKER, /* Points down at its origin. */
    GOLEM_RING,   /* Lies flat, with a radius of 1. */
    GOLEM_PIECE_COUNT
} golem_piece;

#define GOLEM_HEIGHT 2.5f

/* Where the right arm and leg join the trunk. */
extern const vec3s golem_shoulder, golem_hip;

void builtin_golem_piece(golem_piece which, model *made);
