#include "game/character/walker.h"
#include "game/input/devices.h"
#include "program/blocks.h"
#include "program/player.h"
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"

#include <SDL.h>

static scene *begin_on_plain(text_list settings) {
    const char *plain = blocks_file("plain.obj", BLOCKS(GROUND_BLOCK));
    return begin_with((scene_options){.level = plain, .settings = settings}, NULL);
}

static hero *hero_of(const scene *played) {
    return &((walker *)played->state)->hero;
}

static float pitch_of(const scene *played) {
    return asinf(played->view.forward.y) / JIB_DEGREE;
}

/* With the right button down for less than one frame, or with the mouse captured. */
static void move_mouse(scene *played, int x, int y, bool captured) {
    devices mouse = {.scene_bindings = played->kind->bindings};
    devices_capture_mouse(&mouse, captured);
    SDL_Event button = {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}};
    if (!captured) devices_handle(&mouse, &button);
    devices_handle(&mouse, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = x, .yrel = y}});
    button.type = SDL_MOUSEBUTTONUP;
    devices_handle(&mouse, &button);
    play_instant(played, devices_take(&mouse));
}

TEST(a_drag_turns_half_a_degree_a_count_and_follows_the_sensitivity) {
    const char *twice_the_default[] = {"mouse_sensitivity=0.3"};
    for (int times = 1; times <= 2; times++) {
        scene *played = begin_on_plain((text_list){twice_the_default, times == 2});
        jib_camera_set_look(&played->camera, (jib_vec2){0, 0});
        move_mouse(played, 100, 20, false);
        assert_near(heading_of_direction(vector_of(played->view.forward)) / JIB_DEGREE, -50 * times,
                    0.01);
        assert_near(pitch_of(played), -10 * times, 0.01);
        move_mouse(played, 100, 20, true);
        assert_near(pitch_of(played), -13 * times, 0.01);
        scene_close(played);
    }
}

TEST(a_fast_drag_stops_at_the_pitch_limit_and_comes_straight_back) {
    scene *played =
        begin_on_plain((text_list){(const char *[]){"pitch_min=-64.2", "pitch_max=64.2"}, 2});
    for (int sign = -1; sign <= 1; sign += 2) {
        move_mouse(played, 0, -5000 * sign, false);
        assert_near(pitch_of(played), 64.2 * sign, 0.01);
        move_mouse(played, 0, 2 * sign, false);
        assert_near(pitch_of(played), 63.2 * sign, 0.01);
    }
    scene_close(played);
}

TEST(a_fast_wheel_keeps_the_eye_behind_the_hero_and_within_its_limits) {
    scene *played = begin_on_plain((text_list){0});
    for (int sign = -1; sign <= 1; sign += 2) {
        float behind = 0;
        for (int frame = 0; frame < 120; frame++) {
            scene_play(played, &(controls){.zoom = frame < 3 ? 500.0f * (float)sign : 0}, 1.0f / 60,
                       wide);
            const jib_view *view = &played->view;
            behind =
                glms_vec3_dot(offset_between(view->eye, view->pivot), vector_of(view->forward));
            assert_between(behind, 0.1 - 1e-4, 10 + 1e-4);
        }
        assert_near(behind, sign > 0 ? 0.1 : 10, 1e-3);
    }
    scene_close(played);
}

static vec3s run_for_two_seconds(float pitch, int rate, const SDL_Scancode *keys) {
    scene *played = begin_on_plain((text_list){0});
    jib_camera_set_look(&played->camera, (jib_vec2){0, pitch});
    play_instant(played, (controls){0});
    hold_keys(played, 0.5, rate, keys);
    jib_pos feet = played->frame.subject.position, eye = played->view.eye;
    hold_keys(played, 2, rate, keys);
    vec3s ran = offset_between(feet, played->frame.subject.position);
    assert_same_xyz(offset_between(eye, played->view.eye), ran, 0.02);
    scene_close(played);
    return ran;
}

TEST(looking_down_neither_sinks_nor_slows_the_hero_at_any_frame_rate) {
    const float far = 2 * CHARACTER_RUN_SPEED, down = -80 * JIB_DEGREE;
    for (int rate = 20; rate <= 240; rate += 110) {
        assert_xyz(run_for_two_seconds(down, rate, KEYS(SDL_SCANCODE_W)), 0, 0, -far, 0.01);
        assert_xyz(run_for_two_seconds(down, rate, KEYS(SDL_SCANCODE_RIGHT)), far, 0, 0, 0.01);
        assert_xyz(run_for_two_seconds(0, rate, KEYS(SDL_SCANCODE_A, SDL_SCANCODE_DOWN)),
                   -far / sqrt(2), 0, far / sqrt(2), 0.01);
    }
}

TEST(a_key_turns_the_hero_from_where_it_runs_to_where_the_camera_looks) {
    scene *played = begin_on_plain((text_list){0});
    jib_camera_set_look(&played->camera, (jib_vec2){0, 0});
    hold_keys(played, 1, 60, KEYS(SDL_SCANCODE_A));
    assert_near(hero_of(played)->heading, JIB_PI / 2, 0.01);
    hold_keys(played, 1, 60, KEYS(SDL_SCANCODE_A, SDL_SCANCODE_V));
    assert_near(hero_of(played)->heading, 0, 0.01);
    scene_close(played);
}

TEST(number_keys_play_the_other_clips_once) {
    scene *played = begin_on_plain((text_list){0});
    const hero *figure = hero_of(played);
    const gesture *latest = &figure->gait.gestures[GAIT_GESTURES - 1];
    hold_keys(played, 0.5, 60, KEYS(SDL_SCANCODE_9));
    assert_near(latest->weight, 0, 0);
    hold_keys(played, 0.5, 60, KEYS(SDL_SCANCODE_1));
    assert_string_equal(figure->model.clips[latest->clip].name, "Wave");
    assert_near(latest->weight, 1, 0.01);
    hold_keys(played, 2, 60, KEYS(0));
    assert_near(latest->weight, 0, 0.01);
    scene_close(played);
}

TEST(a_very_long_clip_name_is_reported_like_any_unknown_one) {
    static char name[100000];
    memset(name, 'x', sizeof name - 1);
    const char *path = scratch_text("still.csv", "time,x,y,z\n0,0,0,0\n");
    assert_refused(run_jib("render", "--track", path, "--size", "32x32", "--out",
                           scratch_path("a.png"), "--hero-run", name),
                   "xxxx", "Wave");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_turns_half_a_degree_a_count_and_follows_the_sensitivity),
        cmocka_unit_test(a_fast_drag_stops_at_the_pitch_limit_and_comes_straight_back),
        cmocka_unit_test(a_fast_wheel_keeps_the_eye_behind_the_hero_and_within_its_limits),
        cmocka_unit_test(looking_down_neither_sinks_nor_slows_the_hero_at_any_frame_rate),
        cmocka_unit_test(a_key_turns_the_hero_from_where_it_runs_to_where_the_camera_looks),
        cmocka_unit_test(number_keys_play_the_other_clips_once),
        cmocka_unit_test(a_very_long_clip_name_is_reported_like_any_unknown_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
