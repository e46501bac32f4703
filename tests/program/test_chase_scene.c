#include "game/playback.h"
#include "game/scenes/chase.h"
#include "program/blocks.h"
#include "program/pointer.h"
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/dice.h"

/* At `start`, heading along -Z. */
static scene *begin_in(const char *level_path, jib_pos start) {
    scene *played = begin_with((scene_options){.name = "chase", .level = level_path}, NULL);
    ((chase_state *)played->state)->start = (start_point){start, 0};
    PRESS(played, 0.5, SDL_SCANCODE_BACKSPACE);
    return played;
}

/* With a wall across it at z = -150. */
static scene *begin_on_a_strip(void) {
    return begin_in(blocks_file("strip.obj", BLOCKS({{-40, -1, -160}, {40, 0, 20}, 0},
                                                    {{-40, 0, -150.1f}, {40, 3, -150}, 0})),
                    (jib_pos){0});
}

static const car *car_of(const scene *played) {
    return &((chase_state *)played->state)->car;
}

TEST(the_same_keys_drive_the_same_way_at_any_frame_rate) {
    jib_pos feet[2], eyes[2];
    for (int i = 0; i < 2; i++) {
        int rate = i ? 240 : 20;
        scene *played = begin_on_a_strip();
        hold_keys(played, 1.5, rate, KEYS(SDL_SCANCODE_W));
        hold_keys(played, 0.5, rate, KEYS(SDL_SCANCODE_W, SDL_SCANCODE_A));
        hold_keys(played, 0.5, rate, KEYS(SDL_SCANCODE_SPACE, SDL_SCANCODE_A));
        hold_keys(played, 1, rate, KEYS(0));
        feet[i] = car_of(played)->feet;
        eyes[i] = played->view.eye;
        scene_close(played);
    }
    assert_at_most(feet[0].x, -5); /* A is to the left. */
    assert_same_xyz(feet[0], feet[1], 1e-3);
    assert_same_xyz(eyes[0], eyes[1], 0.02);
}

TEST(speed_widens_the_lens_and_a_wall_stops_the_car) {
    scene *played = begin_on_a_strip();
    assert_near(jib_degrees(played->view.lens.fov), 55, 0.01);
    hold_keys(played, 6, 60, KEYS(SDL_SCANCODE_W));
    assert_near(car_speed(car_of(played)), 26, 0.5);
    assert_near(jib_degrees(played->view.lens.fov), 70, 1);
    hold_keys(played, 5, 60, KEYS(SDL_SCANCODE_W));
    assert_between(car_of(played)->feet.z, -148.1, -147.5); /* It is 4 m long. */
    hold_keys(played, 2, 60, KEYS(SDL_SCANCODE_S));
    assert_near(car_speed(car_of(played)), -8, 0.5);
    scene_close(played);
}

TEST(the_view_waits_after_a_look_and_then_returns_behind_the_car) {
    scene *played = begin_on_a_strip();
    use_mouse(played, 0.2, SDL_BUTTON_RIGHT, (jib_vec2){0, 450}, (jib_vec2){600, 450}, 0);
    hold_keys(played, 1.4, 60, KEYS(0));
    assert_near(played->view.move_forward.x, 1, 1e-4);
    hold_keys(played, 3, 60, KEYS(0));
    assert_xyz(played->view.move_forward, 0, 0, -1, 0.01);
    scene_close(played);
}

/* The slope rises 1 in 4 to the car's right. */
TEST(a_key_binds_the_view_to_the_whole_frame_and_frees_it) {
    scene *played = begin_in(blocks_file("bank.obj", BLOCKS({{-20, -1, -20}, {20, 0, 20}, 10})),
                             (jib_pos){0, 5, 0});
    assert_near(played->view.right.y, 0, 1e-3);
    PRESS(played, 2, SDL_SCANCODE_C);
    assert_near(played->view.right.y, sin(atan(0.25)), 2e-3);
    PRESS(played, 2, SDL_SCANCODE_C);
    assert_near(played->view.right.y, 0, 2e-3);
    scene_close(played);
}

TEST(the_tour_laps_the_circuit_and_keeps_to_the_road) {
    scene *played = begin_with((scene_options){.name = "chase"}, NULL);
    const route *lap = &((chase_state *)played->state)->lap;
    playback tour = {.scene = played};
    double driven = 0;
    for (int i = 1; i <= 300; i++) {
        jib_pos before = car_of(played)->feet;
        playback_seek(&tour, 0.1 * i, wide);
        driven += jib_pos_distance(before, car_of(played)->feet);
        double off_line = INFINITY;
        for (size_t k = 0; k < lap->count; k++)
            off_line = fmin(off_line, jib_pos_distance(lap->points[k], car_of(played)->feet));
        assert_at_most(off_line, 3);
    }
    assert_at_least(driven, 400);
    scene_close(played);
}

/* Ramps from gentle to nearly sheer, inside walls. */
TEST(wild_driving_neither_sinks_the_car_nor_strands_it) {
    level pit =
        blocks_level(BLOCKS(GROUND_BLOCK, {{3, -1, -4}, {15, 0, 8}, 4},
                            {{5, -1, -30}, {9, 0, -5}, 5}, {{28, -1, 0}, {30, 0, 30}, 7},
                            {{-31, 0, -31}, {-30, 90, 31}, 0}, {{30, 0, -31}, {31, 90, 31}, 0},
                            {{-31, 0, -31}, {31, 90, -30}, 0}, {{-31, 0, 30}, {31, 90, 31}, 0}));
    dice d = {3};
    double highest = 0;
    for (int run = 0; run < 60; run++) {
        car driven = car_at((jib_pos){0}, dice_between(&d, -JIB_PI, JIB_PI));
        for (int i = 0; i < 20; i++) {
            car_update(&driven, pit.world,
                       (car_controls){dice_between(&d, 0.3f, 1), dice_between(&d, -1, 1), i == 9},
                       0.5f);
            assert_at_least(driven.feet.y, -0.36);
            assert_at_most(fmax(fabs(driven.feet.x), fabs(driven.feet.z)), 29.3);
            highest = fmax(highest, driven.feet.y);
        }
        jib_pos end = driven.feet;
        double freed = 0;
        for (int throttle = -1; throttle <= 1; throttle += 2) {
            car tried = driven;
            car_update(&tried, pit.world, (car_controls){.throttle = (float)throttle}, 2);
            freed = fmax(freed, jib_pos_distance(end, tried.feet));
        }
        assert_at_least(freed, 1);
    }
    assert_at_least(highest, 2);
    level_free(&pit);
}

TEST(the_tour_of_a_real_town_stays_above_its_ground) {
    scene *played =
        begin_with((scene_options){.name = "chase",
                                   .level = shared_model("levels/truck_town/town_model.gltf")},
                   NULL);
    playback tour = {.scene = played};
    jib_pos start = car_of(played)->feet;
    double farthest = 0;
    for (int i = 1; i <= 300; i++) {
        playback_seek(&tour, 0.1 * i, wide);
        jib_hit hit;
        assert_true(sweep_sphere(played->frame.world, raised_by(car_of(played)->feet, 1),
                                 (vec3s){{0, -100, 0}}, 0, &hit));
        farthest = fmax(farthest, jib_pos_distance(start, car_of(played)->feet));
    }
    assert_at_least(farthest, 20);
    scene_close(played);
}

TEST(a_model_takes_the_place_of_the_car_and_a_missing_one_is_refused) {
    const char *van = blocks_file("van.obj", BLOCKS({{-1, 0, -2}, {1, 1, 2}, 0}));
    const char *yard = blocks_file("yard.obj", BLOCKS({{-9, -1, -9}, {9, 0, 9}, 0}));
    const char *track = scratch_text("plain.csv", "time,x,y,z\n0,0,0,0\n0.5,2,0,0\n"),
               *out = scratch_path("van.png");
    assert_done(run_jib("render", yard, "--scene", "chase", "--hero", van, "--track", track,
                        "--size", "64x36", "--out", out));
    assert_refused(run_jib("render", yard, "--scene", "chase", "--hero", "lost.glb", "--out", out),
                   "lost.glb");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_keys_drive_the_same_way_at_any_frame_rate),
        cmocka_unit_test(speed_widens_the_lens_and_a_wall_stops_the_car),
        cmocka_unit_test(the_view_waits_after_a_look_and_then_returns_behind_the_car),
        cmocka_unit_test(a_key_binds_the_view_to_the_whole_frame_and_frees_it),
        cmocka_unit_test(the_tour_laps_the_circuit_and_keeps_to_the_road),
        cmocka_unit_test(wild_driving_neither_sinks_the_car_nor_strands_it),
        cmocka_unit_test(the_tour_of_a_real_town_stays_above_its_ground),
        cmocka_unit_test(a_model_takes_the_place_of_the_car_and_a_missing_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
