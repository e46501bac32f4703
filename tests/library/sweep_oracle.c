#include "sweep_oracle.h"

#include <math.h>

static jib_pos offset_to(jib_vec3 corner, jib_pos point) {
    return (jib_pos){corner.x - point.x, corner.y - point.y, corner.z - point.z};
}

static jib_pos mix(jib_pos a, double of_a, jib_pos b, double of_b) {
    return (jib_pos){a.x * of_a + b.x * of_b, a.y * of_a + b.y * of_b, a.z * of_a + b.z * of_b};
}

static double dot(jib_pos a, jib_pos b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static double squared_to_segment(jib_pos a, jib_pos b) {
    jib_pos edge = mix(b, 1, a, -1);
    double share = dot(edge, edge) > 0 ? -dot(a, edge) / dot(edge, edge) : 0;
    jib_pos nearest = mix(a, 1, edge, share < 0 ? 0 : share > 1 ? 1 : share);
    return dot(nearest, nearest);
}

/* By least squares, over a base and a height that Gram-Schmidt puts at right angles. */
static double squared_to_face(jib_pos a, jib_pos b, jib_pos c) {
    jib_pos base = mix(b, 1, a, -1), side = mix(c, 1, a, -1);
    if (dot(base, base) == 0) return INFINITY;
    double lean = dot(side, base) / dot(base, base);
    jib_pos height = mix(side, 1, base, -lean);
    if (dot(height, height) == 0) return INFINITY;
    double v = -dot(a, height) / dot(height, height),
           u = -dot(a, base) / dot(base, base) - v * lean;
    if (u < 0 || v < 0 || u + v > 1) return INFINITY;
    jib_pos nearest = mix(a, 1, mix(base, u, side, v), 1);
    return dot(nearest, nearest);
}

static double to_triangle(const jib_vec3 *corners, jib_pos point) {
    jib_pos a = offset_to(corners[0], point), b = offset_to(corners[1], point);
    jib_pos c = offset_to(corners[2], point);
    return sqrt(fmin(fmin(squared_to_segment(a, b), squared_to_segment(b, c)),
                     fmin(squared_to_segment(c, a), squared_to_face(a, b, c))));
}

jib_pos oracle_point(const jib_sweep *sweep, double distance) {
    jib_pos direction = {sweep->direction.x, sweep->direction.y, sweep->direction.z};
    return mix(sweep->from, 1, direction, distance);
}

double oracle_clearance(soup level, jib_pos point) {
    double least = INFINITY;
    for (size_t i = 0; i < level.triangle_count; i++)
        least = fmin(least, to_triangle(level.corners + 3 * i, point));
    return least;
}

/* The gap is convex along the path: find its lowest point, then bisect what comes before. */
static double contact_with(const jib_vec3 *corners, const jib_sweep *sweep, double radius) {
    double start = to_triangle(corners, sweep->from), low = 0, high = sweep->distance;
    if (start <= radius) return 0;
    if (start > radius + high * 1.001) return INFINITY;
    for (int i = 0; i < 45; i++) {
        double early = low + (high - low) * 0.49, late = low + (high - low) * 0.51;
        if (to_triangle(corners, oracle_point(sweep, early)) <=
            to_triangle(corners, oracle_point(sweep, late)))
            high = late;
        else
            low = early;
    }
    if (to_triangle(corners, oracle_point(sweep, high)) > radius) return INFINITY;
    low = 0;
    for (int i = 0; i < 45; i++) {
        double middle = (low + high) / 2;
        if (to_triangle(corners, oracle_point(sweep, middle)) > radius)
            low = middle;
        else
            high = middle;
    }
    return high;
}

double oracle_first_contact(soup level, const jib_sweep *sweep, double radius) {
    double first = INFINITY;
    for (size_t i = 0; i < level.triangle_count; i++)
        first = fmin(first, contact_with(level.corners + 3 * i, sweep, radius));
    return first;
}
