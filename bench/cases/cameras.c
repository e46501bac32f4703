/* Cameras with no peer: each preset and a blend in free space, and a crowd on one shared mesh. */
#include "support/memory.h"
#include "walks.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    FRAMES = 4800,
    CROWD = 10000,
    CROWD_FRAMES = 60,
    MOST_THREADS = 64
};

typedef struct solo {
    const bench_walk *walk;
    jib_camera cameras[2];
    jib_rail rail;
} solo;

static jib_frame busy_frame(const solo *s, size_t index, jib_target *enemy) {
    jib_frame frame = walk_frame(s->walk, index, (jib_world){0});
    *enemy = (jib_target){jib_pos_add(frame.subject.position, (jib_vec3){3, 1, -4}), 1, 1, 0};
    frame.targets = enemy;
    frame.target_count = 1;
    frame.rail = &s->rail;
    frame.move.z = 1;
    return frame;
}

static void run_camera(void *context) {
    solo *s = context;
    for (size_t i = 0; i < s->walk->count; i++) {
        jib_target enemy;
        jib_frame frame = busy_frame(s, i, &enemy);
        jib_camera_update(&s->cameras[0], &frame);
    }
}

/* The two cameras change places as each blend ends, so every frame has both. */
static void run_blend(void *context) {
    solo *s = context;
    jib_director_def def = jib_default_director_def();
    def.blend.path = JIB_PATH_ARC;
    jib_director director;
    jib_director_init(&director, &def, NULL);
    jib_role roles[] = {{.camera = &s->cameras[0]}, {.camera = &s->cameras[1]}};
    for (size_t i = 0; i < s->walk->count; i++) {
        if (director.layer_count == 1) roles[1 - director.live].priority += 2;
        jib_target enemy;
        jib_frame frame = busy_frame(s, i, &enemy);
        jib_director_update(&director, &(jib_cast){.roles = roles, .role_count = 2}, &frame);
    }
}

static void time_solo(bench *b, const char *name, void (*run)(void *), solo *s) {
    runner alone = {run, s, 0};
    bench_race(b, &alone, 1);
    bench_report(b, (bench_row){.name = "rig",
                                .input = name,
                                .item = "frame",
                                .seconds = alone.seconds / (double)s->walk->count});
}

static void time_rigs(bench *b, const bench_walk *walk) {
    jib_rail_point points[FRAMES / 100];
    for (size_t i = 0; i < COUNT_OF(points); i++) points[i].position = walk->steps[i * 100].feet;
    solo s = {.walk = walk};
    jib_rail_init(&s.rail, points, COUNT_OF(points), true, NULL);
    size_t count;
    const jib_preset *presets = jib_presets(&count);
    for (size_t i = 0; i < count; i++) {
        s.cameras[0] = camera_from(presets[i].def());
        time_solo(b, presets[i].name, run_camera, &s);
    }
    s.cameras[0] = camera_from(jib_third_person_def());
    s.cameras[1] = camera_from(jib_watch_def());
    time_solo(b, "blend", run_blend, &s);
}

typedef struct crowd_share {
    const bench_walk *walk;
    jib_camera *cameras;
    size_t first, end;
} crowd_share;

static void *run_share(void *context) {
    const crowd_share *share = context;
    for (size_t tick = 0; tick < CROWD_FRAMES; tick++)
        for (size_t i = share->first; i < share->end; i++) {
            jib_frame frame = walk_frame(share->walk, (i * 37 + tick) % share->walk->count,
                                         jib_mesh_world(share->walk->mesh));
            jib_camera_update(&share->cameras[i], &frame);
        }
    return NULL;
}

/* By the wall clock, since the point is what the threads gain. */
static void time_crowd(bench *b, const bench_walk *walk, size_t threads) {
    jib_camera *cameras = allocate(CROWD, sizeof *cameras),
               fresh = camera_from(jib_third_person_def());
    for (size_t i = 0; i < CROWD; i++) cameras[i] = fresh;
    pthread_t ids[MOST_THREADS];
    crowd_share shares[MOST_THREADS];
    double start = bench_wall_clock();
    for (size_t t = 0; t < threads; t++) {
        shares[t] = (crowd_share){walk, cameras, CROWD * t / threads, CROWD * (t + 1) / threads};
        if (pthread_create(&ids[t], NULL, run_share, &shares[t])) abort();
    }
    for (size_t t = 0; t < threads; t++) pthread_join(ids[t], NULL);

    double seconds = bench_wall_clock() - start;
    char *input = format_text("threads-%zu", threads);
    bench_report(b, (bench_row){.name = "crowd",
                                .input = input,
                                .item = "update",
                                .seconds = seconds / (CROWD * CROWD_FRAMES),
                                .bytes = sizeof(jib_camera)});
    free(input);
    free(cameras);
}

void bench_cameras(bench *b) {
    const bench_level *levels;
    bench_levels(b, &levels);
    bench_walk walk = walk_level(&levels[0], FRAMES);
    if (bench_wants(b, "rig")) time_rigs(b, &walk);
    size_t cores = (size_t)sysconf(_SC_NPROCESSORS_ONLN);
    for (size_t threads = 1; bench_wants(b, "crowd") && threads <= cores && threads <= MOST_THREADS;
         threads *= 2)
        time_crowd(b, &walk, threads);
    walk_free(&walk);
}
