#include "game/level/route.h"
#include "game/level/start.h"
#include "program/blocks.h"
#include "support/check.h"

static start_point start_of(level place) {
    start_point start;
    problem why;
    if (!level_find_start(&place, &start, &why)) fail_msg("%s", why.message);
    level_free(&place);
    return start;
}

TEST(the_start_is_inside_a_hall_and_not_on_its_wider_roof) {
    start_point start = start_of(
        blocks_level(BLOCKS({{100, 4, 0}, {124, 5, 10}, 0}, {{90, 9, -10}, {134, 10, 20}, 0},
                            {{99, 5, 0}, {100, 9, 10}, 0}, {{124, 5, 0}, {125, 9, 10}, 0},
                            {{99, 5, -1}, {125, 9, 0}, 0}, {{99, 5, 10}, {125, 9, 11}, 0})));
    assert_near(start.feet.y, 5, 1e-3);
    assert_xyz(start.feet, 112, 5, 5, 2);
    assert_at_least(fabsf(direction_of_heading(start.heading).x), 0.9); /* Along the hall. */
}

TEST(the_start_is_on_the_larger_of_two_islands) {
    start_point start =
        start_of(blocks_level(BLOCKS({{0, 0, 0}, {6, 1, 6}, 0}, {{20, 0, 0}, {40, 3, 20}, 0})));
    assert_xyz(start.feet, 30, 3, 10, 1);
}

TEST(the_start_is_in_the_arena_and_not_on_the_wide_shelf_below_it) {
    block blocks[24] = {{{-35, -21, -35}, {35, -20, 35}, 0}, {{-10, -1, -10}, {10, 0, 10}, 0}};
    for (int i = 2; i < 24; i++) {
        float x = 9 * cosf((float)i), z = 9 * sinf((float)i);
        blocks[i] = (block){{x, 0, z}, {x + 0.5f, 3, z + 0.5f}, 0};
    }
    assert_xyz(start_of(blocks_level(blocks, 24)).feet, 0, 0, 0, 3);
}

TEST(the_search_ends_on_a_vast_plain) {
    start_point start = start_of(blocks_level(BLOCKS({{-2e4f, -1, -2e4f}, {2e4f, 0, 2e4f}, 0})));
    assert_near(start.feet.y, 0, 0.01);
}

TEST(a_level_with_nowhere_to_stand_says_what_to_try) {
    level place = blocks_level(BLOCKS({{0.22f, 0, 0.22f}, {0.28f, 0.01f, 0.28f}, 0}));
    start_point start;
    problem why;
    assert_false(level_find_start(&place, &start, &why));
    assert_contains(why.message, "blocks.obj");
    assert_contains(why.message, "--level-scale");
    level_free(&place);
}

TEST(a_route_goes_round_a_thin_wall) {
    level place =
        blocks_level(BLOCKS({{-6, -1, -6}, {6, 0, 6}, 0}, {{0.24f, 0, -7}, {0.26f, 3, 3}, 0}));
    floor_map map = floor_map_flood(place.world, (jib_pos){-3, 0, -4}, 10000);
    route way = {0};
    route_extend(&way, &map, 0, floor_map_find(&map, (jib_pos){3, 0, -4}));
    assert_xyz(way.points[0], -3, 0, -4, 1e-3);
    assert_xyz(way.points[way.count - 1], 3, 0, -4, 1e-3);
    for (size_t i = 1; i < way.count; i++) {
        assert_at_most(distance_between(way.points[i - 1], way.points[i]), 0.71);
        if (fabs(way.points[i].x) < 0.6) assert_at_least(way.points[i].z, 3.5);
    }
    route_free(&way);
    floor_map_free(&map);
    level_free(&place);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_start_is_inside_a_hall_and_not_on_its_wider_roof),
        cmocka_unit_test(the_start_is_on_the_larger_of_two_islands),
        cmocka_unit_test(the_start_is_in_the_arena_and_not_on_the_wide_shelf_below_it),
        cmocka_unit_test(the_search_ends_on_a_vast_plain),
        cmocka_unit_test(a_level_with_nowhere_to_stand_says_what_to_try),
        cmocka_unit_test(a_route_goes_round_a_thin_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
