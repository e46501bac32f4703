#include "program/blocks.h"
#include "program/poses.h"
#include "program/scratch.h"
#include "support/check.h"

static const char *still_track(void) {
    return scratch_text("still.csv", "time,x,y,z,yaw,pitch\n0,0,0,0,0,0\n");
}

TEST(the_first_row_is_settled_behind_the_subject) {
    outcome traced =
        run_jib("trace", scratch_text("t.csv", "time,x,y,z,yaw,pitch\n2,1000000,20,30,450,-30\n"));
    assert_contains(traced.out,
                    "time,x,y,z,forward_x,forward_y,forward_z,up_x,up_y,up_z,fov,near,cut\n");
    traced_pose pose = pose_at(traced, 0);
    assert_near(pose.time, 2, 0);
    assert_xyz(pose.eye, 1e6 + 4 * sqrt(0.75), 20 + 1.55 + 2, 30, 1e-5);
    assert_xyz(pose.forward, -sqrt(0.75), -0.5, 0, 1e-6);
    assert_xyz(pose.up, -0.5, sqrt(0.75), 0, 1e-6);
    assert_near(pose.fov, 60, 1e-4);
    assert_near(pose.near_plane, 0.1, 1e-7);
}

TEST(later_rows_turn_by_their_difference_the_short_way) {
    outcome traced = run_jib("trace", scratch_text("t.csv", "time,x,y,z,yaw,pitch\n0,0,0,0,170,0\n"
                                                            "1,0,0,0,-180,85\n2,0,0,0,-90,15\n"));
    assert_int_equal(pose_count(traced), 3);
    double limit = 70 * M_PI / 180;
    assert_xyz(pose_at(traced, 1).forward, 0, sin(limit), cos(limit), 1e-6);
    assert_xyz(pose_at(traced, 2).forward, 1, 0, 0, 1e-6);
    assert_near(pose_at(traced, 2).cut, 0, 0);
}

TEST(a_teleport_is_a_settled_cut) {
    outcome traced = run_jib("trace", scratch_text("t.csv", "time,x,y,z,pitch,teleport\n"
                                                            "0,0,0,0,0,0\n0.01,3,0,0,0,1\n"));
    assert_xyz(pose_at(traced, 1).eye, 3, 1.55, 4, 1e-5);
    assert_near(pose_at(traced, 1).cut, 1, 0);
}

TEST(settings_apply_in_order) {
    traced_pose pose = pose_at(run_jib("trace", "--set", "distance=3", still_track(), "--set",
                                       "fov=75", "--set=distance=2", "--set", "shoulder=0.5"),
                               0);
    assert_xyz(pose.eye, 0.5, 1.55, 2, 1e-5);
    assert_near(pose.fov, 75, 1e-4);
}

TEST(the_level_stays_where_it_is_unless_an_option_says) {
    const char *wall = blocks_file("wall.obj", BLOCKS({.min = {-9, -9, 2}, .max = {9, 9, 3}}));
    assert_between(pose_at(run_jib("trace", still_track(), "--level", wall), 0).eye.z, 1.5, 1.9);
    outcome halved = run_jib("trace", still_track(), "--level", wall, "--level-scale", "0.5");
    assert_between(pose_at(halved, 0).eye.z, 0.5, 0.9);

    /* With Z up, -Y points at the viewer. */
    const char *z_up = blocks_file("z.obj", BLOCKS({.min = {-9, -3, 1}, .max = {9, -2, 9}}));
    outcome turned = run_jib("trace", still_track(), "--level", z_up, "--level-up", "Z");
    assert_between(pose_at(turned, 0).eye.z, 1.5, 1.9);
}

TEST(a_failed_write_is_an_error) {
    process full = process_start(ARGUMENTS(JIB_PROGRAM, "trace", still_track()), "/dev/full");
    assert_refused(process_finish(full), "standard output", "No space");
}

TEST(bad_input_is_named) {
    const char *good = still_track();
    assert_refused(run_jib("trace", scratch_path("none.csv")), "none.csv", "No such file");
    assert_refused(run_jib("trace", good, "--level", scratch_path("none.obj")), "none.obj");
    assert_refused(run_jib("trace", good, "--level", scratch_text("empty.glb", "")), "empty.glb");
    assert_refused(run_jib("trace", good, "--set", "distanse=3"), "distanse", "distance");
    assert_refused(run_jib("trace", good, "--set", "fov=400"), "fov", "400");
    assert_refused(run_jib("trace", good, "--set", "pitch_min=40", "--set", "pitch_max=10"),
                   "pitch");
    assert_refused(run_jib("trace", good, "--scene", "moon"), "'moon'", "third-person");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_row_is_settled_behind_the_subject),
        cmocka_unit_test(later_rows_turn_by_their_difference_the_short_way),
        cmocka_unit_test(a_teleport_is_a_settled_cut),
        cmocka_unit_test(settings_apply_in_order),
        cmocka_unit_test(the_level_stays_where_it_is_unless_an_option_says),
        cmocka_unit_test(a_failed_write_is_an_error),
        cmocka_unit_test(bad_input_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
