/* A level that is put together from placed meshes, each at its own angle and scale. */
#include "bench.h"
#include "support/dice.h"
#include "support/memory.h"

#include <jib/jib.h>
#include <stdlib.h>

enum {
    SWEEPS = 2048
};

typedef struct job {
    jib_placed_set set;
    jib_sweep sweeps[SWEEPS];
    size_t hits;
} job;

static void run_job(void *context) {
    job *j = context;
    j->hits = 0;
    for (size_t i = 0; i < SWEEPS; i++) {
        jib_hit hit;
        j->hits += jib_placed_sweep(&j->set, &j->sweeps[i], &hit);
    }
}

static jib_pos dice_place(dice *d, float side, double height) {
    float x = dice_between(d, 0, side);
    return (jib_pos){x, height, dice_between(d, 0, side)};
}

/* There is one item to every 25 square metres, however many there are. */
static void time_items(bench *b, const jib_mesh *mesh, size_t count) {
    dice d = {1};
    float side = 5 * sqrtf((float)count);
    jib_placed_mesh *items = allocate(count, sizeof *items);
    for (size_t i = 0; i < count; i++) {
        items[i] = jib_placed_mesh_of(mesh);
        items[i].position = dice_place(&d, side, 0);
        items[i].rotation = jib_quat_yaw_pitch_roll(dice_between(&d, -JIB_PI, JIB_PI), 0, 0);
        items[i].scale = dice_between(&d, 0.5f, 1.5f);
    }
    job j = {.set = {items, count}};
    for (size_t i = 0; i < SWEEPS; i++) {
        float yaw = dice_between(&d, -JIB_PI, JIB_PI);
        j.sweeps[i] = (jib_sweep){
            dice_place(&d, side, 1.55), {sinf(yaw), 0, cosf(yaw)}, 4, 0.2f, JIB_LAYER_SOLID, 0};
    }
    runner alone = {run_job, &j, 0};
    bench_race(b, &alone, 1);
    if (j.hits == 0) bench_fail(b, "placed: no sweep met any of %zu items", count);
    char *input = format_text("%zu", count);
    bench_report(b, (bench_row){.name = "placed",
                                .input = input,
                                .item = "sweep",
                                .seconds = alone.seconds / SWEEPS});
    free(input);
    free(items);
}

void bench_placed(bench *b) {
    static const jib_vec3 corners[] = {{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}, {0, 3, 0}};
    static const uint32_t pyramid[] = {0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4};
    jib_mesh *mesh = jib_mesh_create(&(jib_mesh_def){.positions = &corners->x,
                                                     .vertex_count = COUNT_OF(corners),
                                                     .indices = pyramid,
                                                     .triangle_count = COUNT_OF(pyramid) / 3},
                                     NULL);
    for (size_t count = 5; count <= 500; count *= 10) time_items(b, mesh, count);
    jib_mesh_destroy(mesh);
}
