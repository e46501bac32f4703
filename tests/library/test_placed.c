#include "library/play.h"

enum {
    COPIES = 6,
    TRIANGLES = 12
};

/* Rodrigues' formula, which shares nothing with the library's quaternions. */
static jib_vec3 spun(jib_vec3 v, jib_vec3 k, float angle) {
    float c = cosf(angle), s = sinf(angle), along = (k.x * v.x + k.y * v.y + k.z * v.z) * (1 - c);
    return (jib_vec3){v.x * c + (k.y * v.z - k.z * v.y) * s + k.x * along,
                      v.y * c + (k.z * v.x - k.x * v.z) * s + k.y * along,
                      v.z * c + (k.x * v.y - k.y * v.x) * s + k.z * along};
}

static jib_mesh *mesh_of(const jib_vec3 *corners, size_t triangles, jib_pos origin) {
    return jib_mesh_create(&(jib_mesh_def){.positions = &corners->x,
                                           .vertex_count = 3 * triangles,
                                           .triangle_count = triangles,
                                           .origin = origin},
                           NULL);
}

/* Places `corners` at random about `far`, and writes them with that baked in, less `far`. */
static void scatter(dice *d, jib_placed_mesh *item, const jib_vec3 *corners, jib_pos far,
                    jib_vec3 *baked) {
    jib_vec3 axis = dice_direction(d), shift = dice_direction(d);
    float angle = dice_between(d, -3, 3), length = dice_between(d, 0.5f, 2);
    float sine = length * sinf(angle / 2);
    item->rotation =
        (jib_quat){axis.x * sine, axis.y * sine, axis.z * sine, length * cosf(angle / 2)};
    item->scale = dice_between(d, 0.3f, 2);
    item->position = pos_along(far, shift, 3);
    for (int i = 0; i < 3 * TRIANGLES; i++) {
        jib_pos p = pos_along(pos_along((jib_pos){0}, shift, 3), spun(corners[i], axis, angle),
                              item->scale);
        baked[i] = (jib_vec3){(float)p.x, (float)p.y, (float)p.z};
    }
}

static void compare_with_baked(uint64_t seed, jib_pos far) {
    dice d = {seed};
    jib_vec3 corners[3 * TRIANGLES], baked[COPIES][3 * TRIANGLES];
    for (int i = 0; i < 3 * TRIANGLES; i++) {
        corners[i] = dice_direction(&d);
        corners[i].x += 1; /* Off centre, so that its bounds have to turn with it. */
    }
    jib_mesh *shape = mesh_of(corners, TRIANGLES, (jib_pos){0});
    jib_placed_mesh items[COPIES];
    for (int i = 0; i < COPIES; i++) {
        items[i] = jib_placed_mesh_of(shape);
        scatter(&d, &items[i], corners, far, baked[i]);
    }
    jib_mesh *whole = mesh_of(baked[0], (size_t)COPIES * TRIANGLES, far);
    int inside = 0, stopped = 0;
    for (int i = 0; i < 1000; i++) {
        jib_sweep sweep = {.from = pos_along(far, dice_direction(&d), dice_between(&d, 0, 6)),
                           .direction = dice_direction(&d),
                           .distance = i % 5 ? dice_between(&d, 0, 8) : INFINITY,
                           .radius = i % 3 ? dice_between(&d, 0.05f, 0.8f) : 0,
                           .layers = JIB_LAYER_SOLID};
        jib_hit got, wanted;
        bool hits = jib_mesh_sweep(whole, &sweep, &wanted);
        assert_int_equal(jib_placed_sweep(&(jib_placed_set){items, COPIES}, &sweep, &got), hits);
        if (!hits) continue;
        assert_near(got.distance, wanted.distance, 1e-3);
        assert_near(got.depth, wanted.depth, 1e-4);
        assert_same_xyz(got.normal, wanted.normal, 1e-2);
        (*(wanted.depth > 0 ? &inside : &stopped))++;
    }
    assert_true(inside > 20 && stopped > 20);
    jib_mesh_destroy(whole);
    jib_mesh_destroy(shape);
}

TEST(placed_meshes_answer_as_one_with_the_transforms_baked_in) {
    for (uint64_t seed = 0; seed < 5; seed++) {
        compare_with_baked(seed, (jib_pos){0});
        compare_with_baked(seed, (jib_pos){1e6, -2e6, 3e6});
    }
}

static jib_mesh *slab(void) {
    return boxes_mesh(&(boxes){{{{-1, -1, 0}, {1, 1, 0.1}}}, 1});
}

TEST(layers_and_ignore_choose_what_is_hit) {
    jib_mesh *mesh = slab();
    jib_placed_mesh items[] = {{mesh, {0, 0, 3}, .scale = 1, .layers = 1, .id = 0},
                               {mesh, {0, 0, 1}, .scale = 1, .layers = 6, .id = 7},
                               {mesh, {0, 0, 2}, .scale = 1, .layers = 2, .id = 8}};
    const struct {
        uint32_t layers, ignore;
        int expected;
    } cases[] = {{7, 0, 1}, {4, 0, 1}, {7, 7, 2}, {1, 0, 0}, {5, 7, 0}, {4, 7, -1}, {8, 0, -1}};
    jib_placed_set set = {items, 3};
    jib_world world = jib_placed_world(&set);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        jib_sweep ray = {{0, 0, 0}, {0, 0, 1}, 9, 0, cases[i].layers, cases[i].ignore};
        jib_hit hit;
        assert_int_equal(world.sweep(world.context, &ray, &hit), cases[i].expected >= 0);
        if (cases[i].expected < 0) continue;
        const jib_placed_mesh *item = &items[cases[i].expected];
        assert_true(hit.id == item->id && hit.layers == item->layers);
        assert_near(hit.distance, item->position.z, 1e-6);
    }
    jib_mesh_destroy(mesh);
}

TEST(a_bad_placing_is_never_hit_and_spoils_no_other) {
    jib_mesh *mesh = slab();
    jib_placed_mesh good = jib_placed_mesh_of(mesh), items[9];
    for (int i = 0; i < 9; i++) items[i] = good;
    items[0].mesh = NULL;
    items[1].scale = 0;
    items[2].scale = -1;
    items[3].scale = INFINITY;
    items[4].position.x = NAN;
    items[5].position.z = INFINITY;
    items[6].rotation.y = NAN;
    items[7].rotation.w = INFINITY;
    jib_sweep sweep = {{0, 0, -2}, {0, 0, 1}, INFINITY, 0.5f, JIB_LAYER_SOLID, 0};
    jib_hit hit;
    assert_false(jib_placed_sweep(NULL, &sweep, &hit));
    assert_false(jib_placed_sweep(&(jib_placed_set){items, 8}, &sweep, &hit));
    assert_true(jib_placed_sweep(&(jib_placed_set){items, 9}, &sweep, &hit));
    assert_near(hit.distance, 1.5, 1e-6);
    jib_mesh_destroy(mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(placed_meshes_answer_as_one_with_the_transforms_baked_in),
        cmocka_unit_test(layers_and_ignore_choose_what_is_hit),
        cmocka_unit_test(a_bad_placing_is_never_hit_and_spoils_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
