/* One mesh serves many threads. CI also runs this under ThreadSanitizer. */
#include "library/play.h"

#include <pthread.h>

enum {
    THREADS = 8,
    FRAMES = 3000
};

typedef struct job {
    const jib_mesh *mesh;
    uint64_t seed;
    jib_camera camera;
    double travelled;
} job;

static void *play(void *context) {
    job *j = context;
    player p = player_start(j->seed);
    for (int i = 0; i < FRAMES; i++) {
        jib_frame frame = player_step(&p, TICK);
        frame.world = jib_mesh_world(j->mesh);
        jib_pos before = j->camera.view.eye;
        j->travelled += distance_between(jib_camera_update(&j->camera, &frame).eye, before);
    }
    return NULL;
}

TEST(threads_that_share_a_mesh_get_what_they_would_alone) {
    boxes hall = boxes_hall(1);
    jib_mesh *mesh = boxes_mesh(&hall);
    jib_camera_def def = jib_third_person_def();
    static job together[THREADS], alone[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        together[i] = alone[i] = (job){mesh, (uint64_t)i, camera_of(&def), 0};
        assert_int_equal(pthread_create(&threads[i], NULL, play, &together[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    for (int i = 0; i < THREADS; i++) {
        play(&alone[i]);
        assert_near(together[i].travelled, alone[i].travelled, 0);
    }
    jib_mesh_destroy(mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_that_share_a_mesh_get_what_they_would_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
