#include "library/play.h"

static jib_view riding(jib_camera_def def, jib_quat orientation, jib_vec2 turn) {
    jib_camera camera = camera_of(&def);
    jib_frame frame = {
        .aspect = 1, .subject = {.position = {10, 0, 0}, .orientation = orientation}, .turn = turn};
    return jib_camera_update(&camera, &frame);
}

static jib_camera_def inheriting(float pitch, float roll) {
    jib_camera_def def = jib_ride_def();
    def.horizon.inherit_pitch = pitch;
    def.horizon.inherit_roll = roll;
    return def;
}

static const jib_vec2 ahead = {0, 0};

TEST(the_seat_goes_with_the_whole_mount_and_the_rider_looks_freely) {
    jib_camera_def def = inheriting(0, 0);
    def.follow.height = 2;
    def.follow.shoulder = 0.5f;
    def.mount.forward = 1;
    jib_view view = riding(def, turned(90, 30, 0), (jib_vec2){-JIB_PI / 2, 0});
    assert_xyz(view.eye, 10 + 1 - sqrt(0.75), 2 * sqrt(0.75) + 0.5, -0.5, 1e-5);
    assert_xyz(view.forward, 0, 0, -1, 1e-6);
}

TEST(pitch_and_roll_are_inherited_by_their_shares) {
    for (int i = 0; i < 9; i++) {
        int pitch_halves = i % 3, roll_halves = i / 3;
        jib_view view = riding(inheriting((float)pitch_halves / 2, (float)roll_halves / 2),
                               turned(-90, 40, 20), ahead);
        double pitch = pitch_halves * 20 * ONE_DEGREE, roll = roll_halves * 10 * ONE_DEGREE;
        assert_xyz(view.forward, cos(pitch), sin(pitch), 0, 1e-5);
        assert_near(view.right.y, sin(roll) * cos(pitch), 1e-5);
    }
}

TEST(a_cockpit_follows_its_mount_upside_down) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        jib_view view = riding(inheriting(1, 1), turned(0, degrees, 0), ahead);
        assert_xyz(view.forward, 0, sin(degrees * ONE_DEGREE), -cos(degrees * ONE_DEGREE), 1e-5);
        assert_xyz(view.right, 1, 0, 0, 1e-5);
    }
}

TEST(a_left_handed_mount_turns_the_view_as_it_turns_itself) {
    jib_camera_def def = jib_ride_def();
    def.axes = jib_axes_direct3d;
    /* In Direct3D, a positive quarter turn about Y takes +Z to +X. */
    jib_view view = riding(def, (jib_quat){0, sqrtf(0.5f), 0, sqrtf(0.5f)}, ahead);
    assert_xyz(view.forward, 1, 0, 0, 1e-6);
}

TEST(the_rider_can_be_kept_from_looking_behind) {
    jib_camera_def def = inheriting(0, 0);
    def.look.yaw_limit = 90 * JIB_DEGREE;
    assert_xyz(riding(def, turned(90, 0, 0), (jib_vec2){3, 0}).forward, 0, 0, 1, 1e-6);
}

TEST(a_share_of_a_loop_or_a_barrel_roll_never_snaps) {
    for (int barrel = 0; barrel < 2; barrel++) {
        jib_camera_def def = jib_ride_def();
        jib_camera camera = camera_of(&def);
        for (int i = 0; i < 480; i++) {
            jib_view before = camera.view;
            jib_quat orientation = turned(0, barrel ? 0 : i * 1.5, barrel ? i * 1.5 : 0);
            jib_view view = jib_camera_update(
                &camera, &(jib_frame){.dt = TICK, .aspect = 1, .subject.orientation = orientation});
            assert_same_xyz(view.right, before.right, 5 * ONE_DEGREE);
            assert_same_xyz(view.forward, before.forward, 5 * ONE_DEGREE);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seat_goes_with_the_whole_mount_and_the_rider_looks_freely),
        cmocka_unit_test(pitch_and_roll_are_inherited_by_their_shares),
        cmocka_unit_test(a_cockpit_follows_its_mount_upside_down),
        cmocka_unit_test(a_left_handed_mount_turns_the_view_as_it_turns_itself),
        cmocka_unit_test(the_rider_can_be_kept_from_looking_behind),
        cmocka_unit_test(a_share_of_a_loop_or_a_barrel_roll_never_snaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
