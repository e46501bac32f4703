/* Jib's mesh and its peers behind one interface. */
#pragma once
#include <jib/mesh.h>

JIB_BEGIN_C

typedef struct collider {
    const char *name, *settings;
    /* Takes packed, indexed triangles, and may borrow them. */
    void *(*create)(const jib_mesh_def *def);
    void (*destroy)(void *mesh);
    size_t (*bytes)(const void *mesh);
    /* Writes how far each sweep got. All of them have one radius. */
    void (*sweep)(const void *mesh, const jib_sweep *sweeps, size_t count, float *distances);
} collider;

extern const collider collider_jib, collider_bullet;

/* Jolt with the tree that sweeps fastest, and with the tree that builds fastest. */
extern const collider collider_jolt, collider_jolt_quick_build;

#ifdef BENCH_HAS_JOLT
#define BEST_SWEEPER (&collider_jolt)
#define BEST_BUILDER (&collider_jolt_quick_build)
#else
#define BEST_SWEEPER (&collider_bullet)
#define BEST_BUILDER (&collider_bullet)
#endif

JIB_END_C
