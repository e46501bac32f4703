/* The mesh against a brute-force oracle, on seeded soups of triangles. */
#include "every_isa.h"
#include "support/check.h"
#include "support/dice.h"

enum {
    MAX_TRIANGLES = 2000,
    SWEEPS = 500
};

typedef struct scene {
    float unit;   /* Units in a metre. */
    float offset; /* Metres from the origin to the soup's middle. */
    float size;   /* Metres across the largest triangles. */
    size_t count;
    bool slivers;
} scene;

typedef struct tally {
    int misses, hits, overlaps;
} tally;

static jib_vec3 step(jib_vec3 from, jib_vec3 direction, float length) {
    return (jib_vec3){from.x + direction.x * length, from.y + direction.y * length,
                      from.z + direction.z * length};
}

static jib_vec3 somewhere(dice *d, scene s) {
    jib_vec3 middle = step((jib_vec3){0}, (jib_vec3){1, -0.1f, 0.7f}, s.offset * s.unit);
    jib_vec3 direction = dice_direction(d);
    return step(middle, direction, dice_between(d, 0, 10) * s.unit);
}

static void make_triangle(dice *d, scene s, jib_vec3 *corners) {
    jib_vec3 centre = somewhere(d, s), along = dice_direction(d), across = dice_direction(d);
    float size = (dice_below(d, 12) ? 1.5f : s.size) * dice_between(d, 0.1f, 0.5f) * s.unit;
    float width = s.slivers ? size * powf(10, dice_between(d, -9, -2)) : size;
    corners[0] = step(centre, along, size);
    corners[1] = step(centre, along, -size);
    corners[2] = step(step(centre, along, dice_between(d, -size, size)), across, width);
    if (s.slivers && dice_below(d, 4) == 0) corners[dice_below(d, 2)] = corners[2];
    if (s.slivers && dice_below(d, 10) == 0) corners[0] = corners[1] = corners[2];
}

static void check_overlap(soup level, const jib_sweep *sweep, jib_hit hit, double tolerance) {
    assert_near(hit.distance, 0, 0);
    assert_near(hit.depth, sweep->radius - oracle_clearance(level, sweep->from), tolerance);
    jib_sweep way_out = {.from = sweep->from, .direction = hit.normal};
    jib_pos surface = oracle_point(&way_out, hit.depth - sweep->radius);
    assert_at_most(oracle_clearance(level, surface), tolerance);
}

/* The centre stops one radius from a surface, along the normal, and never runs past the skin. */
static tally check_sweep(const every_isa *all, soup level, const jib_sweep *sweep, float unit,
                         jib_hit *hit) {
    double tolerance = 5e-6 * unit, core = sweep->radius * (1 - (double)JIB_SKIN);
    bool stopped = every_isa_sweep(all, sweep, hit);
    if (oracle_clearance(level, sweep->from) < core) {
        assert_true(stopped);
        check_overlap(level, sweep, *hit, tolerance);
        return (tally){.overlaps = 1};
    }
    double too_far = oracle_first_contact(level, sweep, core > 0 ? core - tolerance : 1e-9 * unit);
    if (!stopped) {
        assert_true(isinf(too_far));
        return (tally){.misses = 1};
    }
    assert_near(hit->depth, 0, 0);
    assert_between(hit->distance, 0, fmin(sweep->distance, too_far + 20 * tolerance));
    jib_vec3 n = hit->normal, d = sweep->direction;
    assert_near(n.x * n.x + n.y * n.y + n.z * n.z, 1, 1e-5);
    assert_at_most(n.x * d.x + n.y * d.y + n.z * d.z, 1e-6);
    jib_sweep back = {.from = oracle_point(sweep, hit->distance), .direction = n};
    double slack = hit->distance > 0 ? tolerance : sweep->radius - core + tolerance;
    assert_at_most(oracle_clearance(level, oracle_point(&back, -sweep->radius)), slack);
    return (tally){.hits = 1};
}

/* From a contact, nearly along the surface: a little into it, or a little out of it. */
static jib_sweep graze_from(dice *d, jib_sweep sweep, jib_hit hit) {
    jib_vec3 n = hit.normal, v = dice_direction(d);
    float slope = powf(10, dice_between(d, -7, -1)) * (dice_below(d, 2) ? 1.0f : -1.0f);
    v = step(v, n, slope - (v.x * n.x + v.y * n.y + v.z * n.z));
    sweep.from = oracle_point(&sweep, hit.distance);
    sweep.direction = step((jib_vec3){0}, v, 1 / sqrtf(v.x * v.x + v.y * v.y + v.z * v.z));
    return sweep;
}

static void check_scene(scene s, uint64_t seed) {
    static const float radii[] = {0, 0.02f, 0.16f, 0.16f, 0.25f, 1};
    static const float distances[] = {0, 0.03f, 4, 4, 4, 15};
    dice d = {seed};
    jib_vec3 corners[3 * MAX_TRIANGLES];
    for (size_t i = 0; i < s.count; i++) make_triangle(&d, s, corners + 3 * i);
    soup level = {corners, s.count};
    every_isa all = every_isa_create(level, (jib_pos){0});
    tally sum = {0};
    for (int i = 0; i < SWEEPS; i++) {
        jib_vec3 from = somewhere(&d, s);
        jib_sweep sweep = {.from = {from.x, from.y, from.z}, .layers = JIB_LAYER_SOLID};
        sweep.direction = dice_below(&d, 8) ? dice_direction(&d) : (jib_vec3){-0.0f, -1, 0};
        sweep.distance = distances[dice_below(&d, 6)] * s.unit;
        sweep.radius = radii[dice_below(&d, 6)] * s.unit;
        for (int slide = 0; slide < 3; slide++) {
            jib_hit hit;
            tally one = check_sweep(&all, level, &sweep, s.unit, &hit);
            sum =
                (tally){sum.misses + one.misses, sum.hits + one.hits, sum.overlaps + one.overlaps};
            if (!one.hits || sweep.radius == 0) break;
            sweep = graze_from(&d, sweep, hit);
        }
    }
    assert_true(sum.misses > 20 && sum.hits > 20 && sum.overlaps > 20);
    every_isa_destroy(&all);
}

TEST(sweeps_agree_with_brute_force) {
    check_scene((scene){.count = 120, .unit = 1, .size = 10}, 1);
}

TEST(sweeps_agree_in_a_deep_tree) {
    check_scene((scene){.count = MAX_TRIANGLES, .unit = 1, .size = 1}, 6);
}

TEST(sweeps_agree_in_centimetres) {
    check_scene((scene){.count = 120, .unit = 100, .offset = 300, .size = 10}, 2);
}

TEST(sweeps_agree_on_triangles_two_kilometres_wide) {
    check_scene((scene){.count = 120, .unit = 1, .offset = 500, .size = 2000}, 3);
}

TEST(sweeps_agree_far_from_the_mesh_origin) {
    check_scene((scene){.count = 120, .unit = 1, .offset = 100000, .size = 30}, 4);
}

TEST(sweeps_agree_on_slivers_segments_and_points) {
    check_scene((scene){.count = 120, .unit = 1, .size = 200, .slivers = true}, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sweeps_agree_with_brute_force),
        cmocka_unit_test(sweeps_agree_in_a_deep_tree),
        cmocka_unit_test(sweeps_agree_in_centimetres),
        cmocka_unit_test(sweeps_agree_on_triangles_two_kilometres_wide),
        cmocka_unit_test(sweeps_agree_far_from_the_mesh_origin),
        cmocka_unit_test(sweeps_agree_on_slivers_segments_and_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
