#include "bench.h"

#include "support/memory.h"

#include <stdlib.h>
#include <time.h>

/* Long enough that the clock, and refilling the caches after another's turn, count for little. */
#define TURN_SECONDS 0.01
#define SLOW_SECONDS 0.3

enum {
    FEW_ROUNDS = 3,
    MANY_ROUNDS = 11
};

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double cpu_seconds(void) {
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double bench_wall_clock(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

/* Returns the time of one run. The clock is a system call, so it is read ever more seldom. */
static double take_turn(const runner *r) {
    double start = cpu_seconds(), spent = 0;
    size_t runs = 0;
    while (spent < TURN_SECONDS) {
        for (size_t goal = 2 * runs + 1; runs < goal; runs++) r->run(r->context);
        spent = cpu_seconds() - start;
    }
    return spent / (double)runs;
}

static int by_time(const void *a, const void *b) {
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double bench_median(double *times, size_t count) {
    qsort(times, count, sizeof *times, by_time);
    return times[count / 2];
}

void bench_race(const bench *b, runner *runners, size_t count) {
    size_t rounds = b->quick ? FEW_ROUNDS : MANY_ROUNDS;
    double *times = allocate(count * rounds, sizeof *times);
    for (size_t i = 0; i < count; i++) /* Slow jobs are steady, and need few rounds. */
        if (take_turn(&runners[i]) > SLOW_SECONDS) rounds = FEW_ROUNDS;
    for (size_t round = 0; round < rounds; round++)
        for (size_t i = 0; i < count; i++) times[i * rounds + round] = take_turn(&runners[i]);
    for (size_t i = 0; i < count; i++)
        runners[i].seconds = bench_median(times + i * rounds, rounds);
    free(times);
}
