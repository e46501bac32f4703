#include "game/character/character.h"
#include "program/blocks.h"
#include "support/check.h"
#include "support/dice.h"

static const vec3s east = {{CHARACTER_RUN_SPEED, 0, 0}}, still = {{0, 0, 0}};

typedef struct journey {
    character who;
    double highest;
    int frames_in_air;
} journey;

static journey travel(const level *place, jib_pos from, character_intent intent, float seconds,
                      int hertz) {
    journey j = {character_at(from, 0), from.y, 0};
    for (long i = 0; i < lroundf(seconds * (float)hertz); i++, intent.jump = false) {
        character_update(&j.who, place->world, intent, 1 / (float)hertz);
        j.highest = fmax(j.highest, j.who.feet.y);
        j.frames_in_air += !j.who.grounded;
    }
    return j;
}

static journey run(const level *place, jib_pos from, vec3s velocity, float seconds) {
    return travel(place, from, (character_intent){velocity, false}, seconds, 60);
}

/* Eight steps up from x = 1, to a landing. */
static level staircase(float riser, float tread) {
    block blocks[9] = {GROUND_BLOCK};
    for (int i = 1; i <= 8; i++)
        blocks[i] = (block){{1 + (float)(i - 1) * tread, 0, -9}, {30, (float)i * riser, 9}, 0};
    return blocks_level(blocks, 9);
}

static level ramp(float degrees) {
    return blocks_level(
        BLOCKS(GROUND_BLOCK, {{1, -1, -9}, {21, 0, 9}, 20 * tanf(degrees * JIB_DEGREE)}));
}

TEST(it_runs_at_its_speed_and_faces_that_way) {
    level place = blocks_level(BLOCKS(GROUND_BLOCK));
    character early = run(&place, (jib_pos){0}, east, 1).who;
    character late = run(&place, (jib_pos){0}, east, 2).who;
    assert_xyz(late.feet, early.feet.x + CHARACTER_RUN_SPEED, 0, 0, 1e-3);
    assert_near(late.heading, -JIB_PI / 2, 1e-3);
    level_free(&place);
}

TEST(it_slides_along_a_wall_and_stops_in_the_corner) {
    level place = blocks_level(
        BLOCKS(GROUND_BLOCK, {{1, 0, -9}, {1.01f, 3, 9}, 0}, {{-9, 0, 6}, {9, 3, 7}, 0}));
    vec3s diagonal = {{3, 0, 3}};
    assert_xyz(run(&place, (jib_pos){0}, diagonal, 1).who.feet, 1 - BODY_RADIUS, 0, 2.9, 0.15);
    assert_xyz(run(&place, (jib_pos){0}, diagonal, 4).who.feet, 1 - BODY_RADIUS, 0, 6 - BODY_RADIUS,
               0.01);
    level_free(&place);
}

TEST(it_takes_stairs_up_and_down_without_leaving_them) {
    static const float shapes[][2] = {{0.17f, 0.28f}, {0.3f, 0.3f}, {0.5f, 0.5f}, {0.5f, 1}};
    for (int i = 0; i < 4; i++) {
        level place = staircase(shapes[i][0], shapes[i][1]);
        journey up = run(&place, (jib_pos){0}, east, 3);
        assert_near(up.who.feet.y, 8 * shapes[i][0], 1e-3);
        journey down = run(&place, up.who.feet, glms_vec3_negate(east), 4);
        assert_near(down.who.feet.y, 0, 1e-3);
        assert_int_equal(up.frames_in_air + down.frames_in_air, 0);
        level_free(&place);
    }
}

TEST(a_waist_high_ledge_needs_a_jump) {
    level place = blocks_level(BLOCKS(GROUND_BLOCK, {{1, 0, -9}, {30, 0.9f, 9}, 0}));
    assert_xyz(run(&place, (jib_pos){0}, east, 2).who.feet, 1 - BODY_RADIUS, 0, 0, 0.01);
    assert_near(travel(&place, (jib_pos){0}, (character_intent){east, true}, 2, 60).who.feet.y, 0.9,
                1e-3);
    level_free(&place);
}

TEST(it_climbs_a_gentle_slope_and_rests_there) {
    level place = ramp(40);
    jib_pos top = run(&place, (jib_pos){0}, east, 2).who.feet;
    assert_at_least(top.x, 8);
    assert_near(top.y, (top.x - 1) * tan(40 * M_PI / 180), 0.08);
    assert_same_xyz(run(&place, top, still, 2).who.feet, top, 1e-3);
    level_free(&place);
}

TEST(it_cannot_climb_a_steep_slope_and_slides_down_it) {
    for (int degrees = 55; degrees < 90; degrees += 10) {
        level place = ramp((float)degrees);
        journey against = run(&place, (jib_pos){0}, east, 2);
        assert_at_most(against.highest, 0.1);
        assert_int_equal(against.frames_in_air, 0);
        jib_pos above = {1 + 3 / tan(degrees * M_PI / 180), 7, 0};
        assert_near(run(&place, above, still, 3).who.feet.y, 0, 0.05);
        level_free(&place);
    }
}

TEST(a_jump_reaches_its_height_unless_the_head_bumps) {
    level place = blocks_level(BLOCKS(GROUND_BLOCK, {{5, 2, -9}, {15, 2.1f, 9}, 0}));
    character_intent jump = {still, true};
    journey open = travel(&place, (jib_pos){0}, jump, 1, 120);
    assert_near(open.highest, CHARACTER_JUMP_HEIGHT, 0.01);
    assert_true(open.who.grounded);
    journey covered = travel(&place, (jib_pos){10, 0, 0}, jump, 0.4f, 120);
    assert_near(covered.highest, 2 - BODY_HEIGHT, 0.01);
    assert_true(covered.who.grounded);
    level_free(&place);
}

TEST(a_long_fall_stops_on_a_thin_floor) {
    level place = blocks_level(BLOCKS({{-9, -0.001f, -9}, {9, 0, 9}, 0}));
    journey fall = travel(&place, (jib_pos){0, 300, 0}, (character_intent){0}, 10, 4);
    assert_xyz(fall.who.feet, 0, 0, 0, 1e-3);
    level_free(&place);
}

TEST(the_frame_rate_does_not_change_the_path) {
    level place = staircase(0.25f, 1);
    character_intent intent = {{{4, 0, 1}}, true};
    jib_pos expected = travel(&place, (jib_pos){0}, intent, 2, 240).who.feet;
    for (int hertz = 7; hertz < 200; hertz += 23)
        assert_same_xyz(travel(&place, (jib_pos){0}, intent, 2, hertz).who.feet, expected, 1e-3);
    level_free(&place);
}

static float distance_to_block(jib_pos point, const block *b) {
    vec3s p = {{(float)point.x, (float)point.y, (float)point.z}}, nearest;
    for (int i = 0; i < 3; i++) nearest.raw[i] = glm_clamp(p.raw[i], b->min[i], b->max[i]);
    return glms_vec3_distance(p, nearest);
}

TEST(the_head_stays_in_free_space_among_clutter) {
    enum {
        COUNT = 60
    };
    dice d = {7};
    block blocks[COUNT] = {GROUND_BLOCK};
    for (int i = 1; i < COUNT; i++) {
        float x = dice_between(&d, -7, 6), z = dice_between(&d, -7, 6);
        float y = i % 3 ? 0 : dice_between(&d, 0.5f, 2.6f);
        blocks[i] = (block){{x, y, z},
                            {x + dice_between(&d, 0.02f, 2), y + dice_between(&d, 0.02f, 1.2f),
                             z + dice_between(&d, 0.02f, 2)},
                            0};
    }
    level place = blocks_level(blocks, COUNT);
    character who = character_at((jib_pos){10, 0, 0}, 0);
    character_intent intent = {0};
    float covered = 0;
    for (int frame = 0; frame < 20000; frame++) {
        jib_pos before = who.feet, goal = {dice_between(&d, -7, 7), 0, dice_between(&d, -7, 7)};
        if (frame % 30 == 0)
            intent.velocity = glms_vec3_scale_as(flattened(offset_between(before, goal)), 4.5f);
        intent.jump = dice_below(&d, 40) == 0;
        character_update(&who, place.world, intent, dice_between(&d, 0.004f, 0.05f));
        covered += distance_between(before, who.feet);
        for (int i = 0; i < COUNT; i++)
            assert_at_least(distance_to_block(raised_by(who.feet, 1.55), &blocks[i]), 0.18);
    }
    assert_at_least(covered, 1000);
    level_free(&place);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_runs_at_its_speed_and_faces_that_way),
        cmocka_unit_test(it_slides_along_a_wall_and_stops_in_the_corner),
        cmocka_unit_test(it_takes_stairs_up_and_down_without_leaving_them),
        cmocka_unit_test(a_waist_high_ledge_needs_a_jump),
        cmocka_unit_test(it_climbs_a_gentle_slope_and_rests_there),
        cmocka_unit_test(it_cannot_climb_a_steep_slope_and_slides_down_it),
        cmocka_unit_test(a_jump_reaches_its_height_unless_the_head_bumps),
        cmocka_unit_test(a_long_fall_stops_on_a_thin_floor),
        cmocka_unit_test(the_frame_rate_does_not_change_the_path),
        cmocka_unit_test(the_head_stays_in_free_space_among_clutter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
