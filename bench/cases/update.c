/* The default camera's whole update along a bot's track, beside one sweep of the same arm. */
#include "collider.h"
#include "support/memory.h"
#include "walks.h"

#include <math.h>
#include <stdlib.h>

enum {
    FRAMES = 19200,
    REPLAYS = 5,
    COLD_FRAMES = 48,
    FLUSH_BYTES = 96 << 20,
    CACHE_LINE = 64
};

typedef struct job {
    const bench_walk *walk;
    const void *peer_mesh;
    jib_camera fresh, camera;
    jib_frame frame;
    jib_pos *eyes;    /* Jib's answers, */
    float *distances; /* and the peer's, along the arm. */
} job;

/* One frame of a job. */
typedef void frame_fn(job *j, size_t index);

static void update_once(job *j, size_t index) {
    if (index == 0) j->camera = j->fresh;
    walk_to(j->walk, index, &j->frame);
    j->eyes[index] = jib_camera_update(&j->camera, &j->frame).eye;
}

static void sweep_once(job *j, size_t index) {
    BEST_SWEEPER->sweep(j->peer_mesh, &j->walk->arms[index], 1, &j->distances[index]);
}

static void update_all(void *context) {
    job *j = context;
    for (size_t i = 0; i < j->walk->count; i++) update_once(j, i);
}

static void sweep_all(void *context) {
    job *j = context;
    BEST_SWEEPER->sweep(j->peer_mesh, j->walk->arms, j->walk->count, j->distances);
}

/* By the wall clock, since asking for CPU time takes as long as a frame does. */
static double time_frame(frame_fn *run, job *j, size_t index) {
    double start = bench_wall_clock();
    run(j, index);
    return bench_wall_clock() - start;
}

/* Each frame counts at its best over several replays, which leaves out the machine's own pauses. */
static double worst_frame(frame_fn *run, job *j) {
    double *times = allocate(j->walk->count, sizeof *times), worst = 0;
    for (int replay = 0; replay < REPLAYS; replay++)
        for (size_t i = 0; i < j->walk->count; i++)
            times[i] = fmin(time_frame(run, j, i), replay ? times[i] : INFINITY);
    for (size_t i = 0; i < j->walk->count; i++) worst = fmax(worst, times[i]);
    free(times);
    return worst;
}

/* The geometric mean of frames along the walk, each after writing more than the caches hold. */
static double cold_frame(frame_fn *run, job *j, size_t samples) {
    volatile char *rubbish = allocate(FLUSH_BYTES, 1);
    size_t apart = j->walk->count / samples;
    double logs = 0;
    for (size_t i = 0; i < apart * samples; i++) {
        if (i % apart != apart / 2) {
            run(j, i);
            continue;
        }
        for (size_t byte = 0; byte < FLUSH_BYTES; byte += CACHE_LINE) rubbish[byte]++;
        logs += log(time_frame(run, j, i));
    }
    free((void *)rubbish);
    return exp(logs / (double)samples);
}

/* The camera eases, so it may be past the room that the peer finds only for moments. */
static void check_answers(bench *b, const char *level, const job *ours, const job *theirs) {
    size_t beyond = 0;
    for (size_t i = 0; i < ours->walk->count; i++)
        beyond += !(jib_pos_distance(ours->eyes[i], ours->walk->arms[i].from) <=
                    theirs->distances[i] + 0.05f);
    if (beyond > ours->walk->count / 10)
        bench_fail(b, "%s: the eye is past %s's hit in %zu of %zu frames", level,
                   BEST_SWEEPER->name, beyond, ours->walk->count);
}

enum {
    MEAN,
    WORST,
    COLD,
    CASES
};
static const char *const names[CASES] = {"update", "update-worst", "update-cold"};

static void race_level(bench *b, const bench_level *level, bench_row *rows[CASES]) {
    bench_walk walk = walk_level(level, FRAMES);
    jib_mesh_def def = level_mesh_def(level);
    void *peer_mesh = BEST_SWEEPER->create(&def);
    job ours = {.walk = &walk,
                .fresh = camera_from(jib_third_person_def()),
                .frame = walk_frame(&walk, 0, jib_mesh_world(walk.mesh)),
                .eyes = allocate(walk.count, sizeof(jib_pos))};
    job theirs = {
        .walk = &walk, .peer_mesh = peer_mesh, .distances = allocate(walk.count, sizeof(float))};
    runner runners[] = {{update_all, &ours, 0}, {sweep_all, &theirs, 0}};
    bench_race(b, runners, COUNT_OF(runners));
    check_answers(b, level->name, &ours, &theirs);

    for (int i = 0; i < CASES; i++)
        *rows[i] = (bench_row){
            .name = names[i], .input = level->name, .peer = BEST_SWEEPER->name, .item = "frame"};
    rows[MEAN]->seconds = runners[0].seconds / (double)walk.count;
    rows[MEAN]->peer_seconds = runners[1].seconds / (double)walk.count;
    if (bench_wants(b, names[WORST])) {
        rows[WORST]->seconds = worst_frame(update_once, &ours);
        rows[WORST]->peer_seconds = worst_frame(sweep_once, &theirs);
    }
    if (bench_wants(b, names[COLD])) {
        size_t samples = b->quick ? COLD_FRAMES / 4 : COLD_FRAMES;
        rows[COLD]->seconds = cold_frame(update_once, &ours, samples);
        rows[COLD]->peer_seconds = cold_frame(sweep_once, &theirs, samples);
    }
    free(ours.eyes);
    free(theirs.distances);
    BEST_SWEEPER->destroy(peer_mesh);
    walk_free(&walk);
}

void bench_updates(bench *b) {
    const bench_level *levels;
    size_t count = bench_levels(b, &levels);
    bench_row rows[CASES][MAX_LEVELS];
    for (size_t i = 0; i < count; i++)
        race_level(b, &levels[i], (bench_row *[]){&rows[MEAN][i], &rows[WORST][i], &rows[COLD][i]});
    for (int i = 0; i < CASES; i++)
        if (bench_wants(b, names[i])) bench_report_inputs(b, rows[i], count);
}
