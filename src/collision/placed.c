/* Takes a sweep into each placed mesh's own space, and keeps the hit that counts. */
#include <jib/placed.h>

#include "collision/mesh_data.h"

/* In doubles: a float's rounding would show at the far end of a large mesh. */
typedef struct turn {
    double3 axis;
    double w, twice_over_norm;
    bool none;
} turn;

static bool is_unturned(jib_quat q) {
    return q.x == 0 && q.y == 0 && q.z == 0 && isfinite(q.w);
}

static turn turn_of(jib_quat q) {
    if (is_unturned(q)) return (turn){.none = true};
    double3 axis = {q.x, q.y, q.z};
    return (turn){axis, q.w, 2 / (d3_dot(axis, axis) + (double)q.w * q.w), false};
}

static turn turn_back(turn t) {
    t.w = -t.w;
    return t;
}

static inline double3 turned(turn t, double3 v) {
    if (t.none) return v;
    double3 across = d3_scale(d3_cross(t.axis, v), t.twice_over_norm);
    return d3_add_scaled(d3_add_scaled(v, across, t.w), d3_cross(t.axis, across), 1);
}

static double3 widened(jib_vec3 v) {
    return (double3){v.x, v.y, v.z};
}

static double3 unit_or_zero(double3 v) {
    double length = sqrt(d3_dot(v, v));
    return length > 0 && isfinite(length) ? d3_scale(v, 1 / length) : (double3){0, 0, 0};
}

/* The part of a sweep that could still give a better hit. */
typedef struct stretch {
    double3 from, direction;
    double length, radius;
} stretch;

/* Whether it comes near a ball that is given in the item's scale, from the item's position. False
 * for a NaN. */
static inline bool nears_ball(const stretch *path, const jib_placed_mesh *item, double3 centre,
                              double radius) {
    double3 offset = d3_add_scaled(d3_sub(item->position, path->from), centre, item->scale);
    double along = d3_dot(offset, path->direction);
    along = along < path->length ? along : path->length;
    along = (along + fabs(along)) / 2; /* At least 0, with no branch to guess wrong. */
    double3 gap = d3_add_scaled(offset, path->direction, -along);
    const double slack = 1.001;
    double reach = (radius * item->scale + path->radius) * slack;
    return d3_dot(gap, gap) <= reach * reach;
}

/* Most items miss a ball that holds the mesh at every rotation, and so are never turned. */
static inline bool may_touch(const stretch *path, const jib_placed_mesh *item) {
    const jib_mesh *mesh = item->mesh;
    return nears_ball(path, item, (double3){0, 0, 0}, mesh->turning_radius) &&
           nears_ball(path, item, turned(turn_of(item->rotation), mesh->middle), mesh->radius);
}

static bool sweep_item(const jib_placed_mesh *item, const jib_sweep *sweep, jib_hit *hit) {
    turn rotation = turn_of(item->rotation);
    turn back = turn_back(rotation);
    jib_sweep local = {
        .from = d3_scale(turned(back, d3_sub(sweep->from, item->position)), 1.0 / item->scale),
        .direction = d3_round(turned(back, widened(sweep->direction))),
        .distance = sweep->distance / item->scale,
        .radius = sweep->radius / item->scale,
        .layers = JIB_LAYER_SOLID};
    if (!jib_mesh_sweep(item->mesh, &local, hit)) return false;
    *hit = (jib_hit){.distance = fminf(hit->distance * item->scale, sweep->distance),
                     .normal = d3_round(turned(rotation, widened(hit->normal))),
                     .depth = hit->depth * item->scale,
                     .id = item->id,
                     .layers = item->layers};
    return true;
}

static bool counts(const jib_placed_mesh *item, const jib_sweep *sweep) {
    return (item->layers & sweep->layers) && (!sweep->ignore || item->id != sweep->ignore) &&
           item->mesh && item->scale > 0 && isfinite(item->scale);
}

static bool outranks(const jib_hit *a, const jib_hit *b) {
    return a->depth != b->depth ? a->depth > b->depth : a->distance < b->distance;
}

bool jib_placed_sweep(const jib_placed_set *set, const jib_sweep *sweep, jib_hit *hit) {
    stretch path = {sweep->from, unit_or_zero(widened(sweep->direction)), sweep->distance,
                    sweep->radius};
    bool stopped = false;
    for (size_t i = 0; set && i < set->count; i++) {
        const jib_placed_mesh *item = &set->items[i];
        jib_hit met;
        if (!counts(item, sweep) || !may_touch(&path, item) || !sweep_item(item, sweep, &met) ||
            (stopped && !outranks(&met, hit)))
            continue;
        *hit = met;
        path.length = met.distance;
        stopped = true;
    }
    return stopped;
}

jib_placed_mesh jib_placed_mesh_of(const jib_mesh *mesh) {
    return (jib_placed_mesh){.mesh = mesh, .rotation.w = 1, .scale = 1, .layers = JIB_LAYER_SOLID};
}

static bool sweep_set(const void *context, const jib_sweep *sweep, jib_hit *hit) {
    return jib_placed_sweep(context, sweep, hit);
}

jib_world jib_placed_world(const jib_placed_set *set) {
    return (jib_world){set ? sweep_set : NULL, set};
}
