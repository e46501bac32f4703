#include "game/scenes/cutscene.h"
#include "program/tours.h"
#include "support/check.h"

static const float dt = 1.0f / 60;

static scene *begin(void) {
    return begin_with((scene_options){.name = "cutscene"}, NULL);
}

static character *body_of(scene *played) {
    return &((cutscene_state *)played->state)->walker.character;
}

/* Skips the sequence, and stands the hero at `feet` with third person looking along `yaw`. */
static scene *begin_play_at(jib_pos feet, float yaw) {
    scene *played = begin();
    *body_of(played) = character_at(feet, yaw);
    jib_camera_set_look(&played->camera, (jib_vec2){yaw, -0.2f});
    hold_keys(played, 0.5, 60, KEYS(SDL_SCANCODE_RETURN));
    return played;
}

TEST(the_first_shot_runs_along_its_rail_at_an_even_speed) {
    scene *played = begin();
    double slowest = INFINITY, fastest = 0;
    while (played->time < 5.9) {
        jib_pos before = played->view.eye;
        hold_keys(played, dt, 60, KEYS(0));
        slowest = fmin(slowest, jib_pos_distance(before, played->view.eye) / dt);
        fastest = fmax(fastest, jib_pos_distance(before, played->view.eye) / dt);
    }
    assert_at_least(slowest, 5);
    assert_at_most(fastest / slowest, 1.01);
    scene_close(played);
}

static double picture_height_at_hero(scene *played) {
    jib_pos chest = raised_by(body_of(played)->feet, 1);
    return 2 * tan(played->view.lens.fov / 2.0) * jib_pos_distance(played->view.eye, chest);
}

TEST(the_dolly_zoom_holds_the_heros_size_while_the_lens_widens) {
    scene *played = begin();
    hold_keys(played, 6.1, 60, KEYS(0));
    double height = picture_height_at_hero(played), fov = played->view.lens.fov;
    while (played->time < 9.9) {
        hold_keys(played, 0.1, 60, KEYS(0));
        assert_near(picture_height_at_hero(played) / height, 1, 0.01);
    }
    assert_at_least(played->view.lens.fov / fov, 2.5);
    scene_close(played);
}

TEST(the_hero_waits_for_the_sequence_which_a_key_skips_and_plays_again) {
    scene *played = begin();
    hold_keys(played, 1, 60, KEYS(SDL_SCANCODE_W));
    assert_same_xyz(body_of(played)->feet, cutscene_start.feet, 1e-3);
    hold_keys(played, 0.6, 60, KEYS(SDL_SCANCODE_RETURN, SDL_SCANCODE_S));
    assert_int_equal(played->live, CUTSCENE_FOLLOW);
    assert_at_least(jib_pos_distance(body_of(played)->feet, cutscene_start.feet), 2);
    hold_keys(played, dt, 60, KEYS(SDL_SCANCODE_RETURN));
    assert_int_equal(played->live, CUTSCENE_CRANE);
    assert_true(played->view.cut);
    assert_same_xyz(body_of(played)->feet, cutscene_start.feet, 1e-3);
    scene_close(played);
}

TEST(a_held_key_keeps_its_way_when_the_fixed_camera_cuts_in_facing_back) {
    scene *played = begin_play_at((jib_pos){16.8, 0, -10.4}, JIB_PI);
    assert_int_equal(played->live, CUTSCENE_FOLLOW);
    hold_keys(played, 1.5, 60, KEYS(SDL_SCANCODE_W));
    assert_int_equal(played->live, CUTSCENE_STAIRS);
    assert_at_most(played->view.move_forward.z, -0.9);
    double reached = body_of(played)->feet.z;
    assert_at_least(reached, -5);
    hold_keys(played, 0.3, 60, KEYS(0));
    hold_keys(played, 0.6, 60, KEYS(SDL_SCANCODE_W));
    assert_at_most(body_of(played)->feet.z, reached - 1);
    scene_close(played);
}

TEST(the_cloisters_camera_keeps_abreast_of_the_hero) {
    scene *played = begin_play_at((jib_pos){-16, 0, 6}, 0);
    assert_int_equal(played->live, CUTSCENE_CLOISTER);
    hold_keys(played, 2, 60, KEYS(SDL_SCANCODE_D));
    hold_keys(played, 1.5, 60, KEYS(0));
    assert_at_most(body_of(played)->feet.z, -1);
    assert_near(played->view.eye.z, body_of(played)->feet.z, 0.4);
    scene_close(played);
}

TEST(the_passage_overrides_settings_and_leaves_the_usual_ones_alone) {
    scene *played = begin_play_at((jib_pos){-16, 0, -18}, 0);
    hold_keys(played, 1, 60, KEYS(0));
    assert_near(jib_degrees(played->view.lens.fov), 80, 0.1);
    assert_at_most(jib_pos_distance(played->view.eye, played->view.pivot), 2.21);
    assert_near(jib_degrees(played->camera.def.lens.fov), 60, 1e-3);
    hold_keys(played, 0.1, 60, KEYS(SDL_SCANCODE_BACKSPACE));
    assert_near(jib_degrees(played->view.lens.fov), 60, 0.1);
    scene_close(played);
}

TEST(in_the_hall_the_camera_that_sees_the_hero_is_picked) {
    scene *played = begin_play_at((jib_pos){0, 0, -19}, 0);
    tour_judge judge = tour_judge_of(&((cutscene_state *)played->state)->walker.level.solid);
    int contested = 0;
    for (int spot = 0; spot < 9 * 16; spot++) {
        int column = spot % 9, row = spot / 9;
        *body_of(played) = character_at((jib_pos){0.6 * (column - 4), 0, -22 + 0.5 * row}, 0);
        hold_keys(played, 2, 10, KEYS(0));
        int seen[2] = {0, 0};
        for (int i = 0; i < 4; i++)
            seen[i / 2] +=
                !facet_tree_between(&judge.solid, cutscene_place_of(CUTSCENE_HALL_WEST + i / 2),
                                    raised_by(body_of(played)->feet, i % 2 ? 0.78 : 1.55));
        if (abs(seen[0] - seen[1]) < 2) continue;
        contested++;
        assert_int_equal(played->live, seen[0] ? CUTSCENE_HALL_WEST : CUTSCENE_HALL_EAST);
    }
    assert_at_least(contested, 5);
    tour_judge_free(&judge);
    scene_close(played);
}

TEST(the_tour_uses_every_camera_and_never_clips) {
    const int rates[] = {24, 60};
    for (int i = 0; i < 2; i++) {
        scene *played = begin();
        const cutscene_state *set = played->state;
        tour_judge judge = tour_judge_of(&set->walker.level.solid);
        unsigned used = 0;
        while (played->time < 47) {
            tour_frame(&judge, played, 1.0f / (float)rates[i], wide);
            used |= 1u << played->live;
            if (set->crew.director.playing) assert_at_most(judge.cuts, 1);
        }
        assert_int_equal(used, (1u << CUTSCENE_CAMERAS) - 1);
        assert_at_most(judge.cuts, 9);
        assert_at_most(judge.fastest_turn, 180);
        tour_judge_free(&judge);
        scene_close(played);
    }
}

TEST(another_level_is_refused) {
    problem why;
    assert_null(scene_open(&(scene_options){.name = "cutscene", .level = "a.obj"}, NULL, &why));
    assert_contains(why.message, "--level");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_shot_runs_along_its_rail_at_an_even_speed),
        cmocka_unit_test(the_dolly_zoom_holds_the_heros_size_while_the_lens_widens),
        cmocka_unit_test(the_hero_waits_for_the_sequence_which_a_key_skips_and_plays_again),
        cmocka_unit_test(a_held_key_keeps_its_way_when_the_fixed_camera_cuts_in_facing_back),
        cmocka_unit_test(the_cloisters_camera_keeps_abreast_of_the_hero),
        cmocka_unit_test(the_passage_overrides_settings_and_leaves_the_usual_ones_alone),
        cmocka_unit_test(in_the_hall_the_camera_that_sees_the_hero_is_picked),
        cmocka_unit_test(the_tour_uses_every_camera_and_never_clips),
        cmocka_unit_test(another_level_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
