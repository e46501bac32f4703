/* Jib's mesh against a peer's on one level. */
#pragma once
#include "collider.h"
#include "levels.h"

enum {
    MAX_SWEEPS = 16384 /* Too many for a branch predictor to learn. */
};

typedef struct build_case {
    const char *name;
    const collider *peer;
} build_case;

typedef struct sweep_case {
    const char *name;
    const collider *peer;
    jib_isa isa;
    float distance;
    size_t count, frames; /* As level_arms takes them. */
} sweep_case;

bench_row race_builds(bench *b, const build_case *c, const bench_level *level);
bench_row race_sweeps(bench *b, const sweep_case *c, const bench_level *level);
