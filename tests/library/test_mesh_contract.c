/* The rules of world.h and mesh.h, one at a time, on shapes whose answers are known. */
#include "every_isa.h"
#include "support/check.h"
#include "support/dice.h"

#define RADIUS 0.16f
enum {
    CELLS = 12,
    GRID_TRIANGLES = 2 * CELLS * CELLS
};

/* A floor at y = 0 and a wall at x = 1, each two kilometres wide. */
static const jib_vec3 corner[] = {{-1000, 0, -900}, {1000, 0, -900}, {0, 0, 1100},
                                  {1, -1000, -900}, {1, 1000, -900}, {1, 0, 1100}};
static const jib_vec3 down = {0, -1, 0}, up = {0, 1, 0};
static every_isa room;

static jib_sweep sweep_of(jib_pos from, jib_vec3 direction, float distance, float radius) {
    return (jib_sweep){from, direction, distance, radius, JIB_LAYER_SOLID, 0};
}

static bool stopped(jib_sweep sweep, jib_hit *hit) {
    return every_isa_sweep(&room, &sweep, hit);
}

/* Cells of one metre from the origin, whose corners are moved at random by up to `rough`. */
static soup make_grid(jib_vec3 *corners, float rough) {
    static const int pattern[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    for (int i = 0; i < 3 * GRID_TRIANGLES; i++) {
        int x = i / 6 % CELLS + pattern[i % 6][0], z = i / 6 / CELLS + pattern[i % 6][1];
        dice d = {(uint64_t)(x * 100 + z)};
        jib_vec3 by = dice_direction(&d);
        corners[i] = (jib_vec3){(float)x + by.x * rough, by.y * rough, (float)z + by.z * rough};
    }
    return (soup){corners, GRID_TRIANGLES};
}

TEST(both_sides_of_a_surface_are_solid) {
    jib_hit hit;
    assert_true(stopped(sweep_of((jib_pos){0, 2, 0}, down, 4, RADIUS), &hit));
    assert_near(hit.distance, 1.84, 1e-6);
    assert_xyz(hit.normal, 0, 1, 0, 1e-6);
    assert_true(stopped(sweep_of((jib_pos){0, -3, 0}, up, INFINITY, 0), &hit));
    assert_near(hit.distance, 3, 1e-6);
    assert_xyz(hit.normal, 0, -1, 0, 1e-6);
    assert_false(stopped(sweep_of((jib_pos){0, 2, 0}, down, 1.83f, RADIUS), &hit));
}

TEST(an_inside_start_reports_the_deepest_overlap_whichever_way_it_goes) {
    dice d = {1};
    for (int i = 0; i < 50; i++) {
        jib_vec3 direction = i ? dice_direction(&d) : (jib_vec3){0};
        jib_hit hit;
        assert_true(
            stopped(sweep_of((jib_pos){0.95, 0.1, 0}, direction, (float)(i % 3), RADIUS), &hit));
        assert_near(hit.distance, 0, 0);
        assert_near(hit.depth, 0.11, 1e-6);
        assert_xyz(hit.normal, -1, 0, 0, 1e-6);
    }
}

TEST(a_centre_on_the_surface_is_sent_back_the_way_it_came) {
    jib_hit hit;
    assert_true(stopped(sweep_of((jib_pos){0, 0, 0}, down, 1, RADIUS), &hit));
    assert_near(hit.depth, RADIUS, 1e-7);
    assert_xyz(hit.normal, 0, 1, 0, 1e-6);
}

TEST(a_touch_is_no_overlap_and_blocks_only_the_way_in) {
    jib_pos touching = {0, RADIUS * (1 - 0.9 * JIB_SKIN), 0};
    jib_hit hit;
    assert_false(stopped(sweep_of(touching, down, 0, RADIUS), &hit));
    assert_false(stopped(sweep_of(touching, up, 4, RADIUS), &hit));
    assert_false(stopped(sweep_of(touching, (jib_vec3){-1, -1e-7f, 0}, 40, RADIUS), &hit));
    assert_true(stopped(sweep_of(touching, down, 1e-6f, RADIUS), &hit));
    assert_near(hit.distance, 0, 0);
    assert_near(hit.depth, 0, 0);
    touching.y = RADIUS * (1 - 1.1 * JIB_SKIN);
    assert_true(stopped(sweep_of(touching, up, 0, RADIUS), &hit));
    assert_near(hit.depth, RADIUS * 1.1 * JIB_SKIN, 1e-7);
}

TEST(tiny_steps_never_creep_through_the_skin) {
    for (int power = 1; power <= 5; power++) {
        float slope = powf(10, (float)-power);
        jib_vec3 direction = {-sqrtf(1 - slope * slope), -slope, 0};
        jib_sweep sweep = sweep_of((jib_pos){0, RADIUS, 0}, direction, 1e-7f / slope, RADIUS);
        jib_hit hit;
        for (int i = 0; i < 5000 && !stopped(sweep, &hit); i++)
            sweep.from = oracle_point(&sweep, sweep.distance);
        assert_true(stopped(sweep, &hit));
        assert_near(hit.depth, 0, 0);
        assert_false(stopped(sweep_of(sweep.from, (jib_vec3){0, 0, 1}, 4, RADIUS), &hit));
    }
}

TEST(a_touching_sphere_slides_over_seams) {
    jib_vec3 corners[3 * GRID_TRIANGLES];
    every_isa floor = every_isa_create(make_grid(corners, 0), (jib_pos){0});
    dice d = {2};
    for (int i = 0; i < 500; i++) {
        float angle = dice_between(&d, -JIB_PI, JIB_PI), sunk = dice_between(&d, 0, 0.99f);
        jib_pos from = {dice_between(&d, 0, CELLS), RADIUS * (1 - sunk * JIB_SKIN), 6};
        jib_sweep sweep = sweep_of(from, (jib_vec3){cosf(angle), 0, sinf(angle)}, 10, RADIUS);
        jib_hit hit;
        assert_false(every_isa_sweep(&floor, &sweep, &hit));
    }
    every_isa_destroy(&floor);
}

TEST(rays_never_slip_through_shared_edges_or_corners) {
    for (int rough = 0; rough < 2; rough++) {
        jib_vec3 corners[3 * GRID_TRIANGLES];
        every_isa floor = every_isa_create(make_grid(corners, 0.1f * (float)rough), (jib_pos){0});
        dice d = {3};
        for (int i = 0; i < 10000; i++) {
            int cell = (1 + dice_below(&d, CELLS - 2)) * CELLS + 1 + dice_below(&d, CELLS - 2);
            jib_vec3 a = corners[6 * cell], b = corners[6 * cell + 1 + dice_below(&d, 5)];
            double share = i % 2 ? dice_between(&d, 0, 1) : 0;
            jib_pos target = {a.x + ((double)b.x - a.x) * share, a.y + ((double)b.y - a.y) * share,
                              a.z + ((double)b.z - a.z) * share};
            jib_sweep sweep = sweep_of(target, i % 5 ? dice_direction(&d) : down, 8, 0);
            if (fabsf(sweep.direction.y) < 0.5f) continue;
            sweep.from = oracle_point(&sweep, -4);
            jib_hit hit;
            assert_true(every_isa_sweep(&floor, &sweep, &hit));
            assert_near(hit.distance, 4, 1e-5);
        }
        every_isa_destroy(&floor);
    }
}

TEST(a_ray_leaves_the_surface_that_it_starts_on) {
    jib_hit hit;
    assert_false(stopped(sweep_of((jib_pos){0.3, 0, 0.7}, (jib_vec3){0, 0.6f, 0.8f}, 4, 0), &hit));
    assert_false(stopped(sweep_of((jib_pos){0.3, 0, 0.7}, (jib_vec3){0, 0, 1}, 4, 0), &hit));
}

TEST(the_mesh_is_only_on_the_solid_layer) {
    jib_sweep sweep = sweep_of((jib_pos){0, 2, 0}, down, 4, RADIUS);
    jib_hit hit;
    sweep.layers = ~(uint32_t)JIB_LAYER_SOLID;
    assert_false(stopped(sweep, &hit));
    sweep.layers = UINT32_MAX;
    assert_true(stopped(sweep, &hit));
    assert_int_equal(hit.id, 0);
}

TEST(an_origin_far_away_costs_no_precision) {
    every_isa far = every_isa_create((soup){corner, 2}, (jib_pos){1e9, -1e9, 3e8});
    jib_sweep sweep = sweep_of((jib_pos){1e9, -1e9 + 2.001, 3e8}, down, 4, RADIUS);
    jib_hit hit;
    assert_true(every_isa_sweep(&far, &sweep, &hit));
    assert_near(hit.distance, 1.841, 1e-6);
    every_isa_destroy(&far);
}

TEST(a_sweep_that_makes_no_sense_hits_nothing) {
    const jib_pos above = {0, 2, 0};
    const jib_sweep sweeps[] = {sweep_of((jib_pos){NAN, 2, 0}, down, 4, RADIUS),
                                sweep_of((jib_pos){0, 1e300, 0}, down, INFINITY, RADIUS),
                                sweep_of(above, (jib_vec3){NAN, -1, 0}, 4, RADIUS),
                                sweep_of(above, (jib_vec3){0, -INFINITY, 0}, 4, RADIUS),
                                sweep_of(above, down, NAN, RADIUS),
                                sweep_of(above, up, -4, RADIUS),
                                sweep_of(above, down, 4, NAN),
                                sweep_of(above, down, 4, INFINITY),
                                sweep_of(above, down, 4, -1)};
    jib_hit hit;
    for (size_t i = 0; i < sizeof sweeps / sizeof *sweeps; i++)
        assert_false(stopped(sweeps[i], &hit));
}

TEST(the_world_sweeps_its_mesh_and_none_is_empty_space) {
    jib_sweep sweep = sweep_of((jib_pos){0, 2, 0}, down, 4, 0.5f);
    jib_world world = jib_mesh_world(room.meshes[JIB_ISA_PLAIN]);
    jib_hit hit;
    assert_true(world.sweep(world.context, &sweep, &hit));
    assert_near(hit.distance, 1.5, 1e-6);
    assert_true(jib_mesh_world(NULL).sweep == NULL);
    assert_false(jib_mesh_sweep(NULL, &sweep, &hit));
}

static int build_room(void **state __attribute__((unused))) {
    room = every_isa_create((soup){corner, 2}, (jib_pos){0});
    return 0;
}

static int destroy_room(void **state __attribute__((unused))) {
    every_isa_destroy(&room);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_sides_of_a_surface_are_solid),
        cmocka_unit_test(an_inside_start_reports_the_deepest_overlap_whichever_way_it_goes),
        cmocka_unit_test(a_centre_on_the_surface_is_sent_back_the_way_it_came),
        cmocka_unit_test(a_touch_is_no_overlap_and_blocks_only_the_way_in),
        cmocka_unit_test(tiny_steps_never_creep_through_the_skin),
        cmocka_unit_test(a_touching_sphere_slides_over_seams),
        cmocka_unit_test(rays_never_slip_through_shared_edges_or_corners),
        cmocka_unit_test(a_ray_leaves_the_surface_that_it_starts_on),
        cmocka_unit_test(the_mesh_is_only_on_the_solid_layer),
        cmocka_unit_test(an_origin_far_away_costs_no_precision),
        cmocka_unit_test(a_sweep_that_makes_no_sense_hits_nothing),
        cmocka_unit_test(the_world_sweeps_its_mesh_and_none_is_empty_space),
    };
    return cmocka_run_group_tests(tests, build_room, destroy_room);
}
