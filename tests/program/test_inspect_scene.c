#include "game/playback.h"
#include "game/scenes/inspect.h"
#include "program/blocks.h"
#include "program/pointer.h"
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

static const block crate = {{-1, 0, -2}, {1, 2, 2}, 0};

static scene *begin(block shape) {
    return begin_with(
        (scene_options){.name = "inspect", .level = blocks_file("shape.obj", &shape, 1)}, NULL);
}

/* The greatest share of the way from the picture's middle to its edge that a corner is at. */
static float fill_of(const scene *played, block shape) {
    float fill = 0;
    for (int i = 0; i < 8; i++) {
        jib_vec2 at = pixel_of(played, (jib_pos){(i & 1 ? shape.max : shape.min)[0],
                                                 (i & 2 ? shape.max : shape.min)[1],
                                                 (i & 4 ? shape.max : shape.min)[2]});
        fill = fmaxf(
            fill, fmaxf(fabsf(2 * at.x / POINTER_WIDTH - 1), fabsf(2 * at.y / POINTER_HEIGHT - 1)));
    }
    return fill;
}

TEST(any_model_is_framed_whole_at_first_and_in_the_default_picture) {
    const block shapes[] = {crate,
                            {{0, 0, 0}, {0.001f, 0.001f, 0.001f}, 0},
                            {{0, 0, 0}, {10000, 30, 10000}, 0},
                            {{100000, 500, -100000}, {100002, 509, -99999}, 0}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        for (int narrow = 0; narrow < 2; narrow++) {
            problem why;
            scene *played = scene_open(
                &(scene_options){.name = "inspect", .level = blocks_file("any.obj", &shapes[i], 1)},
                NULL, &why);
            assert_non_null(played);
            playback tour = {.scene = played};
            for (int time = 0; time <= 3; time += 3) {
                playback_seek(&tour, time, narrow ? 0.5f : wide);
                assert_near(fill_of(played, shapes[i]), 0.92, 0.005);
            }
            scene_close(played);
        }
    }
}

TEST(keys_give_the_axis_views_and_their_opposites) {
    const struct {
        SDL_Scancode key;
        jib_vec3 forward;
    } views[] = {{SDL_SCANCODE_1, {0, 0, -1}},    {SDL_SCANCODE_9, {0, 0, 1}},
                 {SDL_SCANCODE_KP_3, {-1, 0, 0}}, {SDL_SCANCODE_V, {0, -1, 0}},
                 {SDL_SCANCODE_9, {0, 1, 0}},     {SDL_SCANCODE_V, {0, 0, -1}},
                 {SDL_SCANCODE_7, {0, -1, 0}}};
    scene *played = begin(crate);
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        PRESS(played, 1.5, views[i].key);
        assert_same_xyz(played->view.forward, views[i].forward, 1e-4);
    }
    scene_close(played);
}

TEST(fits_hold_the_box_or_its_sphere_with_either_lens) {
    scene *played = begin(crate);
    PRESS(played, 1.5, SDL_SCANCODE_R);
    assert_near(jib_pos_distance(played->own_view.eye, (jib_pos){0, 1, 0}),
                sqrt(6) / sin(atan(0.92 * tan(M_PI / 9))), 0.01);
    PRESS(played, 1.5, SDL_SCANCODE_1, SDL_SCANCODE_O, SDL_SCANCODE_F);
    assert_near(played->own_view.lens.fov, 0, 0);
    assert_near(played->own_view.lens.size, 2 / 0.92, 0.005);
    scene_close(played);
}

TEST(a_flick_coasts_and_comes_to_rest) {
    scene *played = begin(crate);
    use_mouse(played, 0.25, SDL_BUTTON_LEFT, (jib_vec2){800, 450}, (jib_vec2){900, 450}, 0);
    assert_near(jib_degrees(jib_camera_get_look(&played->camera).x), 0, 0.01);
    hold_keys(played, 3, 60, KEYS(0));
    /* 140 degrees a second, halving every 0.12 s. */
    assert_near(jib_degrees(jib_camera_get_look(&played->camera).x), -140 * 0.12 / M_LN2, 2);
    scene_close(played);
}

TEST(what_is_under_the_cursor_follows_a_drag_and_holds_in_a_zoom) {
    const jib_pos centre = {0, 1, 0};
    const jib_vec2 to = {1100, 300};
    scene *played = begin(crate);
    use_mouse(played, 0.3, SDL_BUTTON_MIDDLE, (jib_vec2){800, 450}, to, 0);
    use_mouse(played, 0.5, SDL_BUTTON_MIDDLE, to, to, 0);
    double before = jib_pos_distance(played->own_view.eye, centre);
    use_mouse(played, 1, 0, to, to, 4);
    assert_near(pixel_of(played, centre).x, to.x, 2);
    assert_near(pixel_of(played, centre).y, to.y, 2);
    assert_near(before / jib_pos_distance(played->own_view.eye, centre), pow(1.15, 4), 0.01);
    /* The view goes up, so the model goes down. */
    hold_keys(played, 0.2, 60, KEYS(SDL_SCANCODE_W));
    assert_at_least(pixel_of(played, centre).y, to.y + 50);
    scene_close(played);
}

TEST(clips_play_pause_and_come_round_to_the_rest_pose) {
    scene *played = begin_with((scene_options){.name = "inspect"}, NULL);
    const inspect_state *shown = played->state;
    size_t size = shown->model.node_count * sizeof(mat4s);
    mat4s *held = allocate(1, size);
    PRESS(played, 0.3, SDL_SCANCODE_SPACE);
    assert_string_equal(shown->model.clips[shown->clip].name, "Idle");
    memcpy(held, shown->pose.world, size);
    PRESS(played, 0.3, SDL_SCANCODE_SPACE);
    assert_memory_equal(held, shown->pose.world, size);
    PRESS(played, 0.3, SDL_SCANCODE_SPACE);
    assert_memory_not_equal(held, shown->pose.world, size);
    PRESS(played, 0, SDL_SCANCODE_COMMA);
    assert_int_equal(shown->clip, MODEL_NONE);
    PRESS(played, 0, SDL_SCANCODE_COMMA);
    assert_string_equal(shown->model.clips[shown->clip].name, "Wave");
    free(held);
    scene_close(played);

    played = begin(crate);
    PRESS(played, 0.1, SDL_SCANCODE_SPACE, SDL_SCANCODE_PERIOD);
    assert_int_equal(((inspect_state *)played->state)->clip, MODEL_NONE);
    scene_close(played);
}

TEST(a_model_on_the_command_line_is_inspected) {
    const char *path = blocks_file("crate.obj", &crate, 1), *bare = scratch_path("bare.png"),
               *named = scratch_path("named.png");
    assert_done(run_jib("render", path, "--size", "96x54", "--out", bare));
    assert_done(run_jib("render", "--scene", "inspect", "--level", path, "--size", "96x54", "--out",
                        named));
    assert_done(run_program("cmp", bare, named));
    assert_refused(run_jib("render", "lost.glb", "--out", bare), "lost.glb");
    assert_refused(run_jib("render", path, "--level-scale", "1e-7", "--out", bare),
                   "--level-scale");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_model_is_framed_whole_at_first_and_in_the_default_picture),
        cmocka_unit_test(keys_give_the_axis_views_and_their_opposites),
        cmocka_unit_test(fits_hold_the_box_or_its_sphere_with_either_lens),
        cmocka_unit_test(a_flick_coasts_and_comes_to_rest),
        cmocka_unit_test(what_is_under_the_cursor_follows_a_drag_and_holds_in_a_zoom),
        cmocka_unit_test(clips_play_pause_and_come_round_to_the_rest_pose),
        cmocka_unit_test(a_model_on_the_command_line_is_inspected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
