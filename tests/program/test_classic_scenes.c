/* The transforms, fly and watch scenes, played through the keyboard as a person would. */
#include "game/input/devices.h"
#include "game/playback.h"
#include "game/scenes/watch.h"
#include "program/blocks.h"
#include "program/player.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

#include <SDL.h>

static const int frame_rates[] = {20, 240};

static scene *begin(const char *name, const char *level_path) {
    return begin_with((scene_options){.name = name, .level = level_path}, NULL);
}

static scene *begin_drawn(scene_options chosen) {
    problem why;
    renderer *drawn_by = render_open_offscreen(320, 180, &why);
    if (!drawn_by) fail_msg("%s", why.message);
    return begin_with(chosen, drawn_by);
}

static void end_drawn(scene *played) {
    renderer *drawn_by = played->renderer;
    scene_close(played);
    render_close(drawn_by);
}

#define KEY(name) SDL_SCANCODE_##name
#define HOLD(played, seconds, rate, ...) hold_keys(played, seconds, rate, KEYS(__VA_ARGS__))
#define TAP(played, name) HOLD(played, 0.05, 20, KEY(name))
#define WAIT(played, seconds) HOLD(played, seconds, 20, 0)

static void check_lens(const scene *played, double far_plane) {
    assert_near(played->view.lens.fov, M_PI / 4, 1e-6);
    assert_near(played->view.lens.near_plane, 0.1, 1e-6);
    assert_near(played->view.lens.far_plane, far_plane, 1e-3);
    jib_mat4 projection = jib_projection_matrix(&played->view, jib_clip_opengl);
    assert_near(projection.m[5] / projection.m[0], wide, 1e-5); /* Width over height. */
}

/* Where a point of the drawn world is, from (0, 0) at the top left to (1, 1). */
static jib_vec2 on_screen(const scene *played, jib_pos point) {
    jib_screen_point at =
        jib_view_to_screen(&played->view, jib_clip_opengl, (jib_viewport){0}, point);
    assert_true(at.visible);
    return at.pixel;
}

TEST(transforms_looks_at_the_origin_from_its_place) {
    scene *played = begin("transforms", NULL);
    assert_xyz(played->view.eye, 0, 5, 9, 1e-6);
    assert_xyz(played->view.forward, 0, -0.485643, -0.874157, 1e-5);
    check_lens(played, 500);
    assert_true(played->switches.fog);
    scene_close(played);
}

/* Quarter turns about X and then Z take X to Y. About Z and then X, they take it to Z. */
TEST(transforms_swaps_the_order_of_its_turns) {
    scene *played = begin("transforms", NULL);
    WAIT(played, 2);
    assert_xyz(jib_mat4_direction(&played->subject.world, (jib_vec3){1, 0, 0}), 0, 1, 0, 1e-4);
    TAP(played, SPACE);
    WAIT(played, 7.95);
    assert_xyz(jib_mat4_direction(&played->subject.world, (jib_vec3){1, 0, 0}), 0, 0, 1, 1e-4);
    scene_close(played);
}

TEST(fly_starts_left_handed_in_wireframe_and_stays_put_on_its_first_frame) {
    problem why;
    scene *played = scene_open(&(scene_options){.name = "fly"}, NULL, &why);
    assert_non_null(played);
    scene_play(played, &(controls){.move.y = 1}, 0, wide);
    assert_int_equal(played->own_view.hand, JIB_LEFT_HANDED);
    assert_xyz(played->own_view.eye, 0, 2, -10, 1e-6);
    assert_xyz(played->own_view.forward, 0, 0, 1, 1e-6);
    check_lens(played, 10000);
    draw_switches shown = played->switches;
    assert_true(shown.wireframe && shown.unlit && !shown.cull_back_faces);
    scene_close(played);
}

TEST(fly_keys_do_the_same_in_a_second_at_any_frame_rate) {
    const float half = (float)M_SQRT1_2, each = 5 * half;
    const struct {
        SDL_Scancode keys[3];
        jib_vec3 moved, forward;
    } cases[] = {
        {{KEY(UP)}, {0, 0, 5}, {0, 0, 1}},
        {{KEY(W)}, {0, 0, 5}, {0, 0, 1}},
        {{KEY(DOWN)}, {0, 0, -5}, {0, 0, 1}},
        {{KEY(LEFT)}, {-5, 0, 0}, {0, 0, 1}},
        {{KEY(RIGHT)}, {5, 0, 0}, {0, 0, 1}},
        {{KEY(HOME)}, {0, 5, 0}, {0, 0, 1}},
        {{KEY(END)}, {0, -5, 0}, {0, 0, 1}},
        {{KEY(W), KEY(D)}, {each, 0, each}, {0, 0, 1}},
        {{KEY(UP), KEY(HOME)}, {0, each, each}, {0, 0, 1}},
        {{KEY(KP_PLUS)}, {0, 0, 0}, {half, 0, half}},
        {{KEY(KP_MINUS)}, {0, 0, 0}, {-half, 0, half}},
        {{KEY(KP_MULTIPLY)}, {0, 0, 0}, {0, half, half}},
        {{KEY(KP_DIVIDE)}, {0, 0, 0}, {0, -half, half}},
    };
    scene *played = begin("fly", NULL);
    TAP(played, C);
    for (size_t i = 0; i < COUNT_OF(cases) * COUNT_OF(frame_rates); i++) {
        size_t which = i / COUNT_OF(frame_rates);
        TAP(played, BACKSPACE);
        hold_keys(played, 0.5, frame_rates[i % COUNT_OF(frame_rates)], cases[which].keys);
        assert_same_xyz(jib_pos_sub(played->own_view.eye, (jib_pos){0, 2, -10}), cases[which].moved,
                        1e-3);
        assert_same_xyz(played->own_view.forward, cases[which].forward, 1e-4);
    }
    scene_close(played);
}

TEST(fly_tilts_without_rolling_after_a_quarter_turn_and_still_rises_straight_up) {
    scene *played = begin("fly", NULL);
    HOLD(played, 1, 60, KEY(KP_PLUS));
    HOLD(played, 0.5, 60, KEY(KP_MULTIPLY));
    assert_xyz(played->own_view.forward, M_SQRT1_2, M_SQRT1_2, 0, 1e-4);
    assert_xyz(played->own_view.right, 0, 0, -1, 1e-4);
    HOLD(played, 0.5, 60, KEY(HOME));
    assert_xyz(played->own_view.eye, 0, 7, -10, 1e-3);
    scene_play(played, &(controls){.look.x = 100}, 0, wide);
    assert_at_most(played->own_view.forward.z, -0.1); /* The mouse turns it further right. */
    scene_close(played);
}

/* A wall at z = 2, which the world scale puts at 10. It covers only the side of +X. */
static const char *wall_file(void) {
    return scratch_text("wall.x", "xof 0303txt 0032\nMesh { 4; 0.1;-1;2;, 0.1;2;2;, 1.5;2;2;, "
                                  "1.5;-1;2;; 1; 4;0,1,2,3;; }\n");
}

TEST(fly_draws_a_left_handed_mesh_five_times_its_size_and_unmirrored) {
    scene *played = begin_drawn((scene_options){.name = "fly", .level = wall_file()});
    assert_xyz(played->subject.bounds.max, 1.5, 2, 2, 1e-5);
    assert_xyz(jib_mat4_point(&played->subject.world, (jib_vec3){1, 1, 1}), 5, 5, 5, 1e-5);
    render_begin(played->renderer);
    scene_draw(played);
    picture shot = render_read(played->renderer);
    int left = shot.width, right = 0, top = shot.height;
    for (int i = 0; i < shot.width * shot.height; i++) {
        if (shot.rgb[3 * (size_t)i] < 64) continue;
        left = SDL_min(left, i % shot.width);
        right = SDL_max(right, i % shot.width);
        top = SDL_min(top, i / shot.width);
    }
    double pixels_a_unit = 90 / (20 * tan(M_PI / 8));
    assert_near(left, 160 + 0.5 * pixels_a_unit, 1.5);
    assert_near(right, 160 + 7.5 * pixels_a_unit, 1.5);
    assert_near(top, 90 - 8 * pixels_a_unit, 1.5);
    picture_free(&shot);
    end_drawn(played);
}

TEST(fly_stops_at_a_wall_until_collision_is_switched_off) {
    scene *played = begin("fly", wall_file());
    HOLD(played, 0.4, 60, KEY(RIGHT));
    HOLD(played, 3, 60, KEY(UP));
    assert_xyz(played->own_view.eye, 4, 2, 9.8, 0.1);
    TAP(played, C);
    HOLD(played, 1, 60, KEY(UP));
    assert_near(played->own_view.eye.z, 19.8, 0.1);
    scene_close(played);
}

TEST(watch_keys_do_the_same_in_a_second_at_any_frame_rate) {
    for (size_t i = 0; i < COUNT_OF(frame_rates); i++) {
        int rate = frame_rates[i];
        scene *played = begin("watch", NULL);
        const watch_state *world = played->state;
        assert_xyz(played->view.eye, 0, 0, 10, 1e-6);
        check_lens(played, 1000);
        HOLD(played, 1, rate, KEY(W));
        HOLD(played, 0.5, rate, KEY(A));
        assert_xyz(world->ship.position, -3, 6, 0, 1e-3);
        assert_xyz(played->view.eye, 0, 0, 10, 1e-6);
        HOLD(played, 1, rate, KEY(S), KEY(D));
        assert_xyz(world->ship.position, 6 * M_SQRT1_2 - 3, 6 - 6 * M_SQRT1_2, 0, 1e-3);
        HOLD(played, 1, rate, KEY(RIGHT));
        HOLD(played, 0.5, rate, KEY(UP));
        assert_xyz(played->view.eye, 10, 0, 5, 1e-3);
        HOLD(played, 1, rate, KEY(LEFT), KEY(DOWN));
        assert_xyz(played->view.eye, 10 - 10 * M_SQRT1_2, 0, 5 + 10 * M_SQRT1_2, 1e-3);
        scene_close(played);
    }
}

TEST(watch_aims_at_where_the_ship_is_in_this_frame) {
    scene *played = begin("watch", NULL);
    for (int i = 0; i < 20; i++) {
        HOLD(played, 0.05, 20, KEY(D), KEY(W), KEY(LEFT));
        jib_vec2 at = on_screen(played, ((watch_state *)played->state)->ship.position);
        assert_near(at.x, 0.5, 1e-4);
        assert_near(at.y, 0.5, 1e-4);
    }
    scene_close(played);
}

static double eye_height_range(scene *played) {
    double low = INFINITY, high = -INFINITY;
    WAIT(played, 2);
    for (int i = 0; i < 80; i++) {
        WAIT(played, 0.05);
        low = fmin(low, played->view.eye.y);
        high = fmax(high, played->view.eye.y);
        assert_near(on_screen(played, (jib_pos){0}).y, 0.5, 1e-3);
    }
    return high - low;
}

TEST(watch_bobs_when_asked_and_still_points_at_the_ship) {
    scene *played = begin("watch", NULL);
    TAP(played, B);
    assert_near(eye_height_range(played), 1, 0.02);
    TAP(played, B);
    assert_at_most(eye_height_range(played), 1e-3);
    scene_close(played);
}

TEST(watch_switches_to_a_chase_camera_and_back_to_where_it_stood) {
    scene *played = begin("watch", NULL);
    TAP(played, C);
    assert_true(played->view.cut);
    HOLD(played, 10, 20, KEY(D));
    assert_between(jib_pos_distance(played->view.eye, (jib_pos){60, 0, 0}), 5, 10);
    on_screen(played, (jib_pos){60, 0, 0});
    TAP(played, C);
    assert_xyz(played->view.eye, 0, 0, 10, 1e-6);
    scene_close(played);
}

TEST(watch_rebuilds_the_matrix_of_the_spinning_cube_alone) {
    scene *played = begin_drawn((scene_options){.name = "watch"});
    const watch_state *world = played->state;
    scene_list(played);
    WAIT(played, 0.05);
    for (int i = 0; i < 30; i++) assert_int_equal(world->cubes[i].changed, i == 0);
    scene_list(played);
    assert_false(world->cubes[0].changed);
    end_drawn(played);
}

TEST(watch_keeps_both_cameras_and_the_ship_inside_a_room) {
    scene *played = begin(
        "watch",
        blocks_file("room.obj", BLOCKS({{-5, -1, -5}, {5, 0, 5}, 0}, {{-5, 3, -5}, {5, 4, 5}, 0},
                                       {{-5, 0, -5}, {-4, 3, 5}, 0}, {{4, 0, -5}, {5, 3, 5}, 0},
                                       {{-5, 0, -5}, {5, 3, -4}, 0}, {{-5, 0, 4}, {5, 3, 5}, 0})));
    const SDL_Scancode ship_keys[] = {KEY(W), KEY(A), KEY(S), KEY(D), KEY(B)};
    const SDL_Scancode eye_keys[] = {KEY(UP), KEY(LEFT), KEY(DOWN), KEY(RIGHT), KEY(C), KEY(UP)};
    for (size_t i = 0; i < 60; i++) {
        HOLD(played, 3, 20, ship_keys[i % 5], eye_keys[i % 6]);
        const jib_pos places[] = {played->view.eye, played->frame.subject.position};
        for (size_t k = 0; k < COUNT_OF(places); k++) {
            assert_at_most(fmax(fabs(places[k].x), fabs(places[k].z)), 3.9);
            assert_between(places[k].y, 0.1, 2.9);
        }
    }
    scene_close(played);
}

TEST(tours_keep_their_subject_in_sight_and_come_round_again) {
    const struct {
        const char *name;
        jib_pos sight;
        double lap;
    } tours[] = {{"transforms", {0, 0, 0}, 8}, {"fly", {0, 3, -25}, 24}};
    for (size_t i = 0; i < COUNT_OF(tours); i++) {
        scene *played = begin(tours[i].name, NULL);
        jib_pos start = played->view.eye;
        playback run = {.scene = played};
        for (int second = 0; second <= (int)tours[i].lap; second++) {
            playback_seek(&run, second + 0.02, wide);
            on_screen(played, tours[i].sight);
        }
        assert_same_xyz(played->view.eye, start, 0.2);
        scene_close(played);
    }
}

/* With a near plane of 0.001 the two would share a value, as would any within 60 cm. */
TEST(watch_tells_apart_surfaces_a_centimetre_apart_at_100_m_in_24_bits_of_depth) {
    scene *played = begin("watch", NULL);
    const jib_lens_settings lenses[] = {played->camera.def.lens, jib_watch_def().lens};
    for (size_t i = 0; i < COUNT_OF(lenses); i++) {
        double near = lenses[i].near_plane, far = lenses[i].far_plane;
        assert_at_least((near / 100 - near / 100.01) / (1 - near / far) * (1 << 24), 1);
    }
    scene_close(played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transforms_looks_at_the_origin_from_its_place),
        cmocka_unit_test(transforms_swaps_the_order_of_its_turns),
        cmocka_unit_test(fly_starts_left_handed_in_wireframe_and_stays_put_on_its_first_frame),
        cmocka_unit_test(fly_keys_do_the_same_in_a_second_at_any_frame_rate),
        cmocka_unit_test(
            fly_tilts_without_rolling_after_a_quarter_turn_and_still_rises_straight_up),
        cmocka_unit_test(fly_draws_a_left_handed_mesh_five_times_its_size_and_unmirrored),
        cmocka_unit_test(fly_stops_at_a_wall_until_collision_is_switched_off),
        cmocka_unit_test(watch_keys_do_the_same_in_a_second_at_any_frame_rate),
        cmocka_unit_test(watch_aims_at_where_the_ship_is_in_this_frame),
        cmocka_unit_test(watch_bobs_when_asked_and_still_points_at_the_ship),
        cmocka_unit_test(watch_switches_to_a_chase_camera_and_back_to_where_it_stood),
        cmocka_unit_test(watch_rebuilds_the_matrix_of_the_spinning_cube_alone),
        cmocka_unit_test(watch_keeps_both_cameras_and_the_ship_inside_a_room),
        cmocka_unit_test(tours_keep_their_subject_in_sight_and_come_round_again),
        cmocka_unit_test(
            watch_tells_apart_surfaces_a_centimetre_apart_at_100_m_in_24_bits_of_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
