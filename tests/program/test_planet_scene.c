#include "game/scenes/planet.h"
#include "model/builtin/scatter.h"
#include "program/tours.h"
#include "support/check.h"

static const float dt = 1.0f / 60;

static scene *begin(void) {
    return begin_with((scene_options){.name = "planet"}, NULL);
}

static jib_vec3 outward(const scene *played) {
    return jib_pos_sub(played->frame.subject.position, (jib_pos){0});
}

TEST(a_held_key_runs_right_round_the_planet_with_the_ground_below) {
    scene *played = begin();
    double lowest = 0;
    while (played->time < 2 * M_PI * (PLANET_RADIUS + 1) / 6) {
        controls hop = {.move = {1, 0}, .pressed = action_bit(WALKER_JUMP)};
        scene_play(played, &hop, dt, wide); /* Over any boulder. */
        assert_between(jib_vec3_length(outward(played)), PLANET_RADIUS - 0.1, PLANET_RADIUS + 3);
        assert_at_most(jib_degrees(jib_vec3_angle(played->view.up, outward(played))), 30);
        lowest = fmin(lowest, played->frame.subject.position.y);
    }
    assert_at_most(lowest, -0.9 * PLANET_RADIUS);
    scene_close(played);
}

TEST(the_hero_moves_evenly_between_ticks) {
    scene *played = begin();
    hold_keys(played, 0.4, 144, KEYS(SDL_SCANCODE_S));
    for (int i = 0; i < 72; i++) {
        jib_pos before = played->frame.subject.position;
        hold_keys(played, 1.0 / 144, 144, KEYS(SDL_SCANCODE_S));
        assert_near(144 * jib_pos_distance(before, played->frame.subject.position), 5.7, 0.4);
    }
    scene_close(played);
}

TEST(a_jump_is_as_high_at_any_frame_rate) {
    const int rates[] = {20, 240};
    for (int i = 0; i < 2; i++) {
        scene *played = begin();
        float highest = 0;
        hold_keys(played, 1.0 / rates[i], rates[i], KEYS(SDL_SCANCODE_SPACE));
        while (played->time < 1) {
            hold_keys(played, 1.0 / rates[i], rates[i], KEYS(0));
            highest = fmaxf(highest, jib_vec3_length(outward(played)) - PLANET_RADIUS);
        }
        assert_near(highest, CHARACTER_JUMP_HEIGHT, 0.12);
        assert_int_equal(played->frame.subject.footing, JIB_FOOTING_GROUND);
        scene_close(played);
    }
}

TEST(going_back_to_the_start_from_underneath_is_one_cut_to_the_first_view) {
    scene *played = begin();
    jib_view first = played->view;
    hold_keys(played, 7, 60, KEYS(SDL_SCANCODE_S));
    hold_keys(played, dt, 60, KEYS(SDL_SCANCODE_BACKSPACE));
    assert_true(played->view.cut);
    assert_same_xyz(played->view.eye, first.eye, 0.05);
    hold_keys(played, dt, 60, KEYS(0));
    assert_false(played->view.cut);
    scene_close(played);
}

TEST(random_play_from_each_part_of_the_tour_never_clips_or_leaves_the_world) {
    for (int seed = 1; seed <= 23; seed += 2) {
        scene *played = begin();
        const planet_state *planet = played->state;
        tour_judge judge = tour_judge_of(&planet->level.solid);
        while (played->time < seed) tour_frame(&judge, played, dt, wide);
        for (int i = 0; i < 900; i++) {
            int whim = 1000 * seed + i / 40;
            controls input = {
                .move = {scatter_between(whim, 1, -1, 1), scatter_between(whim, 2, -1, 1)},
                .look_rate = {scatter_between(whim, 3, -1, 1), scatter_between(whim, 4, -1, 1)},
                .pressed = scatter(whim, 5) < 0.3f ? action_bit(WALKER_JUMP) : 0};
            scene_play(played, &input, dt, wide);
            tour_judge_view(&judge, &played->view, dt);
            assert_between(jib_pos_distance(planet->runner.waist, (jib_pos){0}), PLANET_RADIUS,
                           2 * PLANET_RADIUS);
        }
        tour_judge_free(&judge);
        scene_close(played);
    }
}

/* How far the pivot is from over the hero's feet. */
static float sideways_lag(const scene *played) {
    jib_vec3 offset = jib_pos_sub(played->view.pivot, played->frame.subject.position);
    return jib_vec3_length(jib_vec3_cross(offset, jib_vec3_unit(outward(played))));
}

TEST(the_tour_loops_flips_and_rides_with_no_cut_or_clip) {
    const int rates[] = {24, 60, 144};
    for (int i = 0; i < 3; i++) {
        scene *played = begin();
        const planet_state *planet = played->state;
        tour_judge judge = tour_judge_of(&planet->level.solid);
        bool upside_down_in[FIELD_ROOF + 1] = {0};
        float fastest_ride = 0;
        while (played->time < 26) {
            tour_frame(&judge, played, 1.0f / (float)rates[i], wide);
            assert_true(view_shows(&played->view, planet->runner.waist));
            upside_down_in[planet->runner.gravity.field] |=
                planet->runner.grounded && jib_vec3_angle(played->view.up, outward(played)) > 2.6f;
            float ride = jib_vec3_length(played->frame.subject.platform_velocity);
            fastest_ride = fmaxf(fastest_ride, ride);
            if (ride > 8) assert_at_most(sideways_lag(played), 0.15);
        }
        assert_true(upside_down_in[FIELD_LOOP] && upside_down_in[FIELD_ROOF]);
        assert_at_least(fastest_ride, 10);
        assert_int_equal(judge.cuts, 0);
        assert_at_most(judge.fastest, 25);
        assert_at_most(judge.fastest_turn, 360);
        tour_judge_free(&judge);
        scene_close(played);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_runs_right_round_the_planet_with_the_ground_below),
        cmocka_unit_test(the_hero_moves_evenly_between_ticks),
        cmocka_unit_test(a_jump_is_as_high_at_any_frame_rate),
        cmocka_unit_test(going_back_to_the_start_from_underneath_is_one_cut_to_the_first_view),
        cmocka_unit_test(random_play_from_each_part_of_the_tour_never_clips_or_leaves_the_world),
        cmocka_unit_test(the_tour_loops_flips_and_rides_with_no_cut_or_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
