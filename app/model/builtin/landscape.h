/* Rolling country round a lake, ringed by mountains: a square height field about the origin, with
 * trees and rocks. Right-handed, Y up, in metres, and the same every time. */
#pragma once
#include "model/builtin/pen.h"

#define LANDSCAPE_HALF_WIDTH 160.0f
#define LANDSCAPE_VALE 90.0f /* The mountains start this far from the origin. */
#define LANDSCAPE_WATER 0.0f /* The height of the lake. */

/* Fills in an empty model. Opaque meshes are solid, and cutout ones are foliage. */
void builtin_landscape(model *land, bool textured);

/* The same, but it returns a pen with the castle's palette, to build on it with. */
pen landscape_open(workshop *shop, model *land, bool textured);

/* The height of the model's own ground, under any water, rock or tree. Beyond the edge it is that
 * of the edge. */
float landscape_height(float x, float z);

/* A point on the ground, on a loop round the lake that is dry, and clear for 3 m to either side.
 * `share` goes from 0 to 1 in a lap. */
vec3s landscape_trail(float share);
