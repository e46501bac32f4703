#include "library/play.h"

TEST(a_held_stick_keeps_its_way_across_a_cut_until_it_is_let_go_or_swung) {
    const jib_view north = {.move_right = {1, 0, 0}, .move_forward = {0, 0, -1}};
    jib_view south = {.move_right = {-1, 0, 0}, .move_forward = {0, 0, 1}};
    const jib_vec2 forward = {0, 1}, endings[] = {{0, 0}, {1, 0}};
    for (int i = 0; i < 2; i++) {
        jib_steering steering = {0};
        jib_steer(&steering, &north, forward);
        south.cut = true;
        assert_xyz(jib_steer(&steering, &south, forward), 0, 0, -1, 0);
        south.cut = false;
        assert_xyz(jib_steer(&steering, &south, (jib_vec2){0.6f, 0.8f}), 0.6, 0, -0.8, 1e-6);
        assert_xyz(jib_steer(&steering, &south, endings[i]), -endings[i].x, 0, 0, 0);
        assert_xyz(jib_steer(&steering, &south, forward), 0, 0, 1, 0);
    }
}

/* A level view that is turned left from -Z by `yaw`, on ground that is tilted about X by `tilt`. */
static jib_view facing(float yaw, float tilt, bool cut) {
    float s = sinf(yaw * JIB_DEGREE), c = cosf(yaw * JIB_DEGREE);
    float rise = sinf(tilt * JIB_DEGREE), run = cosf(tilt * JIB_DEGREE);
    return (jib_view){.move_right = {c, s * rise, -s * run},
                      .move_forward = {-s, c * rise, -c * run},
                      .cut = cut};
}

static jib_vec3 push_forward(jib_steering *steering, jib_view view) {
    return jib_steer(steering, &view, (jib_vec2){0, 1});
}

TEST(the_mouse_steers_again_once_the_view_has_come_round) {
    jib_steering steering = {0};
    push_forward(&steering, facing(0, 0, false));
    for (int yaw = 120; yaw > 10; yaw -= 2)
        assert_xyz(push_forward(&steering, facing((float)yaw, 0, yaw == 120)), 0, 0, -1, 1e-6);
    for (int yaw = 8; yaw > -90; yaw -= 2) push_forward(&steering, facing((float)yaw, 0, false));
    assert_xyz(push_forward(&steering, facing(-90, 0, false)), 1, 0, 0, 1e-6);
}

TEST(a_held_way_stays_level_round_a_planet) {
    jib_steering steering = {0};
    push_forward(&steering, facing(0, 0, false));
    for (int tilt = 0; tilt < 360; tilt++)
        assert_xyz(push_forward(&steering, facing(90, (float)-tilt, tilt == 0)), 0,
                   -sin(tilt * ONE_DEGREE), -cos(tilt * ONE_DEGREE), 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_stick_keeps_its_way_across_a_cut_until_it_is_let_go_or_swung),
        cmocka_unit_test(the_mouse_steers_again_once_the_view_has_come_round),
        cmocka_unit_test(a_held_way_stays_level_round_a_planet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
