/* Times Jib beside its peers. docs/performance.md has the method and the figures. */
#include "bench.h"

#include "support/memory.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

typedef struct group {
    void (*run)(bench *b);
    const char *cases[12]; /* Ends with NULL. */
} group;

static const group groups[] = {
    {bench_sweeps, {"sweep", "sweep-sse2", "sweep-short", "sweep-orbit", "sweep-bullet"}},
    {bench_builds, {"build", "build-hasty", "build-bullet"}},
    {bench_sizes, {"size"}},
    {bench_placed, {"placed"}},
    {bench_updates, {"update", "update-worst", "update-cold"}},
    {bench_cameras, {"rig", "crowd"}},
    {bench_batches, {"compose-1k", "compose-1m", "cull", "cull-1m", "multiply", "points"}},
    {bench_calls, {"call"}},
    {bench_load_x, {"load-x"}},
    {bench_commands, {"command"}},
    {bench_frames, {"play-frame"}},
};

bool bench_wants(const bench *b, const char *name) {
    for (size_t i = 0; i < b->wanted_count; i++)
        if (strcmp(b->wanted[i], name) == 0) return true;
    return b->wanted_count == 0;
}

static bool wants_group(const bench *b, const group *g) {
    for (const char *const *name = g->cases; *name; name++)
        if (bench_wants(b, *name)) return true;
    return false;
}

static bool is_case(const char *name) {
    bench only = {.wanted = &name, .wanted_count = 1};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (wants_group(&only, &groups[i])) return true;
    return false;
}

static int usage(FILE *out, int status) {
    fputs("usage: ./dev bench [--quick] [--json] [CASE...]\n"
          "A ratio is the peer's time over Jib's. The cases are:\n",
          out);
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        for (const char *const *name = groups[i].cases; *name; name++) fprintf(out, "  %s", *name);
        fputs("\n", out);
    }
    return status;
}

int main(int argc, char **argv) {
    static const struct option options[] = {{.name = "quick", .val = 'q'},
                                            {.name = "json", .val = 'j'},
                                            {.name = "help", .val = 'h'},
                                            {0}};
    bench b = {0};
    bool json = false;
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        if (option == 'h') return usage(stdout, 0);
        if (option == '?') return 2;
        b.quick |= option == 'q';
        json |= option == 'j';
    }
    b.wanted = (const char *const *)argv + optind;
    b.wanted_count = (size_t)(argc - optind);
    for (size_t i = 0; i < b.wanted_count; i++) {
        if (is_case(b.wanted[i])) continue;
        bench_fail(&b, "there is no case called %s; --help lists them", b.wanted[i]);
        return 2;
    }

    if (json) b.rows = json_array();
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (wants_group(&b, &groups[i])) groups[i].run(&b);
    if (json) {
        json_dumpf(b.rows, stdout, JSON_INDENT(1) | JSON_REAL_PRECISION(5));
        printf("\n");
        json_decref(b.rows);
    }
    return b.failed;
}
