/* What a texture's alpha channel is for. */
#pragma once
#include "model/model.h"

typedef struct alpha_counts {
    size_t pixels[256]; /* How many have each value. */
} alpha_counts;

alpha_counts count_alpha(const model_texture *texture);

/* Whether every pixel is transparent, which means that the channel was never filled in. */
bool alpha_is_unused(const alpha_counts *counts);

/* Whether a cutout at `cutoff` would draw some of the texture and leave some out. */
bool alpha_has_holes(const alpha_counts *counts, float cutoff);

/* Whether it looks like a stencil, with solid parts and soft edges, and not like the maps of gloss
 * or height that games also keep in alpha, which are mostly greys. */
bool alpha_is_stencil(const alpha_counts *counts);

void make_opaque(model_texture *texture);
