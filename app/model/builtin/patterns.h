/* The castle's textures. Each gives the sRGB colour and alpha, from 0 to 1, at a point of the unit
 * square, with v growing downward. Those for surfaces repeat without a seam. */
#pragma once
#include <cglm/struct.h>

typedef vec4s pattern(float u, float v);

pattern pattern_ashlar, pattern_paving, pattern_shingles, pattern_planks, pattern_turf,
    pattern_water, pattern_glass;

/* Single pictures, with holes. */
pattern pattern_leaves, pattern_blades, pattern_banner;
