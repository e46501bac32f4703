/* How the view rises and falls with its subject. */
#include "library/play.h"

static jib_camera level_camera(void) {
    jib_camera_def def = jib_third_person_def();
    def.look.start_pitch = 0;
    return camera_of(&def);
}

static double eye_height(jib_camera *camera, jib_subject subject, jib_world world) {
    jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN, .subject = subject, .world = world};
    return jib_camera_update(camera, &frame).eye.y - 1.55;
}

static const jib_world nowhere = {0};

TEST(stairs_are_spread_over_frames_and_a_ramp_has_no_lag) {
    jib_camera camera = level_camera();
    double before = 0;
    for (int i = 0; i < 240; i++) {
        double run = i * 0.1; /* 6 m/s. */
        double y = run < 6 ? floor(run / 0.5) * 0.2 : 2.2 + (run - 6) * tan(30 * ONE_DEGREE);
        double eye = eye_height(&camera, (jib_subject){.position = {0, y, -run}}, nowhere);
        if (run < 6) assert_near(eye, before, 0.1);
        if (run > 9) assert_near(eye, y, 0.01);
        before = eye;
    }
}

/* A jump at 5 m/s under a gravity of 12, which is 1.04 m high, onto ground at `ledge`. */
static jib_subject jumping(int frame, double ledge) {
    double t = frame / 60.0, y = 5 * t - 6 * t * t;
    bool landed = t > 5.0 / 12 && y <= ledge;
    return (jib_subject){.position = {0, landed ? ledge : y, 0},
                         .footing = landed || !frame ? JIB_FOOTING_GROUND : JIB_FOOTING_AIR};
}

TEST(a_jump_does_not_heave_the_view_whether_or_not_the_game_says_so) {
    boxes floor = {{{{-9, -1, -9}, {9, 0, 9}}}, 1};
    jib_mesh *mesh = boxes_mesh(&floor);
    jib_camera told = level_camera(), untold = level_camera();
    for (int i = 0; i < 90; i++) {
        jib_subject subject = jumping(i, 0);
        assert_near(eye_height(&told, subject, nowhere), 0, 1e-3);
        subject.footing = JIB_FOOTING_UNKNOWN;
        assert_near(eye_height(&untold, subject, jib_mesh_world(mesh)), 0, 1e-3);
    }
    jib_mesh_destroy(mesh);
}

TEST(after_a_jump_to_a_ledge_the_view_rises_gently_to_it) {
    jib_camera camera = level_camera();
    double before = 0;
    for (int i = 0; i < 150; i++) {
        double eye = eye_height(&camera, jumping(i, 0.8), nowhere);
        assert_between(eye - before, -1e-5, 0.08);
        before = eye;
    }
    assert_near(before, 0.8, 1e-3);
}

TEST(a_long_fall_and_a_flight_are_followed) {
    jib_camera falling = level_camera(), flying = level_camera();
    for (int i = 0; i < 300; i++) {
        jib_subject subject = jumping(i, -1000);
        assert_near(eye_height(&falling, subject, nowhere), subject.position.y, 1.1);
        subject.position.y = fmin(i * 0.05, 1);
        double eye = eye_height(&flying, subject, nowhere);
        if (i > 200) assert_near(eye, 1, 0.01);
    }
}

TEST(there_is_no_lag_behind_a_moving_platform) {
    jib_camera camera = level_camera();
    for (int i = 0; i < 60; i++) {
        jib_subject subject = {.position = {i * 0.05, i / 6.0, 0}, .platform_velocity = {3, 10, 0}};
        assert_near(eye_height(&camera, subject, nowhere), i / 6.0, 1e-4);
        assert_near(camera.view.eye.x, i * 0.05, 1e-4);
    }
}

TEST(distance_height_and_fov_follow_their_curves_over_pitch) {
    jib_camera_def def = rigid_def();
    def.orbit.distance = (jib_pitch_curve){.down = 1, .up = -0.5f};
    def.orbit.height = (jib_pitch_curve){.down = 0.8f, .up = 0};
    def.orbit.fov = (jib_pitch_curve){.down = 0, .up = 20 * JIB_DEGREE};
    static const float expected[][4] = {
        {-80, 8, 2.35f, 60}, {-40, 5, 1.75f, 60}, {0, 4, 1.55f, 60}, {70, 2, 1.55f, 80}};
    for (int i = 0; i < 4; i++) {
        jib_camera camera = camera_of(&def);
        jib_camera_set_look(&camera, (jib_vec2){0, expected[i][0] * JIB_DEGREE});
        jib_view view = jib_camera_update(&camera, &(jib_frame){.aspect = 1});
        assert_near(distance_between(view.eye, view.pivot), expected[i][1], 1e-4);
        assert_near(view.pivot.y, expected[i][2], 1e-4);
        assert_near(view.lens.fov / JIB_DEGREE, expected[i][3], 1e-3);
    }
}

TEST(a_capsules_gap_above_a_ramp_is_not_taken_for_a_jump) {
    const float ramp[] = {-99, 0, 0, 99, 0, 0, 0, 57.735f, -100};
    jib_mesh *mesh = jib_mesh_create(
        &(jib_mesh_def){.positions = ramp, .vertex_count = 3, .triangle_count = 1}, NULL);
    jib_camera camera = level_camera();
    for (int i = 0; i < 200; i++) {
        jib_subject subject = {.position = {0, 0.05 + (1 + i * 0.1) * 0.57735, -1 - i * 0.1}};
        eye_height(&camera, subject, jib_mesh_world(mesh));
        if (i > 60) assert_near(camera.view.pivot.y, subject.position.y + 1.55, 0.01);
    }
    jib_mesh_destroy(mesh);
}

TEST(walls_round_the_subject_neither_move_nor_zoom_an_orthographic_picture) {
    boxes level = {
        {{{-200, -1, -200}, {200, 0, 200}}, {{-9, 0, 2}, {9, 4, 3}}, {{3, 0, -9}, {4, 4, 9}}}, 3};
    jib_mesh *mesh = boxes_mesh(&level);
    jib_camera_def defs[] = {jib_third_person_def(), jib_side_on_def(), jib_lock_on_def()};
    for (int i = 0; i < 3; i++) {
        defs[i].lens.orthographic = true;
        jib_camera walled = camera_of(&defs[i]), open = walled;
        jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN, .look_rate.x = 0.3f};
        jib_view expected = hold_for(&open, &frame, 2);
        frame.world = jib_mesh_world(mesh);
        jib_view view = hold_for(&walled, &frame, 2);
        assert_near(distance_between(view.eye, expected.eye), 0, 1e-4);
        assert_near(view.lens.size, expected.lens.size, 1e-5);
    }
    jib_mesh_destroy(mesh);
}

TEST(a_leap_that_nobody_flagged_is_a_cut_but_a_rocket_is_not) {
    jib_camera walker = level_camera(), rocket = walker;
    for (int i = 0; i < 20; i++) {
        eye_height(&walker, (jib_subject){.position.x = i < 10 ? 0 : 100}, nowhere);
        assert_int_equal(walker.view.cut, i == 0 || i == 10);
        assert_near(walker.view.eye.x, i < 10 ? 0 : 100, 1e-5);
        eye_height(&rocket, (jib_subject){.position.x = i * 100}, nowhere);
        assert_int_equal(rocket.view.cut, i == 0);
    }
}

/* Steps of 0.18 by 0.28 m that rise toward -Z from the origin. */
static boxes flight_of_stairs(void) {
    boxes level = {.count = 40};
    for (int i = 0; i < level.count; i++)
        level.all[i] = (box){{-1, 0, -12}, {1, 0.18 * (i + 1), -0.28 * i}};
    return level;
}

TEST(a_ramp_laid_over_stairs_is_not_taken_for_a_run_of_jumps) {
    boxes level = flight_of_stairs();
    jib_mesh *mesh = boxes_mesh(&level);
    jib_camera camera = level_camera();
    for (int i = 0; i < 120; i++) {
        double run = i * 5.0 / 60, y = (run + 0.28) * 0.18 / 0.28;
        double eye =
            eye_height(&camera, (jib_subject){.position = {0, y, -run}}, jib_mesh_world(mesh));
        if (i > 30) assert_between(eye, y - 0.18, y); /* Between the treads and their edges. */
    }
    jib_mesh_destroy(mesh);
}

TEST(stairs_are_as_smooth_when_a_wall_holds_the_eye_close) {
    boxes level = flight_of_stairs();
    level.all[level.count++] = (box){{1, 0, -12}, {1.2, 12, 1}};
    jib_mesh *mesh = boxes_mesh(&level);
    for (int way = -1; way <= 1; way += 2) {
        jib_camera camera = level_camera();
        jib_camera_set_look(&camera, (jib_vec2){JIB_PI / 2, 0});
        double before = 0;
        for (int i = 0; i < 120; i++) {
            double run = 5.01 + way * i * 0.025;
            jib_subject subject = {.position = {0, ceil(run / 0.28) * 0.18, -run}};
            double eye = eye_height(&camera, subject, jib_mesh_world(mesh));
            assert_true(camera.view.eye.x < 1);
            assert_near(camera.view.subject.y, subject.position.y + 1.55, 1e-6);
            if (i > 0) assert_near(eye, before, 0.18 / 3);
            before = eye;
        }
    }
    jib_mesh_destroy(mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stairs_are_spread_over_frames_and_a_ramp_has_no_lag),
        cmocka_unit_test(a_jump_does_not_heave_the_view_whether_or_not_the_game_says_so),
        cmocka_unit_test(after_a_jump_to_a_ledge_the_view_rises_gently_to_it),
        cmocka_unit_test(a_long_fall_and_a_flight_are_followed),
        cmocka_unit_test(there_is_no_lag_behind_a_moving_platform),
        cmocka_unit_test(distance_height_and_fov_follow_their_curves_over_pitch),
        cmocka_unit_test(a_capsules_gap_above_a_ramp_is_not_taken_for_a_jump),
        cmocka_unit_test(walls_round_the_subject_neither_move_nor_zoom_an_orthographic_picture),
        cmocka_unit_test(a_leap_that_nobody_flagged_is_a_cut_but_a_rocket_is_not),
        cmocka_unit_test(a_ramp_laid_over_stairs_is_not_taken_for_a_run_of_jumps),
        cmocka_unit_test(stairs_are_as_smooth_when_a_wall_holds_the_eye_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
