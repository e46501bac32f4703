/* The space between an eye and its near plane. */
#pragma once
#include "game/audit/exact/point.h"

#include <jib/view.h>

typedef struct pyramid {
    point eye;
    basis axes;
    double depth;
    double slope_x, slope_y; /* The tangents of half the fields of view. */
} pyramid;

/* For a right-handed view in perspective. */
static inline pyramid pyramid_of(const jib_view *view) {
    point forward = unit(point_of(view->forward)), up = unit(point_of(view->up));
    double slope = tan(view->lens.fov / 2.0);
    return (pyramid){view->eye,
                     {cross(forward, up), up, forward},
                     view->lens.near_plane,
                     slope * view->lens.aspect,
                     slope};
}

/* From the eye to a corner. */
static inline double pyramid_reach(const pyramid *self) {
    return self->depth * length_of((point){self->slope_x, self->slope_y, 1});
}

/* Whether `place` is between its sides, at any depth. */
static inline bool pyramid_shows(const pyramid *self, point place) {
    point seen = in_basis(&self->axes, minus(place, self->eye));
    return fabs(seen.x) <= seen.z * self->slope_x && fabs(seen.y) <= seen.z * self->slope_y;
}
