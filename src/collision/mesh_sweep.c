/* Turns a game's sweep into a search of the mesh, and its answer into a hit. */
#include "collision/mesh_data.h"

#include <float.h>

/* Past this, from the mesh's origin, the walk's floats could overflow. */
#define MAX_SPAN 1e12

static bool begin_search(const jib_mesh *mesh, const jib_sweep *sweep, contact_search *search) {
    double3 from = d3_sub(sweep->from, mesh->origin);
    double span = fabs(from.x) + fabs(from.y) + fabs(from.z) + sweep->radius;
    if (!(span <= MAX_SPAN && sweep->radius >= 0 && sweep->distance >= 0)) return false;

    double3 direction = {sweep->direction.x, sweep->direction.y, sweep->direction.z};
    double squared = d3_dot(direction, direction), distance = sweep->distance;
    if (fabs(squared - 1) < 1e-5) { /* One Newton step makes a float's unit length a double's. */
        direction = d3_scale(direction, 1.5 - 0.5 * squared);
    } else if (squared > 0 && squared <= DBL_MAX) {
        direction = d3_scale(direction, 1 / sqrt(squared));
    } else if (squared == 0 || distance == 0) {
        direction = (double3){0, 0, 1};
        distance = 0;
    } else {
        return false;
    }
    double past_everything = 2 * (span + mesh->extent);
    search->from = from;
    search->direction = direction;
    search->distance = search->reach = distance < past_everything ? distance : past_everything;
    search->radius = sweep->radius;
    search->depth = 0;
    search->found = false;
    return true;
}

bool jib_mesh_sweep(const jib_mesh *mesh, const jib_sweep *sweep, jib_hit *hit) {
    contact_search search;
    if (!mesh || !(sweep->layers & JIB_LAYER_SOLID) || !begin_search(mesh, sweep, &search))
        return false;
    mesh->walk(&mesh->tree, &search);
    if (!search.found) return false;
    double3 normal = d3_scale(search.away, 1 / sqrt(d3_dot(search.away, search.away)));
    *hit = (jib_hit){.distance = (float)search.reach,
                     .normal = d3_round(normal),
                     .depth = (float)search.depth,
                     .layers = JIB_LAYER_SOLID};
    return true;
}

static bool sweep_world(const void *context, const jib_sweep *sweep, jib_hit *hit) {
    return jib_mesh_sweep(context, sweep, hit);
}

jib_world jib_mesh_world(const jib_mesh *mesh) {
    return (jib_world){mesh ? sweep_world : NULL, mesh};
}
