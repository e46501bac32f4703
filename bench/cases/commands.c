/* The program as a user runs it: CPU time on all its threads, from loading to exit. */
#include "support/memory.h"
#include "walks.h"

#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    RUNS = 3,
    FRAME_RATE = 60
};

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

/* Negative if it did not finish. An audit's status of 1 is a finding, not a failure. */
static double run_once(const char *const *arguments) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child;
    int status;
    struct rusage used;
    bool done =
        posix_spawn(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ) == 0 &&
        wait4(child, &status, 0, &used) == child && WIFEXITED(status) && WEXITSTATUS(status) <= 1;
    posix_spawn_file_actions_destroy(&actions);
    return done ? seconds_of(used.ru_utime) + seconds_of(used.ru_stime) : -1;
}

static void time_command(bench *b, const char *name, const char *const *arguments) {
    double times[RUNS];
    size_t runs = b->quick ? 1 : RUNS;
    for (size_t i = 0; i < runs; i++) {
        times[i] = run_once(arguments);
        if (times[i] >= 0) continue;
        bench_fail(b, "command/%s did not finish", name);
        return;
    }
    bench_report(b, (bench_row){.name = "command",
                                .input = name,
                                .item = "run",
                                .seconds = bench_median(times, runs)});
}

#define TIME_JIB(b, name, ...)                                                                     \
    time_command(b, name, (const char *const[]){JIB_PROGRAM, __VA_ARGS__, NULL})

static void write_track(const char *path, const bench_level *level, size_t seconds) {
    FILE *to = fopen(path, "w");
    if (!to) return; /* `jib trace` will say so. */
    bench_walk walk = walk_level(level, seconds * FRAME_RATE);
    double yaw = 0, pitch = jib_third_person_def().look.start_pitch;
    fputs("time,x,y,z,yaw,pitch\n", to);
    for (size_t i = 0; i < walk.count; i++) {
        const footstep *step = &walk.steps[i];
        yaw = remainder(yaw + step->turn.x, 2 * JIB_PI);
        pitch += step->turn.y;
        fprintf(to, "%.5f,%.4f,%.4f,%.4f,%.3f,%.3f\n", (double)i / FRAME_RATE, step->feet.x,
                step->feet.y, step->feet.z, yaw / JIB_DEGREE, pitch / JIB_DEGREE);
    }
    fclose(to);
    walk_free(&walk);
}

typedef struct workload {
    const char *trace, *audit, *render; /* The rows' names. */
    size_t track_seconds;
    const char *audit_minutes, *picture_size;
} workload;

static const workload small = {"trace-small", "audit-small", "render-small", 20, "1", "320x180"};
static const workload large = {"trace-large", "audit-large", "render-large",
                               3600,          "30",          "1920x1080"};

static void time_workload(bench *b, const workload *w, const bench_level *level,
                          const char *folder) {
    char *track = format_text("%s/track.csv", folder), *page = format_text("%s/page", folder),
         *picture = format_text("%s/picture.png", folder), *scale = format_text("%g", level->scale);
    write_track(track, level, w->track_seconds);
    const char *scaled = level->scale != 1 ? "--level-scale" : NULL; /* NULL ends the list early. */
    TIME_JIB(b, w->trace, "trace", track, "--level", level->file, scaled, scale);
    TIME_JIB(b, w->audit, "audit", level->file, "--minutes", w->audit_minutes, "--no-pictures",
             "--out", page, scaled, scale);
    if (bench_can_draw())
        TIME_JIB(b, w->render, "render", "--level", level->file, "--size", w->picture_size, "--out",
                 picture, scaled, scale);
    free(track);
    free(page);
    free(picture);
    free(scale);
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    return remove(path);
}

void bench_commands(bench *b) {
    char folder[] = P_tmpdir "/jib-bench-XXXXXX";
    if (!mkdtemp(folder)) {
        bench_fail(b, "cannot make a folder in %s", P_tmpdir);
        return;
    }
    const bench_level *levels;
    bench_levels(b, &levels);
    TIME_JIB(b, "start-up", "--version");
    time_workload(b, &small, &levels[0], folder);
    if (!b->quick) time_workload(b, &large, bench_largest_level(b), folder);
    nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}
