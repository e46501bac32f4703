#include "game/audit/judge.h"
#include "program/blocks.h"
#include "support/check.h"

static const basis ahead = {{1, 0, 0}, {0, 1, 0}, {0, 0, -1}};

typedef struct court {
    facet_tree wall, nothing;
    obstacles level;
    judge memory;
    tally sum;
} court;

/* The head is at the origin, and a wall stands from 2 to 2.5 m behind it. */
static int open_court(void **state) {
    static court made;
    level site = blocks_level(BLOCKS({{-5, -5, 2}, {5, 5, 2.5f}, 0}));
    made = (court){.wall = facet_tree_build(&site.solid),
                   .nothing = facet_tree_build(&(model_geometry){0}),
                   .level = {&made.wall, &made.wall}};
    level_free(&site);
    *state = &made;
    return 0;
}

static int close_court(void **state) {
    court *self = *state;
    facet_tree_free(&self->wall);
    facet_tree_free(&self->nothing);
    return 0;
}

static trouble see_from(court *self, double distance, bool cut) {
    bool first = self->sum.frames == 0;
    wish wanted = {first ? 0 : 1.0 / 60, first, {0, 0, 0}, ahead, 4, 0.1, 1, 0.5, {0}};
    sighting seen = {{{0, 0, distance}, ahead, 0.1, 1, 0.5}, cut};
    tally frame = judge_frame(&self->memory, self->level, &wanted, &seen);
    tally_add(&self->sum, &frame);
    return worst_trouble(&frame);
}

static void assert_figure(const court *self, figure which, double expected) {
    assert_near(tally_figure(&self->sum, which), expected, 1e-6 * (1 + expected));
}

TEST(jumps_travel_and_harshness_come_from_the_change_in_offset) {
    court *self = *state;
    assert_int_equal(see_from(self, 1.9, false), TROUBLE_NONE);
    assert_int_equal(see_from(self, 1.7, false), TROUBLE_NONE);
    assert_int_equal(see_from(self, 1.4, false), TROUBLE_JUMP);
    assert_int_equal(see_from(self, 0.3, false), TROUBLE_BIG_JUMP);
    assert_figure(self, FIGURE_JUMPS, 2 * 60 / 0.05);
    assert_figure(self, FIGURE_BIG_JUMPS, 60 / 0.05);
    assert_figure(self, FIGURE_TRAVEL, 1.6 / 0.05);
    assert_figure(self, FIGURE_HARSHNESS, 3600 * sqrt((0.1 * 0.1 + 0.8 * 0.8) / 4));
    assert_figure(self, FIGURE_ARM, 100 * (1.9 + 1.7 + 1.4 + 0.3) / 16);
    assert_figure(self, FIGURE_CLOSE, 25);
    assert_true(tally_keeps_promises(&self->sum));
}

TEST(crossing_a_wall_is_a_tunnel_unless_it_is_a_cut) {
    court *self = *state;
    see_from(self, 1.9, false);
    assert_int_equal(see_from(self, 2.7, true), TROUBLE_JUMP);
    assert_int_equal(see_from(self, 2.7, false), TROUBLE_HIDDEN);
    assert_true(tally_keeps_promises(&self->sum));
    assert_int_equal(see_from(self, 2.55, false), TROUBLE_CLIP);
    assert_int_equal(see_from(self, 1.9, false), TROUBLE_TUNNEL);
    assert_figure(self, FIGURE_HIDDEN, 60);
    assert_figure(self, FIGURE_LONGEST_HIDDEN, 0.05);
    assert_false(tally_keeps_promises(&self->sum));
}

TEST(glass_blocks_the_eye_and_not_the_sight) {
    court *self = *state;
    self->level.to_sight = &self->nothing;
    assert_int_equal(see_from(self, 2.7, false), TROUBLE_NONE);
    assert_int_equal(see_from(self, 2.55, false), TROUBLE_CLIP);
}

TEST(a_view_that_is_not_finite_breaks_a_promise_and_spoils_no_figure) {
    court *self = *state;
    see_from(self, 1, false);
    assert_int_equal(see_from(self, NAN, false), TROUBLE_NOT_FINITE);
    assert_int_equal(see_from(self, 1, false), TROUBLE_NONE);
    assert_false(tally_keeps_promises(&self->sum));
    for (figure which = 0; which < FIGURE_COUNT; which++)
        assert_true(isfinite(tally_figure(&self->sum, which)));
}

#define IN_COURT(name) cmocka_unit_test_setup_teardown(name, open_court, close_court)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_COURT(jumps_travel_and_harshness_come_from_the_change_in_offset),
        IN_COURT(crossing_a_wall_is_a_tunnel_unless_it_is_a_cut),
        IN_COURT(glass_blocks_the_eye_and_not_the_sight),
        IN_COURT(a_view_that_is_not_finite_breaks_a_promise_and_spoils_no_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
