#pragma once
#include <jib/rail.h>

/* As jib_rail_nearest, but it keeps to the stretch of rail at the distance `before` until another
 * is clearly nearer. So a point midway between two stretches does not flit from one to the other.
 */
double jib_rail_nearest_from(const jib_rail *rail, jib_pos point, double before);
