/* The steps that turn any reader's draft into a model. draft.h says what a draft may lack. */
#pragma once
#include "model/draft.h"

/* All of the steps below, and those for clips and materials. Textures come after it. */
bool model_finish(model *draft, problem *why);

/* Refuses numbers that are not finite and triangles whose vertices do not exist. */
bool check_draft(const model *draft, problem *why);

/* Refuses a model whose transforms, though finite, may overflow once multiplied together. Needs
 * every bone to have its node. */
bool check_placement(const model *draft, problem *why);

/* Makes each vertex's weights add up to 1. A vertex with no weights, and a bone with no node,
 * follow `node`. */
void finish_weights(model_mesh *mesh, int node);

/* Gives every vertex a unit normal. Made ones are smooth except at creases, which add vertices. */
void finish_normals(model_mesh *mesh);

/* Turns the triangles of skins that their bones mirror at rest, so that they face outward again. */
void finish_winding(model *draft);
