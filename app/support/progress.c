/* A thread draws the line, because the libraries that do the work do not call back. */
#include "support/progress.h"

#include "support/memory.h"
#include "support/problem.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum {
    TICKS_A_SECOND = 10,
    QUIET_TICKS = 5,
    NANOSECONDS = 1000000000
};

#define WIPE_LINE "\r\033[K"

struct progress {
    const char *name;
    const char *_Atomic stage;
    _Atomic int percent; /* Negative where it is not known. */
    sem_t ended;
    pthread_t painter;
};

static bool ends_within_a_tick(progress *self) {
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_nsec += NANOSECONDS / TICKS_A_SECOND;
    until.tv_sec += until.tv_nsec / NANOSECONDS;
    until.tv_nsec %= NANOSECONDS;
    return sem_clockwait(&self->ended, CLOCK_MONOTONIC, &until) == 0;
}

/* A line that wrapped could not be wiped. */
static int usable_columns(void) {
    struct winsize size;
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col - 1 : 79;
}

static void show_line(const progress *self, int ticks) {
    static const char full[] = "####################";
    const int width = sizeof full - 1, percent = self->percent;
    problem line; /* It makes a file's name safe to print. */
    problem_set(&line, "%.1f s: %s %s", (double)ticks / TICKS_A_SECOND, self->stage, self->name);
    if (percent >= 0)
        problem_set(&line, "[%-*.*s] %3d%% %s", width, percent * width / 100, full, percent,
                    line.message);
    fprintf(stderr, WIPE_LINE "%.*s", usable_columns(), line.message);
}

static void *paint(void *context) {
    progress *self = context;
    int ticks = 0;
    while (!ends_within_a_tick(self))
        if (++ticks >= QUIET_TICKS) show_line(self, ticks);
    if (ticks >= QUIET_TICKS) fputs(WIPE_LINE, stderr);
    return NULL;
}

progress *progress_start(const char *path, const char *stage) {
    if (!isatty(STDERR_FILENO)) return NULL;
    progress *self = allocate(1, sizeof *self);
    self->name = basename(path);
    progress_stage(self, stage);
    sem_init(&self->ended, 0, 0);
    if (pthread_create(&self->painter, NULL, paint, self) == 0) return self;
    free(self);
    return NULL;
}

void progress_stage(progress *self, const char *stage) {
    if (!self) return;
    self->stage = stage;
    self->percent = -1;
}

void progress_share(progress *self, double share) {
    if (self) self->percent = (int)(100 * share);
}

void progress_end(progress *self) {
    if (!self) return;
    sem_post(&self->ended);
    pthread_join(self->painter, NULL);
    sem_destroy(&self->ended);
    free(self);
}
