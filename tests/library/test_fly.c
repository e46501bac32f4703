#include "library/play.h"

static jib_camera flier(bool six_axes, const jib_axes *axes) {
    jib_camera_def def = jib_fly_def();
    def.axes = *axes;
    def.fly.six_axes = six_axes;
    def.fly.speed = 5;
    def.look.stick_speed = 120 * JIB_DEGREE;
    jib_camera camera = camera_of(&def);
    jib_vec3 ahead = axes->forward;
    jib_camera_place(&camera, (jib_pos){0, 0, 0}, (jib_pos){ahead.x, ahead.y, ahead.z}, axes->up,
                     NULL);
    jib_camera_update(&camera, &(jib_frame){.aspect = 1});
    return camera;
}

static jib_view once(jib_camera *camera, jib_frame frame) {
    frame.aspect = 1;
    return jib_camera_update(camera, &frame);
}

TEST(turning_and_moving_are_per_second) {
    for (int i = 0; i < 4; i++) {
        float dt = i % 2 ? 1.0f / 30 : 1.0f / 240;
        jib_camera camera = flier(i / 2, &jib_axes_opengl);
        hold_for(&camera, &(jib_frame){.dt = dt, .aspect = 1, .look_rate.x = 1}, 1);
        jib_view view = hold_for(&camera, &(jib_frame){.dt = dt, .aspect = 1, .move.z = 1}, 1);
        assert_xyz(view.eye, 5 * sqrt(0.75), 0, 2.5, 1e-3);
    }
}

TEST(a_diagonal_is_no_faster) {
    jib_camera camera = flier(false, &jib_axes_opengl);
    once(&camera, (jib_frame){.turn.y = 1});
    jib_view view = hold_for(&camera, &(jib_frame){.dt = TICK, .aspect = 1, .move = {1, 1, 1}}, 1);
    assert_near(distance_between(view.eye, (jib_pos){0, 0, 0}), 5, 1e-3);
}

TEST(tilting_after_a_quarter_turn_does_not_roll) {
    jib_camera camera = flier(false, &jib_axes_direct3d);
    once(&camera, (jib_frame){.turn.x = -JIB_PI / 2});
    jib_view view = once(&camera, (jib_frame){.turn.y = JIB_PI / 6});
    assert_xyz(view.forward, sqrt(0.75), 0.5, 0, 1e-6);
    assert_xyz(view.right, 0, 0, -1, 1e-6);
}

TEST(smoothed_look_turns_the_whole_way_and_never_rolls) {
    jib_camera_def def = jib_fly_def();
    def.look.lag = 0.5f;
    jib_camera camera = camera_of(&def);
    jib_camera_set_look(&camera, (jib_vec2){0, -40 * JIB_DEGREE});
    jib_view before = once(&camera, (jib_frame){0});
    double turned = 0;
    for (int i = 0; i < 900; i++) {
        jib_vec2 turn = {i < 6 ? 45 * JIB_DEGREE : 0, i == 0 ? 80 * JIB_DEGREE : 0};
        jib_view view = once(&camera, (jib_frame){.dt = TICK, .turn = turn});
        double step =
            asin((double)before.right.z * view.right.x - (double)before.right.x * view.right.z);
        assert_at_least(step, -1e-6);
        assert_near(view.right.y, 0, 1e-6);
        turned += step;
        before = view;
    }
    assert_near(turned / JIB_DEGREE, 270, 0.01);
    assert_near(before.forward.y, sin(40 * ONE_DEGREE), 1e-5);
}

TEST(rising_follows_the_world_and_a_step_follows_the_picture_in_any_axes) {
    const jib_axes slanted = {JIB_RIGHT_HANDED, {1, 1, 1}, {1, -1, 0}, 1};
    const jib_axes *all[] = {&jib_axes_opengl, &jib_axes_blender, &jib_axes_unreal, &slanted};
    for (int i = 0; i < 4; i++) {
        jib_conversion back = jib_conversion_between(all[i], &jib_axes_opengl);
        jib_camera camera = flier(false, all[i]);
        jib_view view = once(&camera, (jib_frame){.turn.y = -45 * JIB_DEGREE});
        assert_xyz(jib_convert_direction(&back, view.move_forward), 0, 0, -1, 1e-5);
        view = once(&camera, (jib_frame){.step.y = all[i]->units_per_metre});
        assert_xyz(jib_convert_position(&back, view.eye), 0, sqrt(0.5), -sqrt(0.5), 1e-5);
        view = once(&camera, (jib_frame){.dt = 1, .move.y = 1});
        assert_xyz(jib_convert_position(&back, view.eye), 0, 5 + sqrt(0.5), -sqrt(0.5), 1e-4);
    }
}

TEST(six_axes_loop_through_the_poles) {
    jib_camera camera = flier(true, &jib_axes_opengl);
    for (int degrees = 1; degrees <= 360; degrees++) {
        jib_view view = once(&camera, (jib_frame){.dt = TICK, .turn.y = JIB_DEGREE});
        double angle = degrees * ONE_DEGREE;
        assert_xyz(view.forward, 0, sin(angle), -cos(angle), 1e-4);
        assert_xyz(view.right, 1, 0, 0, 1e-5);
    }
}

TEST(six_axes_turn_and_move_about_their_own_after_a_roll) {
    jib_camera camera = flier(true, &jib_axes_direct3d);
    jib_view view = once(&camera, (jib_frame){.roll = JIB_PI / 2});
    assert_xyz(view.up, 1, 0, 0, 1e-6); /* Clockwise takes the top to the right. */
    view = once(&camera, (jib_frame){.turn.x = JIB_PI / 2});
    assert_xyz(view.forward, 0, 1, 0, 1e-6);
    view = once(&camera, (jib_frame){.dt = 1, .move.y = 1});
    assert_xyz(view.eye, 5, 0, 0, 1e-4);
    assert_same_xyz(view.pivot, pos_along(view.eye, view.forward, 1), 1e-4);

    jib_camera_set_look(&camera, (jib_vec2){0, 0});
    assert_xyz(once(&camera, (jib_frame){0}).up, 0, 1, 0, 1e-6);
}

TEST(the_eye_slides_along_a_wall_and_leaves_it_at_once) {
    boxes level = {{{{-99, -9, -3}, {99, 9, -2}}}, 1};
    jib_mesh *mesh = boxes_mesh(&level);
    jib_camera camera = flier(false, &jib_axes_opengl);
    jib_frame frame = {
        .dt = TICK, .aspect = WIDESCREEN, .move = {0.6f, 0, 0.8f}, .world = jib_mesh_world(mesh)};
    assert_xyz(hold_for(&camera, &frame, 3).eye, 9, 0, -2 + 0.158, 0.01);
    frame.move = (jib_vec3){0, 0, -1};
    assert_near(hold_for(&camera, &frame, 0.2f).eye.z, -1 + 0.158, 0.01);
    jib_mesh_destroy(mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_and_moving_are_per_second),
        cmocka_unit_test(a_diagonal_is_no_faster),
        cmocka_unit_test(tilting_after_a_quarter_turn_does_not_roll),
        cmocka_unit_test(smoothed_look_turns_the_whole_way_and_never_rolls),
        cmocka_unit_test(rising_follows_the_world_and_a_step_follows_the_picture_in_any_axes),
        cmocka_unit_test(six_axes_loop_through_the_poles),
        cmocka_unit_test(six_axes_turn_and_move_about_their_own_after_a_roll),
        cmocka_unit_test(the_eye_slides_along_a_wall_and_leaves_it_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
