#include "game/audit/audit.h"
#include "game/audit/report/storeys.h"
#include "program/blocks.h"
#include "support/check.h"

static audit_plan plan_for(const level *site, double minutes) {
    audit_plan plan = {.place = site, .seed = 7, .minutes = minutes};
    jib_camera_def def = jib_third_person_def();
    assert_true(jib_camera_init(&plan.camera, &def, NULL));
    return plan;
}

static void run(audit *result, audit_plan plan) {
    problem why;
    if (!audit_run(result, &plan, &why)) fail_msg("%s", why.message);
}

static double area_of(const audit *result) {
    return (double)result->floor.count * SURVEY_CELL_AREA;
}

/* A yard of 20 m by 20 m, with a closed house of 8 m by 8 m and a wall; an island of 10 m by 10 m;
 * and a pedestal too small to count. */
static level yard_and_island(void) {
    return blocks_level(BLOCKS({{-10, -1, -10}, {10, 0, 10}, 0}, {{-8, -0.5f, -8}, {0, 4, 0}, 0},
                               {{4, 0, -6}, {4.3f, 3, 6}, 0}, {{30, 4, 0}, {40, 5, 10}, 0},
                               {{20, 0, 20}, {21, 1, 21}, 0}));
}

TEST(bots_cover_every_sizeable_region_and_nothing_in_or_on_a_closed_house) {
    level site = yard_and_island();
    audit result;
    run(&result, plan_for(&site, 6));
    assert_int_equal(result.floor.region_count, 2); /* The yard and the island. */
    assert_near(area_of(&result), 400 - 64 + 100, 30);
    assert_true(result.coverage > 0.97);
    assert_true(result.camera.frames == 6 * 3600);
    audit_free(&result);
    level_free(&site);
}

/* Of the floor that bots walk. It frees `site`. */
static double area_above(level site, double height) {
    audit result;
    run(&result, plan_for(&site, 0.1));
    size_t cells = 0;
    for (size_t i = 0; i < result.floor.count; i++)
        cells += result.floor.map.cells[result.floor.cells[i]].feet.y > height;
    audit_free(&result);
    level_free(&site);
    return (double)cells * SURVEY_CELL_AREA;
}

/* clang-format off */
/* Of 10 m by 10 m and 2.7 m high, with a door. */
#define WALLS(y) {{0, y, 0}, {10, (y) + 2.7f, 0.3f}, 0}, {{0, y, 9.7f}, {10, (y) + 2.7f, 10}, 0},  \
                 {{0, y, 0}, {0.3f, (y) + 2.7f, 10}, 0}, {{9.7f, y, 0}, {10, (y) + 2.7f, 8}, 0}
#define SLAB(top) {{0, (top) - 0.3f, 0}, {10, top, 10}, 0}
#define YARD {{-12, -1, -5}, {15, 0, 15}, 0}
#define HOUSE WALLS(0), SLAB(3)
#define CRATE(x, top) {{x, 0, 4}, {(x) + 1.5f, top, 5.5f}, 0}
/* clang-format on */

TEST(a_roof_is_walked_only_where_the_hero_can_get_onto_it) {
    assert_near(area_above(blocks_level(BLOCKS(YARD, HOUSE)), 2.5), 0, 0);
    assert_near(area_above(blocks_level(BLOCKS(YARD, {{0, 0, 0}, {10, 3, 10}, 0})), 2.5), 0, 0);
    assert_near(area_above(blocks_level(BLOCKS(YARD, HOUSE, CRATE(-2, 1))), 2.5), 0, 0);
    assert_near(area_above(blocks_level(BLOCKS(YARD, HOUSE, CRATE(-5, 1), CRATE(-2.5f, 2))), 2.5),
                100, 12);
}

TEST(floors_that_no_walk_joins_are_not_taken_for_roofs) {
    const double slack = 30; /* Walls take room, and the grid reaches past an open edge. */
    level upper_storey = blocks_level(BLOCKS(YARD, HOUSE, WALLS(3), SLAB(6)));
    assert_near(area_above(upper_storey, 2.5), 100, slack);
    level walled_terrace = blocks_level(BLOCKS(YARD, HOUSE, WALLS(3)));
    assert_near(area_above(walled_terrace, 2.5), 100, slack);
    level island_over_sea = blocks_level(BLOCKS(GROUND_BLOCK, {{0, 10, 0}, {10, 16, 10}, 0}));
    assert_near(area_above(island_over_sea, 2.5), 100, slack);
    level thick_island = blocks_level(BLOCKS(YARD, HOUSE, {{30, 10, 0}, {40, 16, 10}, 0}));
    assert_near(area_above(thick_island, 2.5), 100, slack);
    level land_over_cellar = blocks_level(BLOCKS(SLAB(0), HOUSE, {{-10, 3, 0}, {20, 4, 10}, 0}));
    assert_near(area_above(land_over_cellar, 2.5), 300, 2 * slack);
}

TEST(a_place_is_shown_on_the_storey_under_it) {
    /* The second storey starts with a terrace 5 cm above the yard, and 1.5 m below a roof. */
    level site =
        blocks_level(BLOCKS({{-10, -1, -10}, {10, 0, 10}, 0}, {{20, -1, 0}, {30, 0.05f, 10}, 0},
                            {{40, -5, 0}, {50, -4, 10}, 0}, {{40, 1.4f, 0}, {50, 1.52f, 10}, 0}));
    audit result;
    run(&result, plan_for(&site, 0.1));
    storey_list all = storeys_find(&result.floor);
    assert_int_equal(all.count, 2);
    assert_ptr_equal(storey_at(&all, &result.floor, (jib_pos){0, 0, 0}), &all.items[0]);
    assert_ptr_equal(storey_at(&all, &result.floor, (jib_pos){0, 1, 0}), &all.items[0]);
    assert_ptr_equal(storey_at(&all, &result.floor, (jib_pos){25, 0.05, 5}), &all.items[1]);
    storeys_free(&all);
    audit_free(&result);
    level_free(&site);
}

TEST(a_starting_place_keeps_bots_to_its_region) {
    level site = yard_and_island();
    audit_plan plan = plan_for(&site, 1);
    plan.from = &(jib_pos){35, 6, 5};
    audit result;
    run(&result, plan);
    assert_int_equal(result.floor.region_count, 1);
    assert_between(area_of(&result), 100, 115);
    audit_free(&result);
    level_free(&site);
}

typedef struct habits {
    double metres, fastest_turn;
    int by_walls, in_walls, teleports;
} habits;

static habits habits_of(const audit *result, size_t index) {
    track scratch;
    const track *played = audit_track(result, index, &scratch);
    habits seen = {0};
    for (size_t i = 1; i < played->count; i++) {
        const double *row = played->rows[i].value, *above = played->rows[i - 1].value;
        point head = {row[TRACK_X], row[TRACK_Y] + 1.45, row[TRACK_Z]};
        seen.by_walls += !facet_tree_passage(&result->solid, head, (point){0}, 0.4).radius;
        seen.in_walls += !facet_tree_passage(&result->solid, head, (point){0}, 0.28).radius;
        double turn = 60 * fabs(remainder(row[TRACK_YAW] - above[TRACK_YAW], 360));
        seen.fastest_turn = fmax(seen.fastest_turn, turn);
        if (row[TRACK_TELEPORT] == 1)
            seen.teleports++;
        else
            seen.metres += hypot(row[TRACK_X] - above[TRACK_X], row[TRACK_Z] - above[TRACK_Z]);
    }
    track_free(&scratch);
    return seen;
}

TEST(bots_run_hug_walls_and_look_round_with_a_stick_or_a_mouse) {
    level site = blocks_level(BLOCKS({{-8, -1, -8}, {8, 0, 8}, 0}, {{-8, 0, -8}, {8, 3, -7.7f}, 0},
                                     {{-8, 0, 7.7f}, {8, 3, 8}, 0}, {{0, 0, -4}, {0.3f, 3, 8}, 0}));
    audit result;
    run(&result, plan_for(&site, 2));
    habits stick = habits_of(&result, 0), mouse = habits_of(&result, 1);
    assert_between(stick.metres + mouse.metres, 2 * 120, 2 * 330);
    assert_true(stick.by_walls + mouse.by_walls > 200);
    assert_int_equal(stick.in_walls + mouse.in_walls, 0);
    assert_between(stick.teleports + mouse.teleports, 0, 4);
    assert_between(stick.fastest_turn, 100, 200);
    assert_between(mouse.fastest_turn, 300, 800);
    audit_free(&result);
    level_free(&site);
}

TEST(a_vast_level_is_sampled_all_over) {
    level site = blocks_level(BLOCKS({{-1000, -1, -1000}, {1000, 0, 1000}, 0}));
    audit result;
    run(&result, plan_for(&site, 0.1));
    assert_true(result.floor.partial);
    int quarters[4] = {0};
    for (size_t i = 0; i < result.floor.count; i++) {
        jib_pos feet = result.floor.map.cells[result.floor.cells[i]].feet;
        quarters[(feet.x > 0) + 2 * (feet.z > 0)]++;
    }
    for (int i = 0; i < 4; i++) assert_between(quarters[i], 50000, 150000);
    audit_free(&result);
    level_free(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_cover_every_sizeable_region_and_nothing_in_or_on_a_closed_house),
        cmocka_unit_test(a_roof_is_walked_only_where_the_hero_can_get_onto_it),
        cmocka_unit_test(floors_that_no_walk_joins_are_not_taken_for_roofs),
        cmocka_unit_test(a_place_is_shown_on_the_storey_under_it),
        cmocka_unit_test(a_starting_place_keeps_bots_to_its_region),
        cmocka_unit_test(bots_run_hug_walls_and_look_round_with_a_stick_or_a_mouse),
        cmocka_unit_test(a_vast_level_is_sampled_all_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
