/* Plants, rooted at the pen's origin. Only trunks are solid. `seed` makes each one different. */
#pragma once
#include "model/builtin/pen.h"

/* About 6 m tall, with leaves of the pen's colour above head height. */
void plant_tree(pen p, int seed);

/* Of the pen's colour, centred on the origin. */
void plant_bush(pen p, float radius, int seed);

/* Few triangles, for the distance. */
void plant_pine(pen p, int seed);

/* A tuft of grass, sometimes in flower. */
void plant_tuft(pen p, int seed);

/* Climbs a wall that faces +Z. */
void plant_ivy(pen p, float width, float height, int seed);
