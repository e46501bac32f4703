#include "game/character/walker.h"
#include "game/playback.h"
#include "game/track/recorder.h"
#include "program/blocks.h"
#include "program/poses.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/dice.h"

static scene *start_scene(scene_options chosen) {
    problem why;
    scene *opened = scene_open(&chosen, NULL, &why);
    if (!opened) fail_msg("%s", why.message);
    scene_play(opened, &(controls){0}, 0, 1.5f);
    return opened;
}

static void hold(scene *played, controls input, int frames) {
    while (frames--) scene_play(played, &input, 1.0f / 60, 1.5f);
}

static const char *yard(void) {
    return blocks_file("yard.obj", BLOCKS({{-8, -1, -8}, {8, 0, 8}, 0}, {{3, 0, -6}, {4, 4, 2}, 0},
                                          {{-5, 0, 4}, {-4, 4, 5}, 0}));
}

TEST(the_hero_runs_where_the_camera_looks_even_when_it_looks_down) {
    scene *played =
        start_scene((scene_options){.level = blocks_file("g.obj", BLOCKS(GROUND_BLOCK))});
    jib_camera_set_look(&played->camera, (jib_vec2){JIB_PI / 2, -1.2f});
    hold(played, (controls){.move.y = 1}, 60);
    jib_pos from = played->frame.subject.position;
    hold(played, (controls){.move.y = 1}, 60);
    assert_xyz(played->frame.subject.position, from.x - CHARACTER_RUN_SPEED, 0, from.z, 0.01);
    scene_close(played);
}

TEST(a_hero_who_falls_out_is_put_back_with_a_cut) {
    scene *played = start_scene((scene_options){.level = yard()});
    jib_pos start = played->frame.subject.position;
    for (int i = 0; i < 2000 && !played->teleported; i++) hold(played, (controls){.move.y = -1}, 1);
    assert_true(played->teleported && played->camera.view.cut);
    assert_same_xyz(played->frame.subject.position, start, 1e-6);
    scene_close(played);
}

TEST(clips_follow_the_movement_by_fading) {
    scene *played =
        start_scene((scene_options){.level = blocks_file("g.obj", BLOCKS(GROUND_BLOCK))});
    const float *weights = ((walker *)played->state)->hero.gait.weights;
    hold(played, (controls){.move.y = 1}, 3);
    assert_between(weights[MODEL_IDLE], 0.3, 0.95);
    hold(played, (controls){.move.y = 1}, 60);
    assert_near(weights[MODEL_RUN], 1, 0.01);
    hold(played, (controls){.move.y = 1, .held = action_bit(WALKER_WALK)}, 60);
    assert_near(weights[MODEL_WALK], 1, 0.01);
    hold(played, (controls){.pressed = action_bit(WALKER_JUMP)}, 25);
    assert_near(weights[MODEL_JUMP], 1, 0.01);
    hold(played, (controls){0}, 90);
    assert_near(weights[MODEL_IDLE], 1, 0.01);
    scene_close(played);
}

static vec3s size_as_hero(block shape, jib_vec3 up) {
    hero figure;
    problem why;
    scene_options chosen = {.hero = blocks_file("hero.obj", &shape, 1), .hero_up = up};
    assert_true(hero_load(&figure, &chosen, &why));
    model_bounds bounds = model_rest_bounds(&figure.model);
    vec3s a = glms_mat4_mulv3(figure.placement, bounds.min, 1);
    vec3s b = glms_mat4_mulv3(figure.placement, bounds.max, 1);
    assert_near(fminf(a.y, b.y), 0, 1e-5);
    hero_free(&figure);
    return glms_vec3_abs(glms_vec3_sub(a, b));
}

TEST(a_hero_is_as_tall_as_a_person_unless_it_is_an_animal) {
    assert_xyz(size_as_hero((block){{0, 0, 20}, {50, 30, 200}, 0}, (jib_vec3){0, 0, 1}), 0.5, 1.8,
               0.3, 1e-4);
    assert_xyz(size_as_hero((block){{0, 0, 0}, {4, 10, 22}, 0}, (jib_vec3){0}), 0.4, 1, 2.2, 1e-4);
}

static controls fidget(dice *d, controls input) {
    if (dice_below(d, 20) == 0) {
        input.move = (jib_vec2){dice_between(d, -1, 1), dice_between(d, -1, 1)};
        input.look_rate = (jib_vec2){dice_between(d, -1, 1), dice_between(d, -1, 1)};
        input.zoom_rate = (float)dice_below(d, 3) - 1;
    }
    input.look = (jib_vec2){dice_between(d, -9, 9), dice_between(d, -9, 9)};
    input.zoom = dice_below(d, 30) ? 0 : dice_between(d, -2, 2);
    input.pressed = dice_below(d, 60) ? 0 : action_bit(WALKER_JUMP + 2 * dice_below(d, 2));
    return input;
}

TEST(a_recording_replays_the_camera_path_that_was_played) {
    enum {
        FRAMES = 600
    };
    const char *path = scratch_path("played.csv");
    scene_options chosen = {.level = yard()};
    problem why;
    recorder recording;
    assert_true(recorder_open(&recording, path, NULL, &why));
    scene *played = start_scene(chosen);
    jib_pos eyes[FRAMES];
    dice d = {3};
    controls input = {0};
    for (int i = 0; i < FRAMES; i++) {
        track_row row =
            track_row_of(played->time, &played->frame, &played->camera, played->teleported);
        assert_true(recorder_add(&recording, &row, NULL, &why));
        eyes[i] = played->camera.view.eye;
        input = fidget(&d, input);
        scene_play(played, &input, dice_between(&d, 0.005f, 0.05f), 3);
    }
    recorder_close(&recording);
    scene_close(played);

    outcome traced = run_jib("trace", path, "--level", chosen.level);
    track recorded;
    assert_true(track_read(&recorded, path, &why));
    scene *replayed = scene_open(&chosen, NULL, &why);
    for (size_t i = 0; i < FRAMES; i++) {
        scene_replay(replayed, &recorded, i, i ? 3 : 1.5f);
        assert_same_xyz(replayed->camera.view.eye, eyes[i], 1e-3);
        traced_pose pose = pose_at(traced, i);
        assert_same_xyz(pose.eye, eyes[i], 1e-3);
    }
    scene_close(replayed);
    track_free(&recorded);
}

static void assert_tour_completes(scene_options chosen) {
    scene *toured = start_scene(chosen);
    playback tour = {.scene = toured, .frames = 1};
    const walker *w = toured->state;
    size_t farthest = 0;
    for (int frame = 1; frame < 60 * 600 && w->guide.next >= farthest; frame++) {
        farthest = w->guide.next;
        playback_seek(&tour, frame / 60.0, 1.5f);
        if (toured->teleported)
            fail_msg("%s: the tour stuck before point %zu", w->level.name, farthest);
    }
    assert_true(w->guide.next < farthest);
    assert_at_least(toured->time, 4);
    scene_close(toured);
}

TEST(the_tour_goes_round_and_comes_back) {
    assert_tour_completes((scene_options){.level = yard()});
    assert_tour_completes((scene_options){0});
}

TEST(the_tour_goes_round_real_levels) {
    assert_tour_completes((scene_options){.level = shared_model("levels/kaykit_dungeon.glb")});
    assert_tour_completes((scene_options){.level = shared_model("levels/recast_dungeon.obj")});
    assert_tour_completes((scene_options){.level = shared_model("levels/zdm2.glb")});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_runs_where_the_camera_looks_even_when_it_looks_down),
        cmocka_unit_test(a_hero_who_falls_out_is_put_back_with_a_cut),
        cmocka_unit_test(clips_follow_the_movement_by_fading),
        cmocka_unit_test(a_hero_is_as_tall_as_a_person_unless_it_is_an_animal),
        cmocka_unit_test(a_recording_replays_the_camera_path_that_was_played),
        cmocka_unit_test(the_tour_goes_round_and_comes_back),
        cmocka_unit_test(the_tour_goes_round_real_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
