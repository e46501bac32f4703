#include "game/audit/exact/facet_tree.h"
#include "program/blocks.h"
#include "support/check.h"

#include <glib.h>

enum {
    TRIANGLES = 300,
    QUESTIONS = 1500
};

static const pyramid lens = {{0, 0, 0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, -1}}, 1, 2, 1};

static point point_within(GRand *dice, double reach) {
    point made = {g_rand_double(dice), 0, 0};
    made.y = g_rand_double(dice);
    made.z = g_rand_double(dice);
    return times(minus(made, (point){0.5, 0.5, 0.5}), 2 * reach);
}

TEST(a_triangle_enters_a_lens_only_where_it_lies_between_the_eye_and_the_near_plane) {
    const facet across = {{{-9, -9, -0.5}, {9, -9, -0.5}, {0, 9, -0.5}}};
    const facet beyond = {{{-9, -9, -1.001}, {9, -9, -1.001}, {0, 9, -1.001}}};
    const facet behind = {{{-9, -9, 0.001}, {9, -9, 0.001}, {0, 9, 0.001}}};
    const facet on_a_corner = {{{1.999, -9, -9}, {1.999, -9, 9}, {1.999, 9, 0}}};
    const facet past_a_corner = {{{2.001, -9, -9}, {2.001, -9, 9}, {2.001, 9, 0}}};
    const facet beside_the_apex = {{{0.5, 0, -0.1}, {0.6, 0, -0.2}, {0.5, 0.1, -0.1}}};
    assert_true(facet_enters(&across, &lens));
    assert_true(facet_enters(&on_a_corner, &lens));
    assert_false(facet_enters(&beyond, &lens));
    assert_false(facet_enters(&behind, &lens));
    assert_false(facet_enters(&past_a_corner, &lens));
    assert_false(facet_enters(&beside_the_apex, &lens));
}

static double stop_of(const facet *triangle, point from, point motion) {
    bool touching = false;
    return facet_stops_ball(triangle, from, motion, 0.5, &touching);
}

TEST(a_ball_stops_at_a_face_an_edge_or_a_corner) {
    const facet flat = {{{0, 0, 0}, {4, 0, 0}, {0, 0, 4}}};
    const point down = {0, -2, 0};
    assert_near(stop_of(&flat, (point){1, 1.5, 1}, down), 0.5, 1e-12);
    /* 0.3 m off, a ball of 0.5 m touches at a height of 0.4 m. */
    assert_near(stop_of(&flat, (point){-0.3, 1.4, 1}, down), 0.5, 1e-12);
    assert_near(stop_of(&flat, (point){4.3, 1.4, 0}, down), 0.5, 1e-12);
    assert_true(stop_of(&flat, (point){-0.501, 1, 1}, down) >= 1);
    assert_true(stop_of(&flat, (point){1, 0.4, 1}, down) == 0);
    assert_true(stop_of(&flat, (point){1, -0.4, 1}, down) >= 1);
}

TEST(no_line_slips_through_the_seam_of_a_wall) {
    level place = blocks_level(BLOCKS({{-1, -1, 0}, {1, 1, 1}, 0}));
    facet_tree tree = facet_tree_build(&place.solid);
    for (int i = -9; i <= 9; i++)
        for (int side = -1; side <= 1; side += 2)
            assert_non_null(facet_tree_between(&tree, (point){i / 10.0, side * i / 10.0, -1},
                                               (point){i / 10.0, side * i / 10.0, 0.5}));
    facet_tree_free(&tree);
    level_free(&place);
}

static void compare_with_every_triangle(const facet_tree *tree, point from, point motion,
                                        int *met) {
    pyramid there = lens;
    there.eye = from;
    bool crossed = false, entered = false;
    double share = 1;
    for (const facet *one = tree->facets; one < tree->facets + tree->facet_count; one++) {
        crossed |= facet_stops_point(one, from, motion) < 1;
        entered |= facet_enters(one, &there);
        share = fmin(share, stop_of(one, from, motion));
    }
    assert_int_equal(facet_tree_between(tree, from, plus(from, motion)) != NULL, crossed);
    assert_int_equal(facet_tree_enters(tree, &there), entered);
    assert_true(facet_tree_passage(tree, from, motion, 0.5).share == share);
    *met += crossed && entered;
}

TEST(the_tree_answers_as_a_search_of_every_triangle_does) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);
    float positions[9 * TRIANGLES];
    uint32_t indices[3 * TRIANGLES];
    point middle = {0};
    for (uint32_t i = 0; i < 3 * TRIANGLES; i++) {
        if (i % 3 == 0) middle = point_within(dice, 8);
        point corner = plus(middle, point_within(dice, 2));
        glm_vec3_copy(offset_between((point){0}, corner).raw, positions + 3 * i);
        indices[i] = i;
    }
    facet_tree tree = facet_tree_build(
        &(model_geometry){.positions = positions, .indices = indices, .triangle_count = TRIANGLES});
    assert_int_equal(tree.facet_count, TRIANGLES);
    int met = 0;
    for (int i = 0; i < QUESTIONS; i++) {
        point from = point_within(dice, 9), motion = point_within(dice, 4);
        if (i % 4 == 0) motion.y = 0;
        compare_with_every_triangle(&tree, from, motion, &met);
    }
    assert_in_range(met, QUESTIONS / 20, QUESTIONS / 2);
    facet_tree_free(&tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_triangle_enters_a_lens_only_where_it_lies_between_the_eye_and_the_near_plane),
        cmocka_unit_test(a_ball_stops_at_a_face_an_edge_or_a_corner),
        cmocka_unit_test(no_line_slips_through_the_seam_of_a_wall),
        cmocka_unit_test(the_tree_answers_as_a_search_of_every_triangle_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
