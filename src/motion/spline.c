/* Centripetal Catmull-Rom (Yuksel, Schaefer and Keyser, 2011), with lengths by quadrature. */
#include "motion/spline.h"

#include "maths/error.h"
#include "maths/vector.h"

enum {
    PROBES = 8
}; /* Along each span, to start a search for the nearest point from. */

#define REPEAT 1e-5f /* A chord below this share of its neighbour is a repeated point. */
#define CLEARLY_NEARER 1.5f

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
    if (index >= span_count(rail)) return v3(0, 0, 0);
    size_t next = index + 1 < rail->count ? index + 1 : 0;
    return pos_sub(rail->points[next].position, rail->points[index].position);
}

/* The first chord that has a length, going on from `index` by `way`, which is 1 or one less than
 * the count. People often repeat a point, above all the first at the end of a loop. */
static jib_vec3 next_chord(const jib_rail *rail, size_t index, size_t way, float least) {
    for (size_t i = 0; i < rail->count && least > 0; i++) {
        index = (index + way) % rail->count;
        if (index >= span_count(rail)) break;
        jib_vec3 next = chord(rail, index);
        if (v3_length(next) > least) return next;
    }
    return v3(0, 0, 0);
}

static span span_at(const jib_rail *rail, size_t index) {
    jib_vec3 whole = chord(rail, index);
    float knot = sqrtf(v3_length(whole)), least = v3_length(whole) * REPEAT;
    jib_vec3 leaving =
        v3_scale(tangent(next_chord(rail, index, rail->count - 1, least), whole), knot);
    jib_vec3 arriving = v3_scale(tangent(whole, next_chord(rail, index, 1, least)), knot);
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

/* The span at `distance`. Unless the rail has no length, it is never one between repeated points.
 */
static size_t span_holding(const jib_rail *rail, double distance) {
    size_t first = 0;
    for (size_t end = span_count(rail); end > first + 1;) {
        size_t middle = first + (end - first) / 2;
        double start = rail->points[middle].distance;
        *(start < distance || start == 0 ? &first : &end) = middle;
    }
    return first;
}

jib_pos jib_rail_at(const jib_rail *rail, double distance, jib_vec3 *direction) {
    if (rail->closed) distance -= floor(distance / rail->length) * rail->length;
    distance = distance > 0 ? fmin(distance, rail->length) : 0;
    size_t first = span_holding(rail, distance);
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

typedef struct approach {
    double distance; /* Along the rail. */
    float gap;
} approach;

static approach approach_of(const jib_rail *rail, size_t index, jib_pos point) {
    span s = span_at(rail, index);
    jib_vec3 from_start = pos_sub(point, s.start);
    float t = nearest_parameter(&s, from_start);
    return (approach){rail->points[index].distance + length_to(&s, t),
                      v3_length(v3_sub(offset_at(&s, t), from_start))};
}

static approach nearest_of_all(const jib_rail *rail, jib_pos point) {
    jib_pos local = {point.x - rail->origin.x, point.y - rail->origin.y, point.z - rail->origin.z};
    float bound = INFINITY;
    for (size_t i = 0; i < rail->count; i++)
        bound = minf(bound, v3_length(pos_sub(local, rail->points[i].position)));

    /* No part of a span is farther from its start than it is long, which rules most of them out. */
    approach best = {0, INFINITY};
    for (size_t i = 0; i < span_count(rail); i++) {
        float from_start = v3_length(pos_sub(local, rail->points[i].position));
        if (from_start - span_length(rail, i) > minf(bound, best.gap)) continue;
        approach next = approach_of(rail, i, point);
        if (next.gap < best.gap) best = next;
    }
    return best;
}

double jib_rail_nearest(const jib_rail *rail, jib_pos point) {
    return nearest_of_all(rail, point).distance;
}

/* Goes from span to span by `way`, as next_chord does, for as long as that comes nearer. */
static approach downhill(const jib_rail *rail, size_t index, size_t way, jib_pos point) {
    approach best = approach_of(rail, index, point);
    for (size_t i = 1; i < rail->count; i++) {
        index = (index + way) % rail->count;
        if (index >= span_count(rail)) break;
        if (span_length(rail, index) <= best.gap * REPEAT) continue;
        approach next = approach_of(rail, index, point);
        if (!(next.gap < best.gap)) break;
        best = next;
    }
    return best;
}

double jib_rail_nearest_from(const jib_rail *rail, jib_pos point, double before) {
    approach best = nearest_of_all(rail, point);
    size_t index = span_holding(rail, before);
    if (index == span_holding(rail, best.distance)) return best.distance;
    approach on = downhill(rail, index, 1, point),
             back = downhill(rail, index, rail->count - 1, point),
             local = on.gap < back.gap ? on : back;
    return local.gap <= best.gap * CLEARLY_NEARER ? local.distance : best.distance;
}
