#include "collision/contact.h"

#include <jib/world.h>

/* The share of a sphere's radius that nothing may enter. */
#define CORE (1 - (double)JIB_SKIN)

/* Seen from the sweep's start. */
typedef struct triangle {
    double3 corners[3];
    double3 edges[3]; /* From each corner to the next. */
    double3 normal;   /* By the winding, at any length. */
    double scale;     /* The normal's length; 0 for a sliver, which is only its edges. */
    double height;    /* Of the start above the plane, times `scale`. */
} triangle;

typedef struct contact {
    double at;    /* Along the sweep; INFINITY for none. */
    double3 away; /* From the triangle's nearest point to the centre. */
} contact;

static inline void load_triangle(triangle *t, const float *p, size_t stride, double3 from) {
    double3 a = {p[0], p[stride], p[2 * stride]};
    double3 b = {p[3 * stride], p[4 * stride], p[5 * stride]};
    double3 c = {p[6 * stride], p[7 * stride], p[8 * stride]};
    t->corners[0] = d3_sub(a, from);
    t->corners[1] = d3_sub(b, from);
    t->corners[2] = d3_sub(c, from);
    t->edges[0] = d3_sub(b, a);
    t->edges[1] = d3_sub(c, b);
    t->edges[2] = d3_sub(a, c);
    t->normal = d3_cross(t->edges[0], t->edges[1]);
    double squared = d3_dot(t->normal, t->normal);
    double sides = d3_dot(t->edges[0], t->edges[0]) + d3_dot(t->edges[1], t->edges[1]);
    t->scale = squared > 1e-22 * sides * sides ? sqrt(squared) : 0;
    t->height = t->scale > 0 ? -d3_dot(t->normal, t->corners[0]) : 0;
}

static inline bool is_beyond_edge(const triangle *t, int i, double3 point) {
    return d3_dot(d3_cross(t->edges[i], d3_sub(point, t->corners[i])), t->normal) < 0;
}

/* A bit for each edge that `point` is outside; none means that it is over the face. */
static inline unsigned edges_facing(const triangle *t, double3 point) {
    if (t->scale == 0) return 7;
    return is_beyond_edge(t, 0, point) + 2u * is_beyond_edge(t, 1, point) +
           4u * is_beyond_edge(t, 2, point);
}

/* To `point` from the nearest point of an edge. */
static inline double3 away_from_edge(double3 corner, double3 edge, double3 point) {
    double3 offset = d3_sub(point, corner);
    double along = d3_dot(offset, edge), squared = d3_dot(edge, edge);
    double share = along <= 0 ? 0 : along >= squared ? 1 : along / squared;
    return d3_add_scaled(offset, edge, -share);
}

/* To the start from the triangle's nearest point. */
static double3 away_from_triangle(const triangle *t) {
    const double3 start = {0, 0, 0};
    unsigned facing = edges_facing(t, start);
    if (!facing) return d3_scale(t->normal, t->height / (t->scale * t->scale));
    double3 nearest = {INFINITY, 0, 0};
    for (int i = 0; i < 3; i++) {
        if (!(facing >> i & 1)) continue;
        double3 away = away_from_edge(t->corners[i], t->edges[i], start);
        if (d3_dot(away, away) < d3_dot(nearest, nearest)) nearest = away;
    }
    return nearest;
}

/* When a ray that starts outside a ball enters it. */
static inline double enter_ball(double3 centre, double3 direction, double radius) {
    double3 miss = d3_cross(centre, direction);
    double along = d3_dot(centre, direction), room = radius * radius - d3_dot(miss, miss);
    return along > 0 && room >= 0 ? along - sqrt(room) : INFINITY;
}

/* The same for the capsule round an edge. Where the ray enters the endless cylinder says which
 * end, if any, it can still meet, so one test covers the edge and both its corners. */
static inline double enter_capsule(double3 corner, double3 edge, double3 direction, double radius) {
    double squared = d3_dot(edge, edge);
    double3 offset = d3_cross(corner, edge), drift = d3_cross(direction, edge);
    double outside = d3_dot(offset, offset) - radius * radius * squared;
    double at = 0;
    if (outside > 0) {
        double closing = d3_dot(offset, drift), miss = d3_dot(corner, drift);
        double room = squared * (radius * radius * d3_dot(drift, drift) - miss * miss);
        if (closing <= 0 || room < 0) return INFINITY;
        at = outside / (closing + sqrt(room));
    }
    double along = at * d3_dot(direction, edge) - d3_dot(corner, edge);
    if (along > 0 && along < squared) return at;
    return enter_ball(along <= 0 ? corner : d3_add_scaled(corner, edge, 1), direction, radius);
}

/* Where a sphere that starts clear of the triangle first meets it, if that is within `reach`. */
static contact first_contact(const triangle *t, double3 direction, double radius, double reach) {
    contact first = {.at = INFINITY};
    double side = copysign(1, t->height), gap = fabs(t->height) - radius * t->scale, at_plane = 0;
    if (gap > 0) {
        double closing = -side * d3_dot(t->normal, direction);
        if (gap > closing * reach) return first;
        at_plane = gap / closing;
    }
    unsigned facing = edges_facing(t, d3_scale(direction, at_plane));
    if (!facing) return (contact){at_plane, d3_scale(t->normal, side * radius / t->scale)};
    for (int i = 0; i < 3; i++) {
        if (!(facing >> i & 1)) continue;
        double at = enter_capsule(t->corners[i], t->edges[i], direction, radius);
        if (at > reach) continue;
        first = (contact){at, away_from_edge(t->corners[i], t->edges[i], d3_scale(direction, at))};
        reach = at;
    }
    return first;
}

/* A contact stops the sphere only if it is heading for the sphere's core. Looking one radius past
 * the sweep's end stops even the shortest step into a surface, and leaves the skin for sliding. */
static bool stops(const contact_search *s, const triangle *t, contact c) {
    double closing = -d3_dot(c.away, s->direction), core = s->radius * CORE;
    if (closing <= 0) return false;
    if (d3_dot(c.away, c.away) - closing * closing < core * core) return true;
    return first_contact(t, s->direction, core, s->distance + s->radius).at < INFINITY;
}

static void record(contact_search *s, contact c) {
    s->found = true;
    s->reach = c.at > 0 ? c.at : 0; /* Rounding below 0 would hide an overlap still to come. */
    s->away = c.away;
}

/* For a centre that is on the triangle itself: against the sweep, or else off a sliver's side. */
static double3 any_way_out(const triangle *t, double3 direction) {
    if (t->scale > 0) return d3_scale(t->normal, d3_dot(t->normal, direction) > 0 ? -1 : 1);
    for (int i = 0; i < 2; i++)
        if (d3_dot(t->edges[i], t->edges[i]) > 0) return d3_across(t->edges[i]);
    return d3_scale(direction, -1);
}

static void record_overlap(contact_search *s, const triangle *t, double3 away) {
    double gap = sqrt(d3_dot(away, away));
    if (s->radius - gap <= s->depth) return;
    s->depth = s->radius - gap;
    record(s, (contact){0, gap > 1e-9 * s->radius ? away : any_way_out(t, s->direction)});
}

static void offer_to_sphere(contact_search *s, const triangle *t) {
    contact c = {.at = INFINITY};
    if (fabs(t->height) <= s->radius * t->scale) {
        double3 away = away_from_triangle(t);
        double squared = d3_dot(away, away), core = s->radius * CORE;
        if (squared < core * core) record_overlap(s, t, away);
        if (squared <= s->radius * s->radius) c = (contact){0, away};
    }
    if (s->depth > 0 || s->distance == 0) return;
    if (c.at > 0) c = first_contact(t, s->direction, s->radius, s->reach);
    if (c.at <= s->reach && stops(s, t, c)) record(s, c);
}

static bool straddles_zero(const double v[3]) {
    return (v[0] <= 0 || v[1] <= 0 || v[2] <= 0) && (v[0] >= 0 || v[1] >= 0 || v[2] >= 0);
}

static bool same_sign(const double v[3]) {
    return (v[0] <= 0 && v[1] <= 0 && v[2] <= 0) || (v[0] >= 0 && v[1] >= 0 && v[2] >= 0);
}

/* Looks along the ray, so that neighbours agree about every corner and edge that they share (Woop,
 * Benthin and Wald, "Watertight Ray/Triangle Intersection", 2013). */
static void offer_to_ray(contact_search *s, const triangle *t) {
    double3 right = d3_across(s->direction), up = d3_cross(s->direction, right);
    double x[3], y[3], weights[3];
    for (int i = 0; i < 3; i++) {
        x[i] = d3_dot(t->corners[i], right);
        y[i] = d3_dot(t->corners[i], up);
    }
    if (!straddles_zero(x) || !straddles_zero(y)) return;
    double sum = 0, at = 0;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3, k = (i + 2) % 3;
        weights[i] = x[j] * y[k] - y[j] * x[k];
        sum += weights[i];
        at += weights[i] * d3_dot(t->corners[i], s->direction);
    }
    bool starts_on_plane = t->scale > 0 && t->height == 0;
    if (sum == 0 || !same_sign(weights) || starts_on_plane) return;
    at /= sum;
    if (at > 0 && at <= s->reach) record(s, (contact){at, any_way_out(t, s->direction)});
}

void jib_contact_offer(contact_search *search, const float *coordinates, size_t stride) {
    triangle t;
    load_triangle(&t, coordinates, stride, search->from);
    if (search->radius > 0)
        offer_to_sphere(search, &t);
    else
        offer_to_ray(search, &t);
}
