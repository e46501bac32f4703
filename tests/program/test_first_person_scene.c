#include "game/playback.h"
#include "game/scenes/first_person.h"
#include "program/blocks.h"
#include "program/pointer.h"
#include "support/check.h"

static const jib_vec2 middle = {800, 450};

/* At the origin, facing a wall 10 m along -Z. */
static scene *begin(void) {
    const char *range = blocks_file(
        "range.obj", BLOCKS({{-12, -1, -12}, {12, 0, 12}, 0}, {{-12, 0, -11}, {12, 9, -10}, 0}));
    scene *played = begin_with((scene_options){.name = "first-person", .level = range}, NULL);
    ((first_person_state *)played->state)->walker.start = (start_point){0};
    jib_camera_set_look(&played->camera, (jib_vec2){0, 0});
    PRESS(played, 0.2, SDL_SCANCODE_BACKSPACE);
    return played;
}

/* From the eye's lowest to its highest, in a second's run. */
static double bob_of_a_run(scene *played) {
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < 60; i++) {
        hold_keys(played, 1.0 / 60, 60, KEYS(SDL_SCANCODE_W));
        low = fmin(low, played->view.eye.y);
        high = fmax(high, played->view.eye.y);
    }
    return high - low;
}

TEST(the_eye_is_in_the_head_and_the_body_stays_hidden) {
    scene *played = begin();
    assert_xyz(played->view.eye, 0, 1.62, 0, 0.005);
    hold_keys(played, 1.5, 60, KEYS(SDL_SCANCODE_E));
    assert_near(played->view.eye.x, 0.4, 0.01);
    assert_near(played->view.up.x, sin(10 * M_PI / 180), 0.01);
    for (int i = 0; i < 90; i++) {
        hold_keys(played, 1.0 / 60, 60, KEYS(SDL_SCANCODE_Q, SDL_SCANCODE_C));
        assert_near(played->view.subject_fade, 1, 0);
    }
    assert_xyz(played->view.eye, -0.4, 0.65 * 1.62, 0, 0.01);
    scene_close(played);
}

TEST(aiming_zooms_and_slows_the_mouse_to_match) {
    scene *played = begin();
    use_mouse(played, 0.5, 0, middle, (jib_vec2){700, 450}, 0);
    assert_near(jib_degrees(jib_camera_get_look(&played->camera).x), 15, 1e-3);
    use_mouse(played, 2, SDL_BUTTON_RIGHT, middle, middle, 0);
    assert_near(jib_degrees(played->view.lens.fov), 35, 0.01);
    use_mouse(played, 0.5, SDL_BUTTON_RIGHT, middle, (jib_vec2){900, 450}, 0);
    assert_near(jib_degrees(jib_camera_get_look(&played->camera).x),
                15 - 15 * tan(17.5 * M_PI / 180) / tan(35 * M_PI / 180), 0.02);
    scene_close(played);
}

TEST(a_shot_marks_the_wall_and_kicks_the_view_which_comes_back) {
    scene *played = begin();
    const first_person_state *game = played->state;
    use_mouse(played, 0.1, SDL_BUTTON_LEFT, middle, middle, 0);
    assert_int_equal(game->hit_count, 1);
    assert_xyz(game->marks[0].place, 0, 1.62, -10, 0.005);
    assert_at_least(played->view.forward.y, 0.02);
    hold_keys(played, 0.5, 60, KEYS(0));
    assert_xyz(played->view.forward, 0, 0, -1, 1e-6);

    jib_camera_set_look(&played->camera, (jib_vec2){JIB_PI, 0.3f});
    play_instant(played, (controls){0});
    PRESS(played, 0.1, SDL_SCANCODE_RETURN);
    assert_int_equal(game->hit_count, 1); /* The sky takes no mark. */
    scene_close(played);
}

TEST(a_held_trigger_keeps_its_pace_at_any_frame_rate) {
    for (int rate = 15; rate <= 240; rate *= 4) {
        scene *played = begin();
        hold_keys(played, 14.2, rate, KEYS(SDL_SCANCODE_RETURN));
        assert_int_equal(((first_person_state *)played->state)->hit_count, 41); /* Every 0.35 s. */
        scene_close(played);
    }
}

TEST(the_comfort_key_stops_bob_roll_and_recoil_and_brings_them_back) {
    scene *played = begin();
    PRESS(played, 0.1, SDL_SCANCODE_V);
    assert_at_most(bob_of_a_run(played), 1e-4);
    hold_keys(played, 0.1, 60, KEYS(SDL_SCANCODE_RETURN, SDL_SCANCODE_E));
    assert_xyz(played->view.up, 0, 1, 0, 1e-7);
    PRESS(played, 1, SDL_SCANCODE_V);
    assert_between(bob_of_a_run(played), 0.025, 0.045);
    scene_close(played);
}

TEST(the_tour_runs_fires_leans_aims_and_crouches) {
    scene *played = begin_with((scene_options){.name = "first-person"}, NULL);
    jib_pos start = played->view.eye;
    playback tour = {.scene = played};
    double narrowest = INFINITY, lowest = INFINITY, roll = 0;
    for (int i = 0; i < 120; i++) {
        playback_seek(&tour, 0.1 * i, wide);
        narrowest = fmin(narrowest, jib_degrees(played->view.lens.fov));
        lowest = fmin(lowest, played->view.eye.y - played->frame.subject.position.y);
        roll = fmax(roll, played->view.right.y);
    }
    assert_at_most(narrowest, 36);
    assert_at_most(lowest, 1.1);
    assert_at_least(roll, 0.15);
    assert_at_least(((first_person_state *)played->state)->hit_count, 4);
    assert_at_least(jib_pos_distance(start, played->view.eye), 8);
    scene_close(played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eye_is_in_the_head_and_the_body_stays_hidden),
        cmocka_unit_test(aiming_zooms_and_slows_the_mouse_to_match),
        cmocka_unit_test(a_shot_marks_the_wall_and_kicks_the_view_which_comes_back),
        cmocka_unit_test(a_held_trigger_keeps_its_pace_at_any_frame_rate),
        cmocka_unit_test(the_comfort_key_stops_bob_roll_and_recoil_and_brings_them_back),
        cmocka_unit_test(the_tour_runs_fires_leans_aims_and_crouches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
