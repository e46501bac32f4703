/* Decodes image files. */
#pragma once
#include "model/model.h"

/* Fills in all of `texture` but its name from a PNG, JPEG, BMP, WebP or TGA file, which it tells
 * apart by content. Returns false for anything else, or for more than 16,384 pixels on a side. */
bool decode_image(const void *bytes, size_t size, model_texture *texture);

/* Whether a cutout at `cutoff` would draw some of the texture and leave some out. */
bool texture_has_holes(const model_texture *texture, float cutoff);
