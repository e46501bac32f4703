/* Centripetal Catmull-Rom (Yuksel, Schaefer and Keyser, 2011), with lengths by quadrature. */
#include <jib/rail.h>

#include "maths/error.h"
#include "maths/vector.h"

enum {
    PROBES = 8
}; /* Along each span, to start a search for the nearest point from. */

/* The cubic start + a t + b t^2 + c t^3, for t from 0 to 1. */
typedef struct span {
    jib_pos start;
    jib_vec3 a, b, c;
} span;

static size_t span_count(const jib_rail *rail) {
    return rail->closed ? rail->count : rail->count - 1;
}

/* The velocity at the point between the chords `in` and `out`, for each unit of knot. */
static jib_vec3 tangent(jib_vec3 in, jib_vec3 out) {
    float before = sqrtf(v3_length(in)), after = sqrtf(v3_length(out));
    if (before < 1e-9f) return after < 1e-9f ? out : v3_scale(out, 1 / after);
    if (after < 1e-9f) return v3_scale(in, 1 / before);
    return v3_lerp(v3_scale(in, 1 / before), v3_scale(out, 1 / after), before / (before + after));
}

/* From point `index` to the next; nothing, past the ends of an open rail. */
static jib_vec3 chord(const jib_rail *rail, size_t index) {
    if (index >= rail->count) index -= rail->count;
    if (index >= span_count(rail)) return v3(0, 0, 0);
    size_t next = index + 1 < rail->count ? index + 1 : 0;
    return pos_sub(rail->points[next].position, rail->points[index].position);
}

static span span_at(const jib_rail *rail, size_t index) {
    jib_vec3 whole = chord(rail, index);
    float knot = sqrtf(v3_length(whole));
    jib_vec3 leaving = v3_scale(tangent(chord(rail, index + rail->count - 1), whole), knot);
    jib_vec3 arriving = v3_scale(tangent(whole, chord(rail, index + 1)), knot);
    jib_vec3 c = v3_add_scaled(v3_add(leaving, arriving), whole, -2);
    return (span){pos_shift(rail->points[index].position, rail->origin), leaving,
                  v3_sub(v3_sub(whole, leaving), c), c};
}

static jib_vec3 offset_at(const span *s, float t) {
    return v3_scale(v3_add_scaled(s->a, v3_add_scaled(s->b, s->c, t), t), t);
}

static jib_vec3 velocity_at(const span *s, float t) {
    return v3_add_scaled(s->a, v3_add_scaled(v3_scale(s->b, 2), s->c, 3 * t), t);
}

/* Gauss-Legendre with three points, on each of four pieces. */
static float length_to(const span *s, float t) {
    float piece = t / 4, reach = piece * 0.38729833f, sum = 0;
    for (int i = 0; i < 4; i++) {
        float middle = piece * ((float)i + 0.5f);
        sum +=
            8 * v3_length(velocity_at(s, middle)) + 5 * (v3_length(velocity_at(s, middle - reach)) +
                                                         v3_length(velocity_at(s, middle + reach)));
    }
    return sum * piece / 18;
}

static float span_length(const jib_rail *rail, size_t index) {
    double end = index + 1 < rail->count ? rail->points[index + 1].distance : rail->length;
    return (float)(end - rail->points[index].distance);
}

bool jib_rail_init(jib_rail *rail, jib_rail_point *points, size_t count, bool closed,
                   jib_error *error) {
    if (!points || count == 0) return jib_fail(error, "a rail needs at least one point");
    for (size_t i = 0; i < count; i++)
        if (!pos_within(points[i].position, 1e15))
            return jib_fail(
                error, "rail point %lu is (%g, %g, %g), but must be within 1e15 of the origin",
                (unsigned long)i, points[i].position.x, points[i].position.y, points[i].position.z);
    *rail = (jib_rail){.points = points, .count = count, .closed = closed};
    for (size_t i = 0; i < count; i++) {
        span s = span_at(rail, i);
        points[i].distance = rail->length;
        rail->length += length_to(&s, 1);
    }
    return true;
}

/* Newton's method, kept within a bracket, since the speed is 0 where a rail doubles back. */
static float parameter_at(const span *s, float distance, float length) {
    float low = 0, high = 1, t = length > 0 ? clampf(distance / length, 0, 1) : 0;
    for (int i = 0; i < 16; i++) {
        float over = length_to(s, t) - distance;
        if (fabsf(over) <= length * 5e-7f) break;
        *(over > 0 ? &high : &low) = t;
        t -= over / maxf(v3_length(velocity_at(s, t)), 1e-20f);
        if (!(t > low && t < high)) t = (low + high) / 2;
    }
    return t;
}

jib_pos jib_rail_at(const jib_rail *rail, double distance, jib_vec3 *direction) {
    if (rail->closed) distance -= floor(distance / rail->length) * rail->length;
    distance = distance > 0 ? fmin(distance, rail->length) : 0;
    size_t first = 0;
    for (size_t end = span_count(rail); end > first + 1;) {
        size_t middle = first + (end - first) / 2;
        *(rail->points[middle].distance < distance ? &first : &end) = middle;
    }
    span s = span_at(rail, first);
    float t = parameter_at(&s, (float)(distance - rail->points[first].distance),
                           span_length(rail, first));
    if (direction) *direction = v3_unit_or(velocity_at(&s, t), v3(0, 0, 0));
    return pos_add(s.start, offset_at(&s, t));
}

/* `point` is from the span's start. The best probe is refined by bisecting on the slope. */
static float nearest_parameter(const span *s, jib_vec3 point) {
    float t = 0, least = INFINITY;
    for (int i = 0; i <= PROBES; i++) {
        float gap = v3_length(v3_sub(offset_at(s, (float)i / PROBES), point));
        if (gap < least) t = (float)i / PROBES;
        least = minf(least, gap);
    }
    float low = maxf(t - 1.0f / PROBES, 0), high = minf(t + 1.0f / PROBES, 1);
    for (int i = 0; i < 20; i++) {
        t = (low + high) / 2;
        *(v3_dot(v3_sub(offset_at(s, t), point), velocity_at(s, t)) > 0 ? &high : &low) = t;
    }
    return t;
}

double jib_rail_nearest(const jib_rail *rail, jib_pos point) {
    jib_pos local = {point.x - rail->origin.x, point.y - rail->origin.y, point.z - rail->origin.z};
    float bound = INFINITY, least = INFINITY;
    for (size_t i = 0; i < rail->count; i++)
        bound = minf(bound, v3_length(pos_sub(local, rail->points[i].position)));

    /* No part of a span is farther from its start than it is long, which rules most of them out. */
    double nearest = 0;
    for (size_t i = 0; i < span_count(rail); i++) {
        jib_vec3 from_start = pos_sub(local, rail->points[i].position);
        if (v3_length(from_start) - span_length(rail, i) > minf(bound, least)) continue;
        span s = span_at(rail, i);
        float t = nearest_parameter(&s, from_start),
              gap = v3_length(v3_sub(offset_at(&s, t), from_start));
        if (gap < least) nearest = rail->points[i].distance + length_to(&s, t);
        least = minf(least, gap);
    }
    return nearest;
}
