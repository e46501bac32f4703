/* Decides which of a model's clips plays each role, and measures those that walk and run. */
#pragma once
#include "model/clips.h"
#include "model/stride.h"

typedef struct casting {
    int clips[MODEL_ROLE_COUNT];            /* The nearest that the model has, or MODEL_NONE. */
    model_stride strides[MODEL_ROLE_COUNT]; /* For walk and run. */
} casting;

/* Finds clips by name alone. `names` has the user's choice for each role, or NULL. False where one
 * of those is not there. */
bool casting_by_name(casting *self, const model *subject, const char *const *names, problem *why);

/* Fills the empty roles by what the clips do, or with stand-ins. `travels` is what
 * model_keep_in_place returned. */
void casting_complete(casting *self, const model *subject, const model_travel *travels);
