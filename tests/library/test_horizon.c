/* Cameras that turn with their subject: behind vehicles, round planets and through loops. */
#include "library/play.h"

TEST(a_chase_camera_comes_round_behind_its_vehicle_with_or_without_an_orientation) {
    for (int told = 0; told < 2; told++) {
        jib_camera_def def = jib_chase_def();
        jib_camera camera = camera_of(&def);
        jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN};
        for (int i = 0; i < 240; i++) {
            if (told) frame.subject.orientation = turned(i ? -90 : 0, 0, 0);
            frame.subject.position.x = i * 40.0 / 60;
            jib_camera_update(&camera, &frame);
        }
        assert_xyz(camera.view.move_forward, 1, 0, 0, 1e-4);
        assert_near(camera.view.lens.fov / JIB_DEGREE, 75, 0.01);
        /* The pivot leads by 0.04 s, and a spring trails by 2 v / w. */
        assert_near(camera.view.pivot.x - frame.subject.position.x,
                    40 * (0.04 - 2 * 0.05 / 1.678347), 1e-2);
    }
}

TEST(recentring_waits_after_look_input_at_any_rate) {
    for (int rate = 20; rate <= 240; rate += 220) {
        jib_camera_def def = rigid_def();
        def.look.recentre = true;
        def.look.recentre_wait = 1.02f;
        def.look.recentre_lag = 0.48f;
        jib_camera camera = camera_of(&def);
        jib_frame frame = {
            .dt = 1.0f / (float)rate, .aspect = 1, .subject.orientation = turned(170, 0, 0)};
        jib_camera_set_look(&camera, (jib_vec2){0, 0});
        jib_camera_update(&camera, &frame);
        jib_camera_update(
            &camera,
            &(jib_frame){.aspect = 1, .subject = frame.subject, .turn = {-150 * JIB_DEGREE, 0.4f}});
        hold_for(&camera, &frame, 1);
        assert_near(jib_camera_get_look(&camera).x / JIB_DEGREE, -150, 1e-3);
        hold_for(&camera, &frame, 0.5f); /* Half way, the short way round. */
        assert_near(jib_camera_get_look(&camera).x / JIB_DEGREE, -170, 0.01);
        assert_near(jib_camera_get_look(&camera).y, 0.2, 1e-4);
    }
}

TEST(a_gravity_flip_is_one_smooth_roll) {
    for (int sudden = 0; sudden < 2; sudden++) {
        jib_camera_def def = rigid_def();
        jib_camera camera = camera_of(&def);
        jib_view before = jib_camera_update(&camera, &(jib_frame){.aspect = 1});
        double rolled = 0;
        for (int i = 1; i <= 240; i++) {
            float angle = fminf((float)i / 60, 1) * JIB_PI;
            jib_vec3 up =
                sudden ? (jib_vec3){0, cosf(angle), 0} : (jib_vec3){sinf(angle), cosf(angle), 0};
            jib_view view =
                jib_camera_update(&camera, &(jib_frame){.dt = TICK, .aspect = 1, .subject.up = up});
            double step = asin((double)before.up.x * view.up.y - (double)before.up.y * view.up.x);
            assert_xyz(view.forward, 0, 0, -1, 1e-4);
            assert_at_most(fabs(step), 13 * JIB_DEGREE);
            assert_at_least(step * rolled, -1e-5);
            rolled += step;
            before = view;
        }
        assert_near(fabs(rolled), JIB_PI, 1e-3);
    }
}

TEST(a_sudden_flip_or_near_flip_keeps_the_heading_and_does_not_throw_the_eye) {
    for (int i = -2; i <= 2; i++) {
        jib_camera_def def = jib_third_person_def();
        jib_camera camera = camera_of(&def);
        jib_camera_update(&camera, &(jib_frame){.aspect = 1});
        for (int frame = 0; frame < 120; frame++) {
            jib_pos before = camera.view.eye;
            jib_view view = jib_camera_update(
                &camera,
                &(jib_frame){.dt = TICK, .aspect = 1, .subject.up = {0, -1, 0.1f * (float)i}});
            assert_at_most(distance_between(view.eye, before), 0.5);
            assert_at_most(view.forward.z, -0.85);
        }
        assert_at_most(camera.view.up.y, -0.85);
    }
}

TEST(through_a_loop_it_follows_the_tracks_up_and_ignores_the_lean) {
    jib_camera_def def = jib_chase_def();
    def.horizon.lag = 0;
    def.look.start_pitch = 0;
    jib_camera camera = camera_of(&def);
    for (int degrees = 0; degrees <= 720; degrees += 2) {
        float angle = (float)degrees * JIB_DEGREE;
        jib_subject rider = {.position = {0, 10 - 10 * cosf(angle), -10 * sinf(angle)},
                             .orientation = turned(0, degrees, 40 * sin(degrees * 0.05)),
                             .up = {0, cosf(angle), sinf(angle)}};
        jib_view view =
            jib_camera_update(&camera, &(jib_frame){.dt = TICK, .aspect = 1, .subject = rider});
        assert_same_xyz(view.up, rider.up, 1e-3);
        assert_xyz(view.right, 1, 0, 0, 1e-3);
    }
}

static jib_view round_a_planet(int rate) {
    jib_camera_def def = jib_third_person_def();
    jib_camera camera = camera_of(&def);
    for (int i = 0; i <= 10 * rate; i++) {
        double angle = 0.6 * i / rate;
        jib_vec3 up = {0, (float)cos(angle), (float)-sin(angle)};
        jib_frame frame = {
            .dt = 1.0f / (float)rate,
            .aspect = 1,
            .subject = {.position = pos_along((jib_pos){0, 0, 0}, up, 10), .up = up}};
        jib_view view = jib_camera_update(&camera, &frame);
        assert_xyz(view.right, 1, 0, 0, 1e-4);
        assert_xyz(view.move_forward, 0, -sin(angle), -cos(angle), 1e-4);
    }
    return camera.view;
}

TEST(walking_round_a_planet_crosses_its_poles_at_any_rate) {
    assert_same_xyz(round_a_planet(20).eye, round_a_planet(240).eye, 0.01);
}

static jib_vec3 heading_after_a_quarter_turn_of_the_floor(jib_camera_def def) {
    jib_camera camera = camera_of(&def);
    jib_frame frame = {.dt = TICK, .aspect = 1, .subject.platform_spin = {0, JIB_PI / 2, 0}};
    jib_camera_update(&camera, &frame);
    return hold_for(&camera, &frame, 1).move_forward;
}

TEST(a_turntable_turns_the_cameras_on_it_with_no_lag_and_no_others) {
    assert_xyz(heading_after_a_quarter_turn_of_the_floor(jib_third_person_def()), -1, 0, 0, 1e-4);
    assert_xyz(heading_after_a_quarter_turn_of_the_floor(jib_first_person_def()), -1, 0, 0, 1e-4);
    assert_xyz(heading_after_a_quarter_turn_of_the_floor(jib_fly_def()), 0, 0, -1, 1e-4);
    assert_xyz(heading_after_a_quarter_turn_of_the_floor(jib_strategy_def()), 0, 0, -1, 1e-4);
}

TEST(a_recentring_camera_takes_the_look_input_of_its_first_frame) {
    jib_camera_def def = jib_chase_def();
    jib_camera camera = camera_of(&def);
    jib_camera_update(&camera, &(jib_frame){.dt = TICK, .aspect = 1, .turn.x = 0.25f});
    assert_near(jib_camera_get_look(&camera).x, 0.25, 1e-6);
}

TEST(a_portal_turns_the_camera_and_keeps_its_lag) {
    jib_camera_def (*const presets[])(void) = {jib_third_person_def, jib_chase_def, jib_ride_def};
    for (int i = 0; i < 3; i++) {
        jib_camera_def def = presets[i]();
        jib_camera stayed = camera_of(&def), moved = stayed;
        for (int frame = 0; frame < 60; frame++) {
            jib_frame here = {.dt = TICK, .aspect = 1, .subject.position.z = -0.1 * frame},
                      there = here;
            if (frame == 31) jib_camera_teleport(&moved, (jib_pos){500 - 3, 0, 3}, JIB_PI / 2);
            if (frame > 30) there.subject.position = (jib_pos){500 - 0.1 * frame, 0, 0};
            jib_pos eye = jib_camera_update(&stayed, &here).eye;
            jib_view view = jib_camera_update(&moved, &there);
            if (frame > 30) assert_xyz(view.eye, 500 + eye.z, eye.y, -eye.x, 1e-3);
            assert_int_equal(view.cut, frame == 0 || frame == 31);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_chase_camera_comes_round_behind_its_vehicle_with_or_without_an_orientation),
        cmocka_unit_test(recentring_waits_after_look_input_at_any_rate),
        cmocka_unit_test(a_gravity_flip_is_one_smooth_roll),
        cmocka_unit_test(a_sudden_flip_or_near_flip_keeps_the_heading_and_does_not_throw_the_eye),
        cmocka_unit_test(through_a_loop_it_follows_the_tracks_up_and_ignores_the_lean),
        cmocka_unit_test(walking_round_a_planet_crosses_its_poles_at_any_rate),
        cmocka_unit_test(a_turntable_turns_the_cameras_on_it_with_no_lag_and_no_others),
        cmocka_unit_test(a_recentring_camera_takes_the_look_input_of_its_first_frame),
        cmocka_unit_test(a_portal_turns_the_camera_and_keeps_its_lag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
