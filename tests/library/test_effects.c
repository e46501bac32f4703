#include "library/play.h"

static const jib_impulse blast = {.duration = 1, .move = 0.2f, .turn = 0.05f, .seed = 7};
static const jib_pos rest = {0, 1.55, 4};

static jib_camera shaken_by(const jib_impulse *impulse) {
    jib_camera_def def = rigid_def();
    jib_camera camera = camera_of(&def);
    assert_true(jib_camera_shake(&camera, impulse, NULL));
    return camera;
}

TEST(a_shake_is_a_function_of_time_that_pauses_and_ends) {
    jib_camera slow = shaken_by(&blast), fast = slow;
    double farthest = 0;
    for (int i = 0; i < 31; i++) {
        jib_view view = jib_camera_update(&slow, &(jib_frame){.dt = 1.0f / 30, .aspect = 1});
        for (int pause = 0; pause < 100; pause++)
            assert_same_xyz(jib_camera_update(&slow, &(jib_frame){.aspect = 1}).eye, view.eye, 0);
        jib_view fine = hold_for(&fast, &(jib_frame){.dt = 1.0f / 240, .aspect = 1}, 1.0f / 30);
        assert_same_xyz(fine.eye, view.eye, 1e-5);
        assert_same_xyz(fine.up, view.up, 1e-5);
        farthest = fmax(farthest, distance_between(view.eye, rest));
    }
    assert_between(farthest, 0.1, 0.2001);
    assert_xyz(slow.view.eye, 0, 1.55f, 4, 0);
}

TEST(an_impulse_fades_with_distance_and_differs_by_seed) {
    double offsets[4];
    for (int i = 0; i < 4; i++) {
        jib_impulse impulse = blast;
        impulse.range = 20;
        impulse.source = (jib_pos){i % 3 * 10, 1.55, 0};
        impulse.seed += i == 3;
        jib_camera camera = shaken_by(&impulse);
        offsets[i] = distance_between(
            jib_camera_update(&camera, &(jib_frame){.dt = 0.1f, .aspect = 1}).eye, rest);
    }
    assert_near(offsets[1], offsets[0] / 4, 1e-5);
    assert_near(offsets[2], 0, 1e-6);
    assert_at_least(fabs(offsets[3] - offsets[0]), 1e-3);
}

TEST(recoil_kicks_the_view_up_and_gives_it_all_back) {
    jib_camera camera = shaken_by(&(jib_impulse){.duration = 0.5f, .kick.turn.x = 0.1f});
    assert_near(jib_camera_update(&camera, &(jib_frame){.dt = 0.05f, .aspect = 1}).forward.y,
                sin(0.1), 1e-5);
    assert_near(jib_camera_update(&camera, &(jib_frame){.dt = 0.46f, .aspect = 1}).forward.y, 0, 0);
}

TEST(bad_impulses_are_refused_and_a_flood_keeps_the_newest) {
    jib_camera camera = shaken_by(&blast);
    assert_false(jib_camera_shake(&camera, &(jib_impulse){.move = 1}, NULL));
    assert_false(jib_camera_shake(&camera, &(jib_impulse){.duration = 1, .turn = NAN}, NULL));
    for (int i = 0; i < 50; i++) jib_camera_shake(&camera, &(jib_impulse){.duration = 0.1f}, NULL);
    jib_camera_update(&camera, &(jib_frame){.dt = 0.05f, .aspect = 1});
    jib_camera_shake(&camera, &(jib_impulse){.duration = 10, .kick.move.x = 1}, NULL);
    assert_near(jib_camera_update(&camera, &(jib_frame){.dt = 1, .aspect = 1}).eye.x, 1, 1e-5);
}

static jib_camera walker(float comfort, bool effects) {
    jib_camera_def def = jib_first_person_def();
    def.effects = (jib_effects_settings){.comfort = comfort, .bob_stride = 1, .hover_period = 1};
    if (effects) {
        def.effects.bob_height = def.effects.noise_move = 0.05f;
        def.effects.bob_roll = def.effects.lean_roll = 2 * JIB_DEGREE;
        def.effects.noise_rate = 1;
    }
    jib_camera camera = camera_of(&def);
    if (effects) jib_camera_shake(&camera, &blast, NULL);
    return camera;
}

TEST(comfort_scales_every_effect_down_to_exactly_none) {
    jib_camera plain = walker(1, false), full = walker(1, true), half = walker(0.5f, true),
               none = walker(0, true);
    double farthest = 0;
    for (int i = 0; i < 120; i++) {
        jib_frame frame = {.dt = TICK, .aspect = 1, .subject.position.z = -0.05 * i, .lean = 1};
        jib_view base = jib_camera_update(&plain, &frame), off = jib_camera_update(&none, &frame);
        assert_same_xyz(off.eye, base.eye, 0);
        assert_same_xyz(off.up, base.up, 0);
        double offset = distance_between(jib_camera_update(&full, &frame).eye, base.eye);
        assert_near(distance_between(jib_camera_update(&half, &frame).eye, base.eye), offset / 2,
                    1e-6);
        farthest = fmax(farthest, offset);
    }
    assert_at_least(farthest, 0.05);
}

TEST(the_head_bobs_once_a_stride_and_rests_when_still) {
    jib_camera_def def = jib_first_person_def();
    jib_camera camera = camera_of(&def);
    jib_frame frame = {.dt = TICK, .aspect = 1};
    for (int i = 0; i < 300; i++) {
        frame.subject.position.z = -0.05 * i;
        double bob = jib_camera_update(&camera, &frame).eye.y - def.follow.height;
        if (i > 60) assert_near(bob, 0.02 * sin(2 * JIB_PI * 0.05 * i / 1.4), 1e-4);
    }
    assert_near(hold_for(&camera, &frame, 2).eye.y, def.follow.height, 1e-6);
}

TEST(a_lean_moves_and_rolls_the_eye_but_stops_at_a_wall) {
    boxes level = {{{{0.3, -9, -9}, {0.35, 9, 9}}}, 1};
    jib_mesh *mesh = boxes_mesh(&level);
    jib_camera_def def = jib_first_person_def();
    jib_camera camera = camera_of(&def);
    jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN, .lean = -1, .world = jib_mesh_world(mesh)};
    jib_view view = hold_for(&camera, &frame, 1);
    assert_near(view.eye.x, -0.4, 1e-4);
    assert_near(view.up.x, -sin(10 * ONE_DEGREE), 1e-4);
    frame.lean = 1;
    assert_between(hold_for(&camera, &frame, 1).eye.x, 0.2, 0.3 - 0.087);
    jib_camera_reset(&camera); /* Nor does a cut put it on the far side. */
    assert_between(hold_for(&camera, &frame, 1).eye.x, 0.2, 0.3 - 0.087);
    jib_mesh_destroy(mesh);
}

TEST(down_the_sights_a_count_moves_the_picture_as_far_as_ever) {
    double moved[2];
    for (int aim = 0; aim < 2; aim++) {
        jib_camera_def def = jib_first_person_def();
        jib_camera camera = camera_of(&def);
        jib_frame frame = {.dt = TICK, .aspect = 1, .aim = (float)aim};
        assert_near(hold_for(&camera, &frame, 1).lens.fov / JIB_DEGREE, aim ? 35 : 70, 1e-4);
        frame.look.x = 5;
        jib_view view = jib_camera_update(&camera, &frame);
        moved[aim] = on_screen(&view, (jib_pos){0, 1.62, -100}).x;
    }
    assert_near(moved[1], moved[0], 1e-5);
}

TEST(a_shake_does_not_steer_the_hero) {
    jib_camera camera = shaken_by(&blast);
    jib_camera_set_look(&camera, (jib_vec2){0, -80 * JIB_DEGREE});
    for (int i = 0; i < 30; i++)
        assert_xyz(jib_camera_update(&camera, &(jib_frame){.dt = TICK, .aspect = 1}).move_forward,
                   0, 0, -1, 1e-6);
}

TEST(blasts_too_far_off_to_feel_never_push_out_a_quake) {
    jib_camera_def def = rigid_def();
    jib_camera calm = camera_of(&def);
    const jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN};
    assert_true(jib_camera_shake(&calm, &(jib_impulse){.duration = 5, .move = 0.3f}, NULL));
    hold_for(&calm, &frame, 2);
    jib_camera bombed = calm;
    const jib_impulse blast = {.duration = 1, .move = 1, .source = {500, 0, 0}, .range = 20};
    for (int i = 0; i < 3 * JIB_MAX_IMPULSES; i++)
        assert_true(jib_camera_shake(&bombed, &blast, NULL));
    assert_same_xyz(hold_for(&bombed, &frame, 0.5f).eye, hold_for(&calm, &frame, 0.5f).eye, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shake_is_a_function_of_time_that_pauses_and_ends),
        cmocka_unit_test(an_impulse_fades_with_distance_and_differs_by_seed),
        cmocka_unit_test(recoil_kicks_the_view_up_and_gives_it_all_back),
        cmocka_unit_test(bad_impulses_are_refused_and_a_flood_keeps_the_newest),
        cmocka_unit_test(comfort_scales_every_effect_down_to_exactly_none),
        cmocka_unit_test(the_head_bobs_once_a_stride_and_rests_when_still),
        cmocka_unit_test(a_lean_moves_and_rolls_the_eye_but_stops_at_a_wall),
        cmocka_unit_test(down_the_sights_a_count_moves_the_picture_as_far_as_ever),
        cmocka_unit_test(a_shake_does_not_steer_the_hero),
        cmocka_unit_test(blasts_too_far_off_to_feel_never_push_out_a_quake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
