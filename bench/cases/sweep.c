/* Sphere sweeps as a camera makes them, on every level. */
#include "cases/mesh.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>

static const sweep_case cases[] = {
    {"sweep", BEST_SWEEPER, JIB_ISA_BEST, 4, MAX_SWEEPS, 1},
    {"sweep-sse2", BEST_SWEEPER, JIB_ISA_SSE2, 4, MAX_SWEEPS, 1},
    {"sweep-short", BEST_SWEEPER, JIB_ISA_BEST, 0.05f, MAX_SWEEPS, 1},
    {"sweep-orbit", BEST_SWEEPER, JIB_ISA_BEST, 4, MAX_SWEEPS, 32},
    {"sweep-bullet", &collider_bullet, JIB_ISA_BEST, 4, MAX_SWEEPS / 2, 1},
};

typedef struct job {
    const collider *collider;
    void *mesh;
    const jib_sweep *sweeps;
    size_t count;
    float distances[MAX_SWEEPS];
} job;

static void run_job(void *context) {
    job *j = context;
    j->collider->sweep(j->mesh, j->sweeps, j->count, j->distances);
}

/* Grazes may differ by any amount, since Jib has a skin and the peers round their triangles. */
static void check_answers(bench *b, const char *level, const job *ours, const job *theirs) {
    size_t differ = 0;
    for (size_t i = 0; i < ours->count; i++)
        differ += !(fabsf(ours->distances[i] - theirs->distances[i]) <= 0.01f);
    if (differ > ours->count / 100)
        bench_fail(b, "%s: %zu of %zu sweeps differ from %s's by over 1 cm", level, differ,
                   ours->count, theirs->collider->name);
}

bench_row race_sweeps(bench *b, const sweep_case *c, const bench_level *level) {
    jib_sweep *sweeps = level_arms(level, c->count, c->frames);
    for (size_t i = 0; i < c->count; i++) sweeps[i].distance = c->distance;
    jib_mesh_def def = level_mesh_def(level);
    def.isa = c->isa;
    job ours = {&collider_jib, collider_jib.create(&def), sweeps, c->count, {0}};
    job theirs = {c->peer, c->peer->create(&def), sweeps, c->count, {0}};
    runner runners[] = {{run_job, &ours, 0}, {run_job, &theirs, 0}};
    bench_race(b, runners, COUNT_OF(runners));
    check_answers(b, level->name, &ours, &theirs);
    collider_jib.destroy(ours.mesh);
    c->peer->destroy(theirs.mesh);
    free(sweeps);
    return (bench_row){.name = c->name,
                       .input = level->name,
                       .peer = c->peer->name,
                       .peer_settings = c->peer->settings,
                       .item = "sweep",
                       .seconds = runners[0].seconds / (double)c->count,
                       .peer_seconds = runners[1].seconds / (double)c->count};
}

void bench_sweeps(bench *b) {
    const bench_level *levels;
    size_t count = bench_levels(b, &levels);
    for (const sweep_case *c = cases; c < cases + COUNT_OF(cases); c++) {
        if (!bench_wants(b, c->name) || !jib_isa_available(c->isa)) continue;
        bench_row rows[MAX_LEVELS];
        for (size_t i = 0; i < count; i++) rows[i] = race_sweeps(b, c, &levels[i]);
        bench_report_inputs(b, rows, count);
    }
}
