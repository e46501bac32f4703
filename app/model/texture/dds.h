/* DirectDraw Surface files. */
#pragma once
#include "model/texture/image.h"

bool is_dds(const uint8_t *bytes, size_t size);

/* Takes the largest mip level of the first face or slice. DXT blocks are kept as they are, and
 * other pixels become RGBA. `texture` already has the size that measure_image found. */
bool decode_dds(const uint8_t *bytes, size_t size, model_texture *texture, problem *why);
