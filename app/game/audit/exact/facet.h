/* Questions about one triangle, in double precision. Both of its sides are solid. */
#pragma once
#include "game/audit/exact/pyramid.h"
#include "model/geometry.h"

typedef struct facet {
    point corners[3];
} facet;

facet facet_of(const model_geometry *geometry, size_t index);

/* Toward its front, and twice its area long. */
point facet_normal(const facet *self);

point nearest_on_segment(point start, point end, point to);
point facet_nearest(const facet *self, point to);

/* The share of `motion` that a point or a ball covers before it touches; 1 or more where it does
 * not. A ball that starts in touch sets `touching`, and may move away. */
double facet_stops_point(const facet *self, point from, point motion);
double facet_stops_ball(const facet *self, point from, point motion, double radius, bool *touching);

bool facet_enters(const facet *self, const pyramid *space);
