/* The models of the chase scene. Each fills in an empty model; free it with model_free. */
#pragma once
#include "model/model.h"

#define CAR_WHEEL_RADIUS 0.38f
#define CAR_HALF_TRACK 0.84f /* From the middle to a wheel, across... */
#define CAR_HALF_BASE 1.28f  /* ...and along. */

/* About 4 m long, without its wheels, as it stands at the origin with its nose along -Z. */
void builtin_car(model *made);

/* About the origin, with its axle along X. */
void builtin_wheel(model *made);

enum {
    CIRCUIT_POINTS = 224 /* About a metre apart. */
};

/* The landscape, with a banked road round its lake. */
void builtin_circuit(model *made, bool textured);

/* The middle of the road's surface, in the order of a lap from the starting line. */
void circuit_line(vec3s points[CIRCUIT_POINTS]);
