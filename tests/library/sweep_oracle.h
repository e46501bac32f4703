/* Sweeps by brute force and by search, in doubles: slow, and with no method in common with the
 * library's. `corners` holds three for each triangle. */
#pragma once
#include <jib/world.h>

typedef struct soup {
    const jib_vec3 *corners;
    size_t triangle_count;
} soup;

/* Where the sweep's centre is after `distance`. */
jib_pos oracle_point(const jib_sweep *sweep, double distance);

/* From `point` to the nearest triangle. */
double oracle_clearance(soup level, jib_pos point);

/* How far a sphere of `radius` gets along `sweep` before it meets a triangle, or INFINITY. */
double oracle_first_contact(soup level, const jib_sweep *sweep, double radius);
