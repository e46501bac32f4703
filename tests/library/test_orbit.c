#include "library/play.h"

static const jib_frame still = {.dt = TICK, .aspect = WIDESCREEN};

static float yaw_of(const jib_view *view) {
    return atan2f(-view->forward.x, -view->forward.z) / JIB_DEGREE;
}

TEST(the_first_view_is_a_settled_cut_behind_the_head) {
    jib_camera_def def = jib_third_person_def();
    def.follow.shoulder = 0.5f;
    jib_camera camera = camera_of(&def);
    jib_camera_set_look(&camera, (jib_vec2){90 * JIB_DEGREE, -30 * JIB_DEGREE});
    jib_frame frame = still;
    frame.subject.position = (jib_pos){10, 2, 3};
    for (int i = 0; i < 2; i++) {
        jib_view view = jib_camera_update(&camera, &frame);
        assert_int_equal(view.cut, i == 0);
        assert_xyz(view.eye, 10 + 4 * sqrt(0.75), 2 + 1.55 + 2, 3 - 0.5, 1e-5);
        assert_xyz(view.forward, -sqrt(0.75), -0.5, 0, 1e-6);
    }
}

TEST(each_preset_of_axes_puts_the_eye_behind_and_right_on_the_right) {
    const struct {
        const jib_axes *axes;
        jib_pos eye;
        jib_vec3 right;
    } cases[] = {{&jib_axes_opengl, {0, 1.55, 4}, {1, 0, 0}},
                 {&jib_axes_direct3d, {0, 1.55, -4}, {1, 0, 0}},
                 {&jib_axes_blender, {0, -4, 1.55}, {1, 0, 0}},
                 {&jib_axes_unreal, {-400, 0, 155}, {0, 1, 0}}};
    for (size_t i = 0; i < 4; i++) {
        jib_camera_def def = rigid_def();
        def.axes = *cases[i].axes;
        jib_camera camera = camera_of(&def);
        jib_view view = jib_camera_update(&camera, &still);
        assert_same_xyz(view.eye, cases[i].eye, 1e-4);
        assert_same_xyz(view.right, cases[i].right, 1e-6);
    }
}

TEST(a_stick_is_a_rate_and_a_mouse_a_displacement) {
    for (int rate = 30; rate <= 240; rate *= 8) {
        jib_camera_def def = rigid_def();
        def.look.stick_speed = 120 * JIB_DEGREE;
        def.look.mouse_sensitivity = 0.1f * JIB_DEGREE;
        jib_camera camera = camera_of(&def);
        jib_frame frame = {.dt = 1.0f / (float)rate, .aspect = 1, .look_rate.x = 1};
        jib_view view = hold_for(&camera, &frame, 1);
        assert_near(yaw_of(&view), -120, 0.01);
        frame.look_rate.x = 0;
        frame.look.x = -600.0f / (float)rate;
        view = hold_for(&camera, &frame, 1);
        assert_near(yaw_of(&view), -60, 0.01);
    }
}

TEST(a_mouse_pulled_back_looks_down_unless_inverted) {
    for (int inverted = 0; inverted < 2; inverted++) {
        jib_camera_def def = rigid_def();
        def.look.invert_y = inverted;
        jib_camera camera = camera_of(&def);
        jib_view view = jib_camera_update(&camera, &(jib_frame){.aspect = 1, .look.y = 200});
        assert_near(view.forward.y, inverted ? 0.5 : -0.5, 1e-5);
    }
}

TEST(look_lag_is_counted_in_seconds) {
    static const float rates[] = {30, 60, 300};
    for (int i = 0; i < 3; i++) {
        jib_camera_def def = rigid_def();
        def.look.lag = 0.1f;
        jib_camera camera = camera_of(&def);
        jib_camera_update(&camera, &still);
        jib_camera_update(&camera,
                          &(jib_frame){.dt = 1e-6f, .aspect = 1, .turn.x = 90 * JIB_DEGREE});
        jib_view view = hold_for(&camera, &(jib_frame){.dt = 1 / rates[i], .aspect = 1}, 0.3f);
        assert_near(yaw_of(&view), 90 - 11.25, 0.01);
    }
}

TEST(pitch_rests_at_its_limit_and_walking_stays_level) {
    jib_camera_def def = rigid_def();
    def.look.pitch_min = -90 * JIB_DEGREE;
    jib_camera camera = camera_of(&def);
    jib_frame frame = still;
    frame.turn.y = -10 * JIB_DEGREE;
    jib_view view = hold_for(&camera, &frame, 0.5f);
    assert_xyz(view.forward, 0, -1, 0, 1e-6);
    assert_xyz(jib_view_move_direction(&view, (jib_vec2){0, 1}), 0, 0, -1, 1e-6);
    assert_xyz(jib_view_move_direction(&view, (jib_vec2){1, 1}), sqrt(0.5), 0, -sqrt(0.5), 1e-6);
    assert_xyz(jib_view_move_direction(&view, (jib_vec2){-0.3f, 0}), -0.3, 0, 0, 1e-6);

    frame.turn.y = 1000;
    assert_near(jib_camera_update(&camera, &frame).forward.y, sin(70 * ONE_DEGREE), 1e-6);
}

TEST(a_fast_wheel_stops_at_the_zoom_limits) {
    jib_camera_def def = rigid_def();
    jib_camera camera = camera_of(&def);
    jib_frame frame = still;
    for (int way = -1; way <= 1; way += 2) {
        frame.zoom = 1e6f * (float)way;
        for (int i = 0; i < 120; i++)
            assert_between(jib_camera_update(&camera, &frame).eye.z, 0.0999, 10.001);
        assert_near(camera.view.eye.z, way > 0 ? 0.1 : 10, 1e-4);
    }
    frame.zoom = -1;
    jib_camera_update(&camera, &frame);
    assert_near(hold_for(&camera, &still, 2).eye.z, 0.115, 1e-4);
}

TEST(a_distance_past_the_zoom_limit_is_honoured) {
    jib_camera_def def = rigid_def();
    def.zoom.distance = 25;
    jib_camera camera = camera_of(&def);
    assert_near(hold_for(&camera, &still, 1).eye.z, 25, 1e-4);
}

TEST(changed_settings_and_crouching_ease_in) {
    jib_camera_def def = rigid_def();
    jib_camera camera = camera_of(&def);
    jib_view view = jib_camera_update(&camera, &still);
    def.zoom.distance = 2;
    def.follow.shoulder = -0.5f;
    def.lens.fov = 40 * JIB_DEGREE;
    assert_true(jib_camera_set_def(&camera, &def, NULL));
    jib_frame crouched = still;
    crouched.subject.height = 0.9f;
    for (int i = 0; i < 180; i++) {
        jib_view before = view;
        view = jib_camera_update(&camera, &crouched);
        assert_near(view.eye.y, before.eye.y, 0.07);
        assert_near(view.eye.x, before.eye.x, 0.07);
        assert_near(view.eye.z, before.eye.z, 0.25);
        assert_near(view.lens.fov, before.lens.fov, 2 * JIB_DEGREE);
    }
    assert_xyz(view.eye, -0.5, 0.9, 2, 1e-4);
    assert_near(view.lens.fov, 40 * JIB_DEGREE, 1e-5);
}

TEST(a_reset_gives_the_settled_pose_at_once) {
    jib_camera_def def = jib_third_person_def();
    def.look.start_pitch = 0;
    jib_camera camera = camera_of(&def);
    jib_frame frame = still;
    for (int i = 0; i < 30; i++) {
        frame.subject.position.x += 0.1;
        jib_camera_update(&camera, &frame);
    }
    jib_camera_reset(&camera);
    frame.subject.position = (jib_pos){500, 0, 0};
    jib_view view = jib_camera_update(&camera, &frame);
    assert_true(view.cut);
    assert_xyz(view.eye, 500, 1.55, 4, 1e-5);
}

TEST(a_lost_viewport_keeps_the_last_aspect_and_still_follows) {
    jib_camera_def def = rigid_def();
    jib_camera camera = camera_of(&def);
    jib_camera_update(&camera, &(jib_frame){.aspect = 2});
    jib_view view = jib_camera_update(&camera, &(jib_frame){.dt = TICK, .subject.position.x = 1});
    assert_int_equal(view.status, JIB_BAD_ASPECT);
    assert_contains(jib_status_text(view.status), "aspect");
    assert_near(view.lens.aspect, 2, 0);
    assert_near(view.eye.x, 1, 1e-6);
}

TEST(no_change_of_a_setting_makes_the_view_pop) {
    size_t count;
    const jib_setting *table = jib_settings(&count);
    for (const jib_setting *s = table; s < table + count; s++) {
        jib_camera_def def = jib_third_person_def();
        jib_camera camera = camera_of(&def);
        jib_camera_set_look(&camera, (jib_vec2){1, -0.5f});
        jib_view before = jib_camera_update(&camera, &still);
        double value = jib_setting_get(s, &def);
        bool changed = s->type == JIB_SETTING_SWITCH
                           ? jib_setting_set(s, &def, 1 - value, NULL)
                           : jib_setting_set(s, &def, value ? value * 0.2 : 0.3, NULL);
        if (!changed || strncmp(s->field, "effects.", 8) == 0 ||
            !jib_camera_set_def(&camera, &def, NULL))
            continue;
        jib_view view = jib_camera_update(&camera, &still);
        if (view.cut) assert_string_equal(s->name, "orthographic");
        if (view.cut) continue;
        assert_same_xyz(view.eye, before.eye, 0.2);
        assert_same_xyz(view.forward, before.forward, 0.03);
        assert_near(view.lens.fov, before.lens.fov, 0.03);
    }
}

TEST(a_changed_distance_keeps_the_players_zoom_in_proportion) {
    jib_camera_def def = rigid_def();
    jib_camera camera = camera_of(&def);
    jib_camera_update(&camera, &(jib_frame){.aspect = 1, .zoom = -3});
    def.zoom.distance = 2;
    jib_camera_set_def(&camera, &def, NULL);
    assert_near(hold_for(&camera, &still, 3).eye.z, 2 * pow(1.15, 3), 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_view_is_a_settled_cut_behind_the_head),
        cmocka_unit_test(each_preset_of_axes_puts_the_eye_behind_and_right_on_the_right),
        cmocka_unit_test(a_stick_is_a_rate_and_a_mouse_a_displacement),
        cmocka_unit_test(a_mouse_pulled_back_looks_down_unless_inverted),
        cmocka_unit_test(look_lag_is_counted_in_seconds),
        cmocka_unit_test(pitch_rests_at_its_limit_and_walking_stays_level),
        cmocka_unit_test(a_fast_wheel_stops_at_the_zoom_limits),
        cmocka_unit_test(a_distance_past_the_zoom_limit_is_honoured),
        cmocka_unit_test(changed_settings_and_crouching_ease_in),
        cmocka_unit_test(a_reset_gives_the_settled_pose_at_once),
        cmocka_unit_test(a_lost_viewport_keeps_the_last_aspect_and_still_follows),
        cmocka_unit_test(no_change_of_a_setting_makes_the_view_pop),
        cmocka_unit_test(a_changed_distance_keeps_the_players_zoom_in_proportion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
