/* Takes a sweep into each placed mesh's own space, and keeps the hit that counts. */
#include <jib/placed.h>

#include "collision/mesh_data.h"

/* In doubles: a float's rounding would show at the far end of a large mesh. */
typedef struct turn {
    double3 axis;
    double w, twice_over_norm;
} turn;

static turn turn_of(jib_quat q) {
    double3 axis = {q.x, q.y, q.z};
    double norm = d3_dot(axis, axis) + (double)q.w * q.w;
    return (turn){axis, q.w, norm == 0 ? 0 : 2 / norm};
}

static turn turn_back(turn t) {
    t.w = -t.w;
    return t;
}

static double3 turned(turn t, double3 v) {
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

/* Whether it comes near the ball round the mesh's box. False for a NaN. */
static bool may_touch(const stretch *path, const jib_placed_mesh *item, turn rotation) {
    const jib_mesh_info *box = &item->mesh->info;
    double3 half = d3_scale(d3_sub(box->max, box->min), 0.5);
    double3 middle = turned(rotation, d3_add_scaled(box->min, half, 1));
    double3 offset = d3_add_scaled(d3_sub(item->position, path->from), middle, item->scale);
    double along = d3_dot(offset, path->direction);
    along = along < 0 ? 0 : along < path->length ? along : path->length;
    double3 gap = d3_add_scaled(offset, path->direction, -along);
    const double slack = 1.001;
    double reach = (sqrt(d3_dot(half, half)) * item->scale + path->radius) * slack;
    return d3_dot(gap, gap) <= reach * reach;
}

static bool sweep_item(const jib_placed_mesh *item, turn rotation, const jib_sweep *sweep,
                       jib_hit *hit) {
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
        if (!counts(item, sweep)) continue;
        turn rotation = turn_of(item->rotation);
        jib_hit met;
        if (!may_touch(&path, item, rotation) || !sweep_item(item, rotation, sweep, &met) ||
            (stopped && !outranks(&met, hit)))
            continue;
        *hit = met;
        path.length = met.distance;
        stopped = true;
    }
    return stopped;
}

jib_placed_mesh jib_place_mesh(const jib_mesh *mesh) {
    return (jib_placed_mesh){.mesh = mesh, .rotation.w = 1, .scale = 1, .layers = JIB_LAYER_SOLID};
}

static bool sweep_set(const void *context, const jib_sweep *sweep, jib_hit *hit) {
    return jib_placed_sweep(context, sweep, hit);
}

jib_world jib_placed_world(const jib_placed_set *set) {
    return (jib_world){set ? sweep_set : NULL, set};
}
