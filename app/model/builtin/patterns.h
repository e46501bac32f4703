/* The castle's textures. Each gives the sRGB colour and alpha, from 0 to 1, at a point of the unit
 * square, with v growing downward. Those for surfaces repeat without a seam. */
#pragma once
#include "model/model.h"

typedef vec4s pattern(float u, float v);

/* A square picture, `pixels` along each side. */
model_texture pattern_texture(pattern *paint, const char *name, int pixels);

/* Value noise from -1 to 1 that repeats over the unit square. The counts are powers of two, and u
 * and v are not negative. */
float pattern_noise(float u, float v, int across, int down);

pattern pattern_ashlar, pattern_paving, pattern_shingles, pattern_planks, pattern_turf,
    pattern_water, pattern_glass;

/* Single pictures, with holes. */
pattern pattern_leaves, pattern_blades, pattern_banner;
