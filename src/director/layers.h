/* The cameras that are in the picture. A new blend goes on top of those under way, which carry on
 * beneath it: so an interruption changes neither position nor velocity, at any frame rate. */
#pragma once
#include "director/take.h"

/* Runs each layer's camera, and moves its blend on. `next` is the choice about to be pushed. */
void jib_layers_advance(jib_take *take, const jib_choice *next);

/* Puts a new camera on top. False where it had to be a cut. */
bool jib_layers_push(jib_take *take, const jib_choice *choice);

/* Drops the layers that are covered. True where that ended the last blend. */
bool jib_layers_retire(jib_director *director);

jib_shot jib_layers_mix(jib_director *director);

/* Leaves only the top layer. */
void jib_layers_collapse(jib_director *director);
