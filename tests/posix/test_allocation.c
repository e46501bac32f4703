/* The linker sends the library's calls to malloc through here, to be counted. It has no other way
 * to get memory: test_symbols sees to that. */
#include "library/play.h"

#include <stdlib.h>

static int mallocs;

void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size) {
    mallocs++;
    return __real_malloc(size);
}

static void *own_allocate(void *context, size_t size) {
    ++*(int *)context;
    return __real_malloc(size);
}

static void own_release(void *context, void *block, size_t size) {
    (void)size;
    --*(int *)context;
    free(block);
}

TEST(a_mesh_uses_malloc_only_without_the_callers_allocator) {
    const float triangle[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    jib_mesh_def def = {.positions = triangle, .vertex_count = 3, .triangle_count = 1};
    mallocs = 0;
    jib_mesh_destroy(jib_mesh_create(&def, NULL));
    assert_true(mallocs > 0);

    int held = mallocs = 0;
    def.allocator = (jib_allocator){own_allocate, own_release, &held};
    jib_mesh *mesh = jib_mesh_create(&def, NULL);
    assert_true(held > 0);
    jib_mesh_destroy(mesh);
    assert_int_equal(held, 0);
    assert_int_equal(mallocs, 0);
}

TEST(no_camera_or_director_ever_allocates) {
    boxes hall = boxes_hall(1);
    jib_mesh *mesh = boxes_mesh(&hall);
    mallocs = 0;
    size_t count;
    const jib_preset *presets = jib_presets(&count);
    jib_director_def def = jib_default_director_def();
    jib_director director;
    assert_true(jib_director_init(&director, &def, NULL));
    jib_camera cameras[2];
    jib_role roles[2] = {{0}};
    player p = player_start(1);
    for (size_t i = 0; i < count; i++) {
        jib_camera_def camera_def = presets[i].def();
        cameras[i % 2] = camera_of(&camera_def);
        roles[i % 2] = (jib_role){&cameras[i % 2], .priority = (int)i};
        jib_director_shake(&director, &(jib_impulse){.duration = 1, .move = 0.1f}, NULL);
        for (int tick = 0; tick < 200; tick++) {
            jib_frame frame = player_step(&p, TICK);
            frame.world = jib_mesh_world(mesh);
            jib_director_update(&director, &(jib_cast){.roles = roles, .role_count = 2}, &frame);
        }
    }
    assert_int_equal(mallocs, 0);
    jib_mesh_destroy(mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_uses_malloc_only_without_the_callers_allocator),
        cmocka_unit_test(no_camera_or_director_ever_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
