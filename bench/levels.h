/* The levels that cases run on, and a camera's sweeps in them. */
#pragma once
#include "bench.h"
#include "model/geometry.h"

#include <jib/mesh.h>

enum {
    MAX_LEVELS = 8
};

/* In metres, with Y up. */
typedef struct bench_level {
    const char *name;
    model_geometry geometry;
    const char *file; /* With `scale`, what the program needs to load it. */
    float scale;
} bench_level;

/* The built-in level, then those in ../shared/models that exist. They are loaded once, and kept. */
size_t bench_levels(bench *b, const bench_level **levels);

/* The shared one with most triangles, or else the built-in one. */
const bench_level *bench_largest_level(bench *b);

jib_mesh_def level_mesh_def(const bench_level *level);

/* Seeded arms of 4 m, from heads that stand in the clear on the level's floors. Each head has
 * `frames` of them in a row, turning by two degrees a frame. Free them. */
jib_sweep *level_arms(const bench_level *level, size_t count, size_t frames);
