/* What every group of cases uses: a fair race, and a report of its result. */
#pragma once
#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct bench {
    bool quick;
    const char *const *wanted; /* The cases named on the command line; none means all. */
    size_t wanted_count;
    json_t *rows; /* NULL prints a table instead. */
    bool failed;
} bench;

bool bench_wants(const bench *b, const char *name);

/* Seconds on a clock that never goes back, for what CPU time cannot measure. */
double bench_wall_clock(void);

/* Sorts `times`, of which there is at least one. */
double bench_median(double *times, size_t count);

/* Whether there is an OpenGL to draw with. If not, it says why, which is no failure. */
bool bench_can_draw(void);

typedef struct runner {
    void (*run)(void *context); /* Does the whole job once. */
    void *context;
    double seconds; /* The result: this thread's CPU time for one run, the median of the rounds. */
} runner;

/* Times the runners in turns, so that a busy machine slows them alike. Each runs at least once,
 * untimed, before the first round. */
void bench_race(const bench *b, runner *runners, size_t count);

typedef struct bench_row {
    const char *name;
    const char *input; /* NULL in a case's headline; otherwise the row is called name/input. */
    const char *peer;  /* NULL where Jib runs alone. */
    const char *item;  /* What the times are for one of, such as "sweep". */
    double seconds, peer_seconds;
    double bytes, peer_bytes;  /* For each item; 0 leaves them out. */
    const char *peer_settings; /* NULL where there is no choice to tell of. */
} bench_row;

void bench_report(bench *b, bench_row row);

/* Reports a row for each input of one case, then their geometric mean as its headline. */
void bench_report_inputs(bench *b, const bench_row *rows, size_t count);

/* Says that answers disagree, or that a case could not run. The exit status becomes 1. */
void bench_fail(bench *b, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The groups, one for each file in cases/. main.c lists them with the names of their cases. */
void bench_sweeps(bench *b);
void bench_builds(bench *b);
void bench_sizes(bench *b);
void bench_placed(bench *b);
void bench_updates(bench *b);
void bench_cameras(bench *b);
void bench_batches(bench *b);
void bench_calls(bench *b);
void bench_load_x(bench *b);
void bench_commands(bench *b);
void bench_frames(bench *b);
