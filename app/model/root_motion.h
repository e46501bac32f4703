/* Keeps clips that walk away from their origin in place. */
#pragma once
#include "model/model.h"

typedef struct model_travel {
    bool loops;     /* The clip ends in the pose in which it began, though maybe elsewhere. */
    vec3s velocity; /* What was taken out, in units a second: level, and zero for most clips. */
} model_travel;

/* Turns the model by `upright`, after which +Y must be its up, and cancels each looping clip's
 * steady travel over the ground. Bob and sway remain, and a wait before the first key goes. Returns
 * an item for each clip, to be freed. Make poses afterwards. */
model_travel *model_keep_in_place(model *subject, mat4s upright);
