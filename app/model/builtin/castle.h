/* The parts of the built-in level. North is -Z, and floors are at y = 0.
 *
 *                  keep
 *               +--------+
 *     +=========+  hall  + door
 *     # passage |        |
 *    O+---------O--arch--O---------O
 *    |c                    stairs  |
 *    |l                            |
 *    |o         fountain           | rampart
 *    |i                            |
 *    |s                    ramp    |
 *    O-----------O-gate-O----------O
 *
 * A door swings in the hall's east doorway, and a lift climbs the east wall: see movers.c. */
#pragma once
#include "model/builtin/pen.h"

/* The inner faces of the curtain walls. */
#define WARD_EAST 18.0f
#define WARD_WEST (-18.0f)
#define WARD_NORTH (-12.0f)
#define WARD_SOUTH 16.0f
#define CURTAIN_THICKNESS 3.0f

#define STEP_RISE 0.18f
#define RAMPART_STEPS 24
#define RAMPART_HEIGHT (RAMPART_STEPS * STEP_RISE)

/* The outer faces of the hall's side walls lie this far either side of x = 0. */
#define HALL_HALF_WIDTH 7.4f

/* The low passage runs north along this x, and then east along this z. */
#define PASSAGE_X (-16.0f)
#define PASSAGE_Z (-21.0f)

/* The clear size of the low doors. */
#define DOOR_WIDTH 1.1f
#define DOOR_HEIGHT 2.05f

void castle_courtyard(pen p);
void castle_ramparts(pen p);
void castle_cloister(pen p);
void castle_passage(pen p);
void castle_hall(pen p);
void castle_valley(pen p);

/* Darkens the vertices that see little of the sky, and warms those near a lamp. */
void castle_bake_light(const workshop *shop);
