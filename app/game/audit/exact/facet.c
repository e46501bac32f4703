#include "game/audit/exact/facet.h"

static const double never = INFINITY;

facet facet_of(const model_geometry *geometry, size_t index) {
    facet made;
    for (size_t i = 0; i < 3; i++) {
        const float *xyz = geometry->positions + 3 * (size_t)geometry->indices[3 * index + i];
        made.corners[i] = (point){xyz[0], xyz[1], xyz[2]};
    }
    return made;
}

point facet_normal(const facet *self) {
    const point *corners = self->corners;
    return cross(minus(corners[1], corners[0]), minus(corners[2], corners[0]));
}

/* Whether the line through `on` along `way` passes within all three edges. Neighbours compute a
 * shared edge's volume from the same numbers, so no line slips between them. */
static bool is_pierced(const facet *self, point on, point way) {
    point a = minus(self->corners[0], on), b = minus(self->corners[1], on);
    point c = minus(self->corners[2], on);
    double u = dot(way, cross(a, b)), v = dot(way, cross(b, c)), w = dot(way, cross(c, a));
    return (u >= 0 && v >= 0 && w >= 0) || (u <= 0 && v <= 0 && w <= 0);
}

point nearest_on_segment(point start, point end, point to) {
    point edge = minus(end, start);
    double along = dot(minus(to, start), edge), whole = dot(edge, edge);
    if (along <= 0) return start;
    return along >= whole ? end : plus(start, times(edge, along / whole));
}

point facet_nearest(const facet *self, point to) {
    point normal = facet_normal(self), best = self->corners[0];
    double size = dot(normal, normal), least = never;
    if (size > 0 && is_pierced(self, to, normal))
        return minus(to, times(normal, dot(minus(to, best), normal) / size));
    for (int i = 0; i < 3; i++) {
        point found = nearest_on_segment(self->corners[i], self->corners[(i + 1) % 3], to);
        double gap = dot(minus(found, to), minus(found, to));
        if (gap >= least) continue;
        best = found;
        least = gap;
    }
    return best;
}

double facet_stops_point(const facet *self, point from, point motion) {
    point normal = facet_normal(self);
    double share = dot(minus(self->corners[0], from), normal) / dot(motion, normal);
    return share >= 0 && share < 1 && is_pierced(self, from, motion) ? share : never;
}

/* When `offset`, changing by `motion`, first shrinks to `radius`. */
static double time_to_close(point offset, point motion, double radius) {
    double closing = -dot(offset, motion), gap = dot(offset, offset) - radius * radius;
    double discriminant = closing * closing - dot(motion, motion) * gap;
    return closing > 0 && gap >= 0 && discriminant > 0 ? gap / (closing + sqrt(discriminant))
                                                       : never;
}

/* The edge's first corner, or its length seen end on. */
static double edge_stops_ball(point start, point end, point from, point motion, double radius) {
    point offset = minus(from, start), edge = minus(end, start);
    double at_corner = time_to_close(offset, motion, radius), whole = dot(edge, edge);
    double along = dot(offset, edge) / whole, advance = dot(motion, edge) / whole;
    double at_side = time_to_close(minus(offset, times(edge, along)),
                                   minus(motion, times(edge, advance)), radius);
    along += advance * at_side;
    return at_side < at_corner && along >= 0 && along <= 1 ? at_side : at_corner;
}

double facet_stops_ball(const facet *self, point from, point motion, double radius,
                        bool *touching) {
    point normal = unit(facet_normal(self));
    double height = dot(minus(from, self->corners[0]), normal);
    double descent = dot(motion, normal) * (height < 0 ? 1 : -1), gap = fabs(height) - radius;
    if (gap >= 0) {
        if (descent <= gap) return never;
        if (is_pierced(self, plus(from, times(motion, gap / descent)), normal))
            return gap / descent;
    } else {
        point toward = minus(facet_nearest(self, from), from);
        if (dot(toward, toward) < radius * radius) {
            *touching = true;
            return dot(toward, motion) > 1e-9 ? 0 : never;
        }
    }
    double first = never;
    for (int i = 0; i < 3; i++) {
        double share =
            edge_stops_ball(self->corners[i], self->corners[(i + 1) % 3], from, motion, radius);
        if (share < first) first = share;
    }
    return first;
}

/* Whether the two sets of points fall apart when they are measured along `axis`. */
static bool separates(point axis, const point triangle[3], const point base[4]) {
    double low = 0, high = 0; /* The apex is the origin. */
    for (int i = 0; i < 4; i++) {
        double along = dot(axis, base[i]);
        low = along < low ? along : low;
        high = along > high ? along : high;
    }
    double a = dot(axis, triangle[0]), b = dot(axis, triangle[1]), c = dot(axis, triangle[2]);
    return (a < low && b < low && c < low) || (a > high && b > high && c > high);
}

/* By separating axes: each face's normal, and each pair of edges' cross product. */
bool facet_enters(const facet *self, const pyramid *space) {
    facet seen;
    for (int i = 0; i < 3; i++)
        seen.corners[i] = in_basis(&space->axes, minus(self->corners[i], space->eye));
    const point *triangle = seen.corners;
    double z = space->depth, x = z * space->slope_x, y = z * space->slope_y;
    const point edges[6] = {{x, y, z}, {-x, y, z}, {-x, -y, z}, {x, -y, z}, {1, 0, 0}, {0, 1, 0}};
    const point *base = edges;

    if (separates(facet_normal(&seen), triangle, base) ||
        separates((point){0, 0, 1}, triangle, base))
        return false;
    for (int i = 0; i < 4; i++)
        if (separates(cross(base[i], base[(i + 1) % 4]), triangle, base)) return false;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 6; j++)
            if (separates(cross(minus(triangle[(i + 1) % 3], triangle[i]), edges[j]), triangle,
                          base))
                return false;
    return true;
}
