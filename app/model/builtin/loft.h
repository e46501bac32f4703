/* A smooth skin over a row of ovals: a trunk, a limb or a tail. */
#pragma once
#include "model/builtin/pen.h"

/* It lies level in the pen's frame. */
typedef struct oval {
    vec3s centre;
    vec2s radii; /* Along X and Z. */
} oval;

/* The ovals rise along Y, and the first and last have radii of 0. The texture goes round once, from
 * a seam toward +Z, and advances by `grain` for each metre of Y. */
void shape_loft(pen p, const oval *ovals, int count, float grain);
