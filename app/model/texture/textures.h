/* The last step of loading. */
#pragma once
#include "model/draft.h"

/* Makes the model's textures from the draft's images, and points its materials at them. An image
 * that cannot be found or decoded is listed as missing, and its materials get a plain colour. */
void load_textures(model_draft *draft, const char *model_path, model_options options);
