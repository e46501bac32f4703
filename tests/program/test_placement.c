#include "game/level/plausible.h"
#include "game/placement.h"
#include "program/blocks.h"
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

/* Empty where there is none. */
static const char *advice_on(scene_options chosen) {
    static problem advice;
    level place;
    if (!level_load(&place, &chosen, LEVEL_TO_COLLIDE, &advice)) fail_msg("%s", advice.message);
    if (!level_seems_misplaced(&place, &advice)) advice.message[0] = 0;
    level_free(&place);
    return advice.message;
}

/* 30 by 20 m, with a ceiling 3 m up and crates on the floor. */
static const char *hall(float units_per_metre, bool z_up) {
    block parts[] = {{{0, -0.2f, 0}, {30, 0, 20}, 0}, {{0, 3, 0}, {30, 3.2f, 20}, 0},
                     {{0, 0, 0}, {30, 3, 0.2f}, 0},   {{4, 0, 4}, {5, 0.5f, 5}, 0},
                     {{9, 0, 9}, {10, 0.5f, 10}, 0},  {{20, 0, 12}, {21, 0.5f, 13}, 0}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        block metres = parts[i];
        for (int axis = 0; axis < 3; axis++) {
            int to = z_up && axis ? 3 - axis : axis;
            parts[i].min[to] = metres.min[axis] * units_per_metre;
            parts[i].max[to] = metres.max[axis] * units_per_metre;
        }
    }
    return blocks_file("hall.obj", parts, COUNT_OF(parts));
}

TEST(an_implausible_level_is_told_the_options_that_fix_it) {
    assert_contains(advice_on((scene_options){.level = hall(100, false)}),
                    "try --level-scale 0.01");
    assert_contains(advice_on((scene_options){.level = hall(0.01f, false)}), "--level-scale 100");
    assert_contains(advice_on((scene_options){.level = hall(1, true)}), "try --level-up z");
    const char *both = hall(1000, true);
    assert_contains(advice_on((scene_options){.level = both}), "--level-up z --level-scale 0.001");
    assert_string_equal(
        advice_on((scene_options){.level = both, .level_up.z = 1, .level_scale = 0.001}), "");
}

TEST(halls_plains_towers_and_corridors_are_plausible) {
    static const block shapes[][2] = {
        {{{0, -1, 0}, {90, 0, 60}, 0}, {{0, 25, 0}, {90, 26, 60}, 0}},
        {{{0, -1, 0}, {4000, 0, 4000}, 0}, {{0, 0, 0}, {20, 30, 20}, 0}},
        {{{0, -1, 0}, {12, 0, 10}, 0}, {{0, 0, 0}, {12, 80, 1}, 0}},
        {{{0, -1, 0}, {2, 0, 50}, 0}, {{0, 0, 0}, {0.2f, 4, 50}, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        assert_string_equal(advice_on((scene_options){.level = blocks_file("a.obj", shapes[i], 2)}),
                            "");
}

TEST(a_level_on_its_side_stands_on_its_origin_though_its_detail_is_in_the_roof) {
    const char *house = blocks_file("house.obj", BLOCKS({{0, 0, 0}, {30, 20, 0.1f}, 0},
                                                        {{5, 5, 5}, {15, 15, 5.5f}, 0},
                                                        {{6, 6, 5.5f}, {7, 7, 6}, 0}));
    assert_contains(advice_on((scene_options){.level = house}), "try --level-up z");
}

TEST(a_file_says_its_up_and_units_unless_the_user_does) {
    model declared = {.up = {{0, 0, 1}}, .units_per_metre = 100};
    vec3s top = {{0, 0, 250}};
    mat4s own = placement_of_level(&declared, &(scene_options){0});
    assert_xyz(glms_mat4_mulv3(own, top, 1), 0, 2.5, 0, 1e-6);
    mat4s told = placement_of_level(&declared, &(scene_options){.level_up.y = 1, .level_scale = 2});
    assert_xyz(glms_mat4_mulv3(told, top, 1), 0, 0, 500, 1e-6);
}

TEST(of_the_real_levels_only_the_one_in_other_units_gets_advice) {
    static const char *const plausible[] = {"levels/kaykit_dungeon.glb",
                                            "levels/recast_dungeon.obj", "levels/zdm2.glb",
                                            "levels/truck_town/town_model.gltf", "x/cell/cell.x"};
    for (size_t i = 0; i < COUNT_OF(plausible); i++)
        assert_string_equal(advice_on((scene_options){.level = shared_model(plausible[i])}), "");
    const char *pandora = shared_model("levels/pandora.obj");
    assert_contains(advice_on((scene_options){.level = pandora}), "try --level-scale 0.125");
    assert_string_equal(advice_on((scene_options){.level = pandora, .level_scale = 0.125}), "");
}

TEST(every_scene_that_needs_a_floor_and_the_audit_give_the_advice) {
    const char *small =
        blocks_file("small.obj", BLOCKS({{-0.2f, -0.01f, -0.2f}, {0.2f, 0, 0.2f}, 0}));
    const char *keys = scratch_text("keys.csv", "time,x,y,z,input_forward\n0,0,0,0,0\n");
    const char *const scenes[] = {"third-person", "first-person", "chase", "watch",
                                  "ride",         "strategy",     "arena"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        assert_contains(run_jib("render", "--out", scratch_path("a.png"), "--size", "16x16",
                                "--time", "0", "--scene", scenes[i], "--level", small)
                            .err,
                        "try --level-scale");
    assert_contains(run_jib("audit", small, "--out", scratch_path("page"), "--track", keys).err,
                    "try --level-scale");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_implausible_level_is_told_the_options_that_fix_it),
        cmocka_unit_test(halls_plains_towers_and_corridors_are_plausible),
        cmocka_unit_test(a_level_on_its_side_stands_on_its_origin_though_its_detail_is_in_the_roof),
        cmocka_unit_test(a_file_says_its_up_and_units_unless_the_user_does),
        cmocka_unit_test(of_the_real_levels_only_the_one_in_other_units_gets_advice),
        cmocka_unit_test(every_scene_that_needs_a_floor_and_the_audit_give_the_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
