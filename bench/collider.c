#include "collider.h"

static void *create(const jib_mesh_def *def) {
    return jib_mesh_create(def, NULL);
}

static void destroy(void *mesh) {
    jib_mesh_destroy(mesh);
}

static size_t bytes(const void *mesh) {
    return jib_mesh_describe(mesh).bytes;
}

static void sweep(const void *mesh, const jib_sweep *sweeps, size_t count, float *distances) {
    for (size_t i = 0; i < count; i++) {
        jib_hit hit;
        distances[i] = jib_mesh_sweep(mesh, &sweeps[i], &hit) ? hit.distance : sweeps[i].distance;
    }
}

const collider collider_jib = {"Jib", NULL, create, destroy, bytes, sweep};
