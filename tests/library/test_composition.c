/* Where the subject is in the picture, where the eye may be, and how a stick responds. */
#include "library/play.h"

static jib_pos shown_at(jib_camera *camera, double x, double y) {
    jib_view view = jib_camera_update(
        camera, &(jib_frame){.dt = TICK, .aspect = WIDESCREEN, .subject.position = {x, y, 0}});
    return on_screen(&view, view.subject);
}

TEST(the_subject_takes_its_place_in_the_picture) {
    jib_camera_def defs[] = {jib_third_person_def(), jib_watch_def(), jib_side_on_def()};
    defs[2].lens.orthographic = true;
    for (int i = 0; i < 3; i++) {
        defs[i].composition.place = (jib_vec2){-0.33f, 0.4f};
        jib_camera camera = camera_of(&defs[i]);
        jib_pos shown = shown_at(&camera, 3, -2);
        assert_near(shown.x, -0.33, 1e-4);
        assert_near(shown.y, 0.4, 1e-4);
        assert_near(camera.view.right.y, 0, 1e-6);
    }
}

TEST(inside_the_dead_zone_the_camera_is_still) {
    jib_camera_def def = rigid_def();
    def.composition.dead_zone = (jib_vec2){0.25f, 0.25f}; /* 1.026 m and 0.577 m, at 4 m. */
    jib_camera camera = camera_of(&def);
    for (int i = 0; i < 200; i++) {
        shown_at(&camera, sin(i * 0.1), 0.5 * sin(i * 0.2));
        assert_xyz(camera.view.eye, 0, 1.55, 4, 1e-5);
    }
    assert_near(shown_at(&camera, 5, 0).x, 0.25, 1e-5);
    assert_near(camera.view.eye.x, 5 - 1.0264, 1e-3);
}

TEST(the_soft_zone_lags_and_the_hard_limit_is_never_passed) {
    for (int speed = 1; speed <= 256; speed *= 4) {
        jib_camera_def def = rigid_def();
        def.follow.lag = 0.5f;
        def.composition.soft_zone.x = 0.3f;
        def.composition.hard_limit.x = 0.5f;
        jib_camera camera = camera_of(&def);
        double x = 0;
        for (int i = 0; i < 400; i++) {
            x = shown_at(&camera, i * speed / 60.0, 0).x;
            assert_between(x, 0, 0.5001);
        }
        if (speed == 1) assert_near(x, 2 * 0.5 / 1.678347 / 4.1056, 1e-3);
        if (speed == 256) assert_near(x, 0.5, 1e-3);
    }
}

TEST(a_volume_is_a_turned_box_grown_by_a_radius) {
    jib_volume volume = {{100, 0, 0}, {3, 1, INFINITY}, 1, turned(0, 0, 90)};
    assert_true(jib_volume_contains(&volume, (jib_pos){101.9, 3, 1000}));
    assert_false(jib_volume_contains(&volume, (jib_pos){101.9, 3.9, 0}));
    assert_xyz(jib_volume_nearest(&volume, (jib_pos){104, 7, 5}), 101.6, 3.8, 5, 1e-5);
}

TEST(a_confined_eye_stays_inside_and_on_its_subject) {
    jib_camera_def def = rigid_def();
    jib_camera camera = camera_of(&def);
    jib_error error;
    assert_false(jib_camera_confine(&camera, &(jib_volume){.radius = -1}, &error));
    assert_contains(error.message, "radius -1");
    assert_true(jib_camera_confine(&camera, &(jib_volume){.half_size = {2, 2, 9}}, NULL));
    jib_camera_set_look(&camera, (jib_vec2){0.3f, -0.4f});
    jib_pos shown = shown_at(&camera, 5, 0);
    assert_near(camera.view.eye.x, 2, 1e-5);
    assert_near(camera.view.eye.y, 2, 1e-5);
    assert_near(hypot(shown.x, shown.y), 0, 1e-4);
    assert_near(camera.view.right.y, 0, 1e-5);

    jib_camera_confine(&camera, NULL, NULL);
    shown_at(&camera, 5, 0);
    assert_at_least(camera.view.eye.x, 6);
}

TEST(a_stick_has_a_round_dead_zone_and_a_curve) {
    static const float cases[][3] = {{0.15f, 0, 0}, {0.6f, 0, 45}, {1, 0, 180}, {0.36f, 0.48f, 27}};
    for (int i = 0; i < 4; i++) {
        jib_camera_def def = rigid_def();
        def.look.stick_dead_zone = 0.2f;
        def.look.stick_curve = 2;
        def.look.invert_x = true;
        jib_camera camera = camera_of(&def);
        jib_camera_update(
            &camera,
            &(jib_frame){.dt = 0.5f, .aspect = 1, .look_rate = {cases[i][0], cases[i][1]}});
        assert_near(jib_camera_get_look(&camera).x / JIB_DEGREE, cases[i][2] / 2, 1e-3);
    }
}

TEST(an_override_fades_in_toward_its_volume) {
    jib_override tunnel[] = {{{.radius = 1}, 2, "distance", 2}, {{.radius = 1}, 2, "recentre", 1}};
    static const double expected[][2] = {{0.5, 2}, {2, 3}, {3, 4}};
    for (int i = 0; i < 3; i++) {
        jib_camera_def def = jib_third_person_def();
        assert_true(jib_def_override(&def, tunnel, 2, (jib_pos){expected[i][0], 0, 0}, NULL));
        assert_near(def.zoom.distance, expected[i][1], 1e-5);
        assert_int_equal(def.look.recentre, i == 0);
    }
    jib_camera_def def = jib_third_person_def();
    jib_error error;
    tunnel[1].value = 7;
    assert_false(jib_def_override(&def, tunnel, 2, (jib_pos){0, 0, 0}, &error));
    assert_contains(error.message, "recentre is 7");
    assert_near(def.zoom.distance, 4, 0);
}

TEST(the_hard_limit_holds_for_a_subject_running_at_the_camera) {
    jib_camera_def def = rigid_def();
    def.follow.lag = 0.3f;
    jib_camera camera = camera_of(&def);
    for (int i = 0; i < 200; i++) {
        jib_view view =
            jib_camera_update(&camera, &(jib_frame){.dt = TICK,
                                                    .aspect = WIDESCREEN,
                                                    .subject.position = {i * 0.1, 0, i * 0.2}});
        jib_pos shown = on_screen(&view, view.subject);
        assert_between(shown.x, 0, 0.8501);
        assert_at_least(shown.z, 0.79);
    }
}

TEST(a_confined_eye_comes_round_at_a_pace_when_its_subject_walks_out_beneath_it) {
    jib_camera_def def = jib_third_person_def();
    jib_camera camera = camera_of(&def);
    assert_true(jib_camera_confine(&camera, &(jib_volume){.half_size = {5, 9, 5}}, NULL));
    jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN};
    jib_view before = jib_camera_update(&camera, &frame);
    for (int i = 0; i < 300; i++) {
        frame.subject.position.z += 2 * TICK;
        jib_view view = jib_camera_update(&camera, &frame);
        assert_same_xyz(view.right, before.right, 5 * ONE_DEGREE);
        before = view;
    }
    assert_near(before.right.x, -1, 1e-5);
    assert_near(on_screen(&before, before.pivot).y, 0, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_subject_takes_its_place_in_the_picture),
        cmocka_unit_test(inside_the_dead_zone_the_camera_is_still),
        cmocka_unit_test(the_soft_zone_lags_and_the_hard_limit_is_never_passed),
        cmocka_unit_test(a_volume_is_a_turned_box_grown_by_a_radius),
        cmocka_unit_test(a_confined_eye_stays_inside_and_on_its_subject),
        cmocka_unit_test(a_stick_has_a_round_dead_zone_and_a_curve),
        cmocka_unit_test(an_override_fades_in_toward_its_volume),
        cmocka_unit_test(the_hard_limit_holds_for_a_subject_running_at_the_camera),
        cmocka_unit_test(
            a_confined_eye_comes_round_at_a_pace_when_its_subject_walks_out_beneath_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
