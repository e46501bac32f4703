/* A small planet about the origin. A path runs round it, close to the plane x = 0, past a loop, a
 * roof to fall up to, and a lake with a ferry. A place along the path is its angle about the X axis
 * in degrees: 0 is at +Y, and it grows toward -Z. */
#pragma once
#include "model/model.h"

#define PLANET_RADIUS 16.0f

/* One turn of a helix, entered on the side of -X and left on the side of +X. */
#define LOOP_PLACE 48.0f
#define LOOP_RADIUS 6.0f
#define LOOP_AXIS_HEIGHT (PLANET_RADIUS + LOOP_RADIUS - 0.05f) /* From the planet's centre. */
#define LOOP_LANE 2.0f                                         /* The size of x at either end. */
#define LOOP_HALF_WIDTH 1.7f

#define ROOF_PLACE 132.0f
#define ROOF_HEIGHT (PLANET_RADIUS + 5.0f) /* Of its underside, from the planet's centre. */
#define ROOF_HALF_WIDTH 3.2f
#define ROOF_HALF_LENGTH 9.0f
#define FLIP_HALF_LENGTH 7.0f /* Of the part under which gravity points at it. */

#define FERRY_NEAR_DOCK 208.0f
#define FERRY_FAR_DOCK 302.0f
#define FERRY_RADIUS 2.2f

/* The x of the middle of the path on the ground. */
float planet_lane(float place);

/* Textures are made only where it is `drawn`. Free it with model_free. */
void builtin_planet(model *made, bool drawn);

/* A round deck with its top at the origin. */
void builtin_ferry(model *made, bool drawn);
