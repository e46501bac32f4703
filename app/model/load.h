/* Reads a model file of any format. */
#pragma once
#include "model/model.h"
#include "support/problem.h"

typedef struct model_options {
    bool skip_textures; /* None is looked for, and none is reported missing. */
    bool skip_clips;
    const char *encoding; /* Of the names in the file, as iconv calls it. NULL leaves them be. */
} model_options;

/* The result has at least one triangle and only finite numbers; free it with model_free. A missing
 * texture is no failure. On failure `loaded` is empty, and `why` names the file and the cause. */
bool model_load(const char *path, model_options options, model *loaded, problem *why);
