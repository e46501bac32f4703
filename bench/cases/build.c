/* Building a level's mesh from indexed triangles, and freeing it. */
#include "cases/mesh.h"
#include "support/memory.h"

static const build_case cases[] = {
    {"build", BEST_SWEEPER},
    {"build-hasty", BEST_BUILDER},
    {"build-bullet", &collider_bullet},
};

typedef struct job {
    const collider *collider;
    jib_mesh_def def;
    size_t bytes; /* 0 if it failed. */
} job;

static void run_job(void *context) {
    job *j = context;
    void *mesh = j->collider->create(&j->def);
    if (!mesh) return;
    j->bytes = j->collider->bytes(mesh);
    j->collider->destroy(mesh);
}

bench_row race_builds(bench *b, const build_case *c, const bench_level *level) {
    job ours = {&collider_jib, level_mesh_def(level), 0}, theirs = {c->peer, ours.def, 0};
    runner runners[] = {{run_job, &ours, 0}, {run_job, &theirs, 0}};
    bench_race(b, runners, COUNT_OF(runners));
    if (!ours.bytes || !theirs.bytes) bench_fail(b, "%s: a mesh could not be built", level->name);
    double triangles = (double)ours.def.triangle_count;
    return (bench_row){.name = c->name,
                       .input = level->name,
                       .peer = c->peer->name,
                       .peer_settings = c->peer->settings,
                       .item = "triangle",
                       .seconds = runners[0].seconds / triangles,
                       .peer_seconds = runners[1].seconds / triangles,
                       .bytes = (double)ours.bytes / triangles,
                       .peer_bytes = (double)theirs.bytes / triangles};
}

void bench_builds(bench *b) {
    const bench_level *levels;
    size_t count = bench_levels(b, &levels);
    for (const build_case *c = cases; c < cases + COUNT_OF(cases); c++) {
        if (!bench_wants(b, c->name)) continue;
        bench_row rows[MAX_LEVELS];
        for (size_t i = 0; i < count; i++) rows[i] = race_builds(b, c, &levels[i]);
        bench_report_inputs(b, rows, count);
    }
}
