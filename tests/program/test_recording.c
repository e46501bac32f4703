/* What is recorded in any scene replays to the camera path that was played. */
#include "game/recording.h"
#include "game/scenes/scenes.h"
#include "program/blocks.h"
#include "program/poses.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/dice.h"
#include "support/memory.h"

#include <glib.h>

enum {
    FRAMES = 200
};

typedef struct sighting {
    jib_pos eye;
    jib_vec3 forward;
} sighting;

static jib_vec2 any_pair(dice *d, float size) {
    return (jib_vec2){dice_between(d, -size, size), dice_between(d, -size, size)};
}

/* Spells of looking and of rest, so that recentring and inertia have their turn. */
static controls fidget(dice *d, controls last, int frame) {
    controls input = {
        .move = last.move, .rise = last.rise, .roll_rate = last.roll_rate, .held = last.held};
    if (frame % 25 == 0) {
        input.move = any_pair(d, 1);
        input.rise = dice_between(d, -1, 1);
        input.roll_rate = dice_between(d, -1, 1);
        input.held = input.pressed = action_bit(ACTION_OF_SCENE + dice_below(d, 8));
    }
    if (frame % 70 >= 20) return input;
    input.grabbing = true;
    input.look = any_pair(d, 9);
    input.look.x += 9;
    input.cursor = any_pair(d, 1);
    input.drag = any_pair(d, 0.02f);
    input.zoom = dice_between(d, -0.2f, 0.2f);
    return input;
}

static void record(const scene_options *chosen, const char *path, sighting views[FRAMES]) {
    problem why;
    recorder recorded;
    scene *played = scene_open(chosen, NULL, &why);
    if (!played) {
        fail_msg("%s", why.message);
        return;
    }
    assert_true(recording_start(&recorded, played, path, &why));
    dice d = {5};
    controls input = {0};
    for (int i = 0; i < FRAMES; i++) {
        scene_play(played, &input, i ? dice_between(&d, 0.005f, 0.05f) : 0, 1.5f);
        assert_true(recording_add(&recorded, played, &why));
        views[i] = (sighting){played->view.eye, played->view.forward};
        input = fidget(&d, input, i);
    }
    recorder_close(&recorded);
    scene_close(played);
}

static void assert_traces(outcome traced, const sighting views[FRAMES]) {
    assert_done(traced);
    for (size_t i = 0; i < FRAMES; i++) {
        traced_pose pose = pose_at(traced, i);
        assert_same_xyz(pose.eye, views[i].eye, 1e-3);
        assert_same_xyz(pose.forward, views[i].forward, 1e-3);
    }
}

TEST(every_scene_that_is_played_by_keys_is_traced_as_it_was_played) {
    const char *path = scratch_path("keys.csv");
    for (size_t i = 0; scene_kind_at(i); i++) {
        const scene_kind *kind = scene_kind_at(i);
        if (!scene_kind_steers(kind)) continue;
        sighting views[FRAMES];
        record(&(scene_options){.name = kind->name}, path, views);
        assert_traces(run_jib("trace", path, "--scene", kind->name), views);
    }
}

TEST(a_camera_that_turns_by_itself_is_traced_as_it_was_played) {
    const char *path = scratch_path("eased.csv"),
               *ground = blocks_file("g.obj", BLOCKS(GROUND_BLOCK));
    const char *settings[] = {"recentre=true", "look_lag=0.1", "inertia=0.3"};
    for (size_t i = 0; i < 3; i++) {
        sighting views[FRAMES];
        const char *both[] = {settings[i], "recentre_wait=0.1"};
        record(&(scene_options){.level = ground, .settings = {both, 2}}, path, views);
        assert_traces(run_jib("trace", path, "--level", ground, "--set", both[0], "--set", both[1]),
                      views);
    }
}

TEST(a_plain_track_is_traced_by_every_camera_but_plays_no_keys) {
    const char *walk =
        scratch_text("walk.csv", "time,x,y,z,yaw,pitch\n0,0,0,0,0,0\n1,0,0,-1,9,0\n");
    for (size_t i = 0; scene_kind_at(i); i++)
        assert_int_equal(pose_count(run_jib("trace", walk, "--scene", scene_kind_at(i)->name)), 2);
    assert_refused(run_jib("render", "--out", scratch_path("a.png"), "--size", "32x32", "--scene",
                           "transforms", "--track", walk),
                   "walk.csv", "input_", "transforms");
}

TEST(typed_controls_fly_a_left_handed_camera_in_the_programs_space) {
    const char *keys =
        scratch_text("typed.csv", "time,x,y,z,input_forward\n0,0,0,0,\n0.1,0,0,0,1\n");
    outcome traced = run_jib("trace", keys, "--scene", "fly", "--set", "fly_lag=0");
    assert_xyz(pose_at(traced, 0).eye, 0, 2, 10, 1e-5);
    assert_xyz(pose_at(traced, 1).eye, 0, 2, 9, 1e-4);
    assert_refused(run_jib("trace", scratch_text("bad.csv", "time,x,y,z,input_held\n0,0,0,0,-1\n")),
                   "bad.csv:2", "input_held");
}

TEST(an_orthographic_pose_has_its_size) {
    const char *still = scratch_text("still.csv", "time,x,y,z,yaw,pitch\n0,0,0,0,0,0\n");
    outcome traced = run_jib("trace", still, "--set", "orthographic=true", "--set", "fov=90");
    assert_contains(traced.out, "cut,size\n");
    assert_near(strtod(strrchr(traced.out, ',') + 1, NULL), 8, 1e-4); /* 90 degrees, from 4 m. */
}

TEST(a_recording_of_controls_names_its_scene) {
    const char *path = scratch_path("flown.csv");
    sighting views[FRAMES];
    record(&(scene_options){.name = "fly"}, path, views);
    assert_traces(run_jib("trace", path), views);
    assert_refused(run_jib("trace", path, "--scene", "watch"), "flown.csv", "fly", "watch");
    assert_refused(run_jib("play", "--track", path, "--scene", "third-person"), "flown.csv", "fly");
    assert_refused(run_jib("audit", "built-in", "--out", scratch_path("page"), "--track", path),
                   "flown.csv", "fly");
    const char *typed =
        scratch_text("odd.csv", "time,x,y,z,input_scene\n0,0,0,0,Fly\n1,0,0,0,swim\n");
    assert_refused(run_jib("trace", typed), "odd.csv:3", "swim");
}

TEST(every_rig_and_every_preset_is_traced_as_it_was_played) {
    const char *path = scratch_path("rig.csv"),
               *ground = blocks_file("g.obj", BLOCKS(GROUND_BLOCK));
    const char *const rigs[] = {"fly", "watch", "mount", "pan", "group", "rail"};
    size_t count;
    const jib_preset *presets = jib_presets(&count);
    for (size_t i = 0; i < COUNT_OF(rigs) + count; i++) {
        g_autofree char *text = i < count ? g_strconcat("preset=", presets[i].name, NULL)
                                          : g_strconcat("rig=", rigs[i - count], NULL);
        const char *setting = text;
        sighting views[FRAMES];
        record(&(scene_options){.level = ground, .settings = {&setting, 1}}, path, views);
        assert_traces(run_jib("trace", path, "--level", ground, "--set", setting), views);
    }
}

TEST(controls_that_would_take_days_to_play_are_refused) {
    const char *keys =
        scratch_text("gap.csv", "time,x,y,z,input_forward\n0,0,0,0,1\n1e9,0,0,0,1\n");
    assert_refused(run_jib("trace", keys, "--scene", "planet"), "gap.csv", "1000000000", "60 s");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_that_is_played_by_keys_is_traced_as_it_was_played),
        cmocka_unit_test(a_camera_that_turns_by_itself_is_traced_as_it_was_played),
        cmocka_unit_test(a_plain_track_is_traced_by_every_camera_but_plays_no_keys),
        cmocka_unit_test(typed_controls_fly_a_left_handed_camera_in_the_programs_space),
        cmocka_unit_test(an_orthographic_pose_has_its_size),
        cmocka_unit_test(a_recording_of_controls_names_its_scene),
        cmocka_unit_test(every_rig_and_every_preset_is_traced_as_it_was_played),
        cmocka_unit_test(controls_that_would_take_days_to_play_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
