/* The models of the transforms, fly and watch scenes. Each fills in an empty model, the same every
 * time; free it with model_free. */
#pragma once
#include "model/model.h"
#include "support/problem.h"

/* About 3 m across and centred on the origin, with its spout along +X. `color` is 0xRRGGBB. */
void builtin_teapot(model *made, uint32_t color);

/* A round table with its top 2 m below the origin, high above a plain over 1 km across. */
void builtin_high_table(model *made);

/* The temple's file is drawn at this many times its size. */
#define BUILTIN_TEMPLE_SCALE 5

/* An avenue that leads to a temple. It is written out as a .x file in memory, and this is what the
 * .x reader makes of that. In the file's left-handed axes the avenue runs along +Z, with a red
 * obelisk on the side of +X and a blue one opposite. */
bool builtin_temple(model *made, problem *why);

/* Textured, about 3 m long and wide and centred on the origin, with its nose along -Z. */
void builtin_ship(model *made);

/* From -0.5 to 0.5 along each axis. A corner's red, green and blue are its x, y and z plus 0.5. */
void builtin_color_cube(model *made);

/* Stars all round, 600 m away, and a ringed planet. */
void builtin_space(model *made);
