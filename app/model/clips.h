/* Finds clips by the names that artists give them. */
#pragma once
#include "model/model.h"
#include "support/problem.h"

typedef enum model_role {
    MODEL_IDLE,
    MODEL_WALK,
    MODEL_RUN,
    MODEL_JUMP,
    MODEL_ROLE_COUNT
} model_role;

/* "idle", "walk", "run" or "jump". */
const char *model_role_name(model_role role);

/* The plainest clip whose name speaks of the role, or MODEL_NONE. */
int model_clip_for_role(const model *subject, model_role role);

/* The clip of that name, or else the plainest that has its words: "run" finds "Rig|Hero_Run.001".
 * With none, returns MODEL_NONE, and `why` lists the clips that there are. */
int model_clip_named(const model *subject, const char *name, problem *why);
