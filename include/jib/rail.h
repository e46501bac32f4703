/* A smooth path through points, measured by distance along it. It is a centripetal Catmull-Rom
 * spline, which neither loops nor kinks however unevenly the points are spaced. All is in the
 * game's own axes and units. */
#ifndef JIB_RAIL_H
#define JIB_RAIL_H

#include <jib/base.h>

JIB_BEGIN_C

typedef struct jib_rail_point {
    jib_pos position;
    double distance; /* From the start; jib_rail_init fills it in. */
} jib_rail_point;

typedef struct jib_rail {
    const jib_rail_point *points; /* Borrowed for as long as the rail is used. */
    size_t count;
    bool closed;
    double length;
    jib_pos origin; /* Added to every point. Change it freely, to move the rail with its world. */
} jib_rail;

/* Measures `points`; call it again after moving one. A closed rail joins the last to the first. A
 * point that is repeated counts once. False, with the cause, for no points, or for one that is not
 * within 1e15 of the origin. */
JIB_API bool jib_rail_init(jib_rail *rail, jib_rail_point *points, size_t count, bool closed,
                           jib_error *error);

/* The point at `distance` along the rail, which stops at the ends or goes round again. `direction`,
 * which may be NULL, gets the unit tangent there, or zero on a rail of no length. */
JIB_API jib_pos jib_rail_at(const jib_rail *rail, double distance, jib_vec3 *direction);

/* The distance along the rail of its nearest point to `point`. */
JIB_API double jib_rail_nearest(const jib_rail *rail, jib_pos point);

JIB_END_C
#endif
