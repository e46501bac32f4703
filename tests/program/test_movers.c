/* The castle's door and lift, and what the third-person scene does with them. */
#include "game/character/walker.h"
#include "game/track/recorder.h"
#include "program/poses.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/dice.h"

enum {
    SWAP_SHOULDER = WALKER_ACTION_END,
    AIM
};

static const jib_pos on_lift = {16.8, 0.05, 6.5}, before_door = {8.2, 0, -21};

static void put_hero(scene *played, jib_pos feet, float yaw) {
    ((walker *)played->state)->character = character_at(feet, 0);
    jib_camera_set_look(&played->camera, (jib_vec2){yaw, -0.2f});
    scene_play(played, &(controls){0}, 0, 1.5f);
}

static scene *castle_at(jib_pos feet, float yaw) {
    problem why;
    scene *opened = scene_open(&(scene_options){0}, NULL, &why);
    assert_non_null(opened);
    put_hero(opened, feet, yaw);
    return opened;
}

static void hold(scene *played, controls input, int frames) {
    while (frames--) scene_play(played, &input, 1.0f / 60, 1.5f);
}

TEST(the_hero_rides_the_lift_and_the_camera_is_told_its_speed) {
    for (int hertz = 20; hertz <= 240; hertz += 110) {
        scene *played = castle_at(on_lift, 0);
        double highest = 0;
        for (int i = 0; i < 14 * hertz; i++) {
            double was = played->frame.subject.position.y;
            scene_play(played, &(controls){0}, 1 / (float)hertz, 1.5f);
            const jib_subject *subject = &played->frame.subject;
            assert_int_equal(subject->footing, JIB_FOOTING_GROUND);
            assert_near(subject->platform_velocity.y, (subject->position.y - was) * hertz, 0.01);
            highest = fmax(highest, subject->position.y);
        }
        assert_near(highest, 4.32, 0.005);
        assert_same_xyz(played->frame.subject.position, on_lift, 0.005);
        scene_close(played);
    }
}

TEST(the_lift_leads_to_the_rampart) {
    scene *played = castle_at(on_lift, -JIB_PI / 2);
    hold(played, (controls){0}, 7 * 60);
    hold(played, (controls){.move.y = 1}, 40);
    hold(played, (controls){0}, 6 * 60);
    assert_at_least(played->frame.subject.position.x, 18.5);
    assert_near(played->frame.subject.position.y, 4.32, 0.005);
    scene_close(played);
}

TEST(the_shut_door_stops_the_hero_and_the_open_one_does_not) {
    scene *played = castle_at((jib_pos){5, 0, -21}, -JIB_PI / 2);
    hold(played, (controls){0}, 5 * 60);
    hold(played, (controls){.move.y = 1}, 100);
    assert_between(played->frame.subject.position.x, 7, 7.2);
    hold(played, (controls){.move.y = 1}, 3 * 60);
    assert_at_least(played->frame.subject.position.x, 9);
    scene_close(played);
}

/* Mostly toward `goal`, with stops, so that the hero stays where the movers are. */
static controls loiter(dice *d, const scene *played, jib_pos goal, controls input) {
    input.pressed = dice_below(d, 80) ? 0 : action_bit(WALKER_JUMP);
    if (dice_below(d, 15)) return input;
    vec3s way = flattened(offset_between(played->frame.subject.position, goal));
    way = glms_vec3_scale(glms_vec3_muladds(vector_of(dice_direction(d)), 2, way),
                          (float)dice_below(d, 2));
    const jib_view *view = &played->camera.view;
    input.move = (jib_vec2){glm_clamp(glms_vec3_dot(way, vector_of(view->right)), -1, 1),
                            glm_clamp(glms_vec3_dot(way, vector_of(view->move_forward)), -1, 1)};
    return input;
}

TEST(no_mover_pushes_the_hero_into_a_wall_or_holds_it_for_long) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        jib_pos goal = seed ? before_door : on_lift;
        scene *played = castle_at(goal, 0);
        const level *place = &((walker *)played->state)->level;
        dice d = {seed};
        controls input = {0};
        float caught_for = 0;
        for (int i = 0; i < 6000; i++) {
            jib_pos was = played->frame.subject.position;
            input = loiter(&d, played, goal, input);
            scene_play(played, &input, dice_between(&d, 0.004f, 0.05f), 1.5f);
            jib_pos feet = played->frame.subject.position;
            jib_hit hit;
            assert_at_least(feet.y, -0.35);
            assert_false(sweep_sphere(place->world, raised_by(was, 1), offset_between(was, feet),
                                      0.1f, &hit));
            bool caught = sweep_sphere(played->frame.world, raised_by(feet, 1), glms_vec3_zero(),
                                       0.15f, &hit);
            caught_for = caught ? caught_for + played->frame.dt : 0;
            assert_at_most(caught_for, 1);
        }
        scene_close(played);
    }
}

TEST(crouching_swapping_and_aiming_move_the_eye_and_let_it_back) {
    scene *played = castle_at((jib_pos){0, 0, 8}, 0);
    const jib_pos *eye = &played->camera.view.eye, plain = *eye;
    hold(played, (controls){.held = action_bit(WALKER_CROUCH)}, 120);
    assert_xyz(*eye, plain.x, plain.y - 0.35 * 1.55, plain.z, 0.02);
    const double sides[] = {0.6, -0.6, 0};
    for (int i = 0; i < 3; i++) {
        hold(played, (controls){.pressed = action_bit(SWAP_SHOULDER)}, 1);
        hold(played, (controls){0}, 120);
        assert_xyz(*eye, sides[i], plain.y, plain.z, 0.02);
    }
    hold(played, (controls){.held = action_bit(AIM)}, 120);
    assert_near(distance_between(*eye, played->camera.view.subject), hypot(2, 0.6), 0.02);
    hold(played, (controls){0}, 240);
    assert_same_xyz(*eye, plain, 0.02);
    scene_close(played);
}

static void assert_trace_matches_play(jib_pos start, float yaw) {
    enum {
        FRAMES = 500
    };
    const char *path = scratch_path("movers.csv");
    problem why;
    recorder recording;
    assert_true(recorder_open(&recording, path, NULL, &why));
    scene *played = castle_at(start, yaw);
    jib_pos eyes[FRAMES];
    dice d = {5};
    controls input = {0};
    for (int i = 0; i < FRAMES; i++) {
        track_row row = track_row_of(played->time, &played->frame, &played->camera, false);
        track_note_stance(&row, played->stance.held);
        assert_true(recorder_add(&recording, &row, NULL, &why));
        eyes[i] = played->camera.view.eye;
        if (!dice_below(&d, 30)) input.held ^= action_bit(i % 2 ? AIM : WALKER_CROUCH);
        input.pressed = dice_below(&d, 60) ? 0 : action_bit(SWAP_SHOULDER);
        scene_play(played, &input, dice_between(&d, 0.005f, 0.05f), 1.5f);
    }
    recorder_close(&recording);
    scene_close(played);
    outcome traced = run_jib("trace", path, "--level", LEVEL_BUILT_IN);
    for (size_t i = 0; i < FRAMES; i++) {
        traced_pose pose = pose_at(traced, i);
        assert_same_xyz(pose.eye, eyes[i], 1e-3);
    }
}

TEST(trace_replays_the_movers_and_the_stance) {
    assert_trace_matches_play(on_lift, -1);
    assert_trace_matches_play((jib_pos){5.5, 0, -21}, JIB_PI / 2);
}

TEST(one_tree_fades_smoothly_while_it_hides_the_hero) {
    scene *played = castle_at((jib_pos){9.4, 0.08, 4.2}, 0);
    walker *w = played->state;
    scenery_fade(&w->scenery, &w->level, played);
    jib_camera_set_look(&played->camera, (jib_vec2){0, -0.9f});
    float before = 0;
    for (int frame = 0; frame < 240; frame++) {
        if (frame == 60) jib_camera_set_look(&played->camera, (jib_vec2){JIB_PI, 0});
        hold(played, (controls){0}, 1);
        scenery_fade(&w->scenery, &w->level, played);
        float sum = 0;
        for (size_t i = 0; i < w->level.object_count; i++) {
            sum += w->scenery.fades[i];
            if (w->scenery.fades[i] == 0) continue;
            jib_mesh_info tree = jib_mesh_describe(w->level.colliders->meshes[i]);
            assert_at_most(distance_between(tree.min, tree.max), 12);
        }
        assert_near(sum, before, 0.15);
        if (frame == 59) assert_near(sum, 0.8, 0.01);
        before = sum;
    }
    assert_true(before == 0);
    scene_close(played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_rides_the_lift_and_the_camera_is_told_its_speed),
        cmocka_unit_test(the_lift_leads_to_the_rampart),
        cmocka_unit_test(the_shut_door_stops_the_hero_and_the_open_one_does_not),
        cmocka_unit_test(no_mover_pushes_the_hero_into_a_wall_or_holds_it_for_long),
        cmocka_unit_test(crouching_swapping_and_aiming_move_the_eye_and_let_it_back),
        cmocka_unit_test(trace_replays_the_movers_and_the_stance),
        cmocka_unit_test(one_tree_fades_smoothly_while_it_hides_the_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
