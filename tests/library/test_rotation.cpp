// Vectors, quaternions and Euler angles, against GLM.
#include "against_glm.h"

#include <glm/gtc/quaternion.hpp>

namespace {

void assert_rotation(jib_quat q, glm::quat expected) {
    assert_matrix(jib_mat4_rotation(q), glm::mat4_cast(expected));
}

glm::quat about(jib_vec3 axis, float angle) {
    return glm::angleAxis(angle, glm::normalize(to_glm(axis)));
}

TEST(vectors_do_their_arithmetic) {
    assert_xyz(jib_vec3_sub(jib_vec3_add({1, 2, 3}, {4, 5, 6}), {1, 1, 2}), 4, 6, 7, 0);
    assert_xyz(jib_vec3_lerp({0, 0, 4}, {4, 8, 0}, 0.25f), 1, 2, 3, 0);
    assert_xyz(jib_vec3_cross({1, 0, 0}, {0, 1, 0}), 0, 0, 1, 0);
    assert_near(jib_vec3_dot({1, 2, 3}, {4, 5, 6}), 32, 0);
    assert_xyz(jib_vec3_unit({3, 0, 4}), 0.6, 0, 0.8, 1e-7);
    assert_xyz(jib_vec3_unit({0, 0, 0}), 0, 0, 0, 0);
    assert_near(jib_vec3_angle({5, 0, 0}, {1, 1e-5f, 0}), 1e-5, 1e-11);
    assert_near(jib_pos_sub(jib_pos_add({1e9, 0, 0}, {0.001f, 0, 0}), {1e9, 0, 0}).x, 0.001, 1e-6);
    assert_near(jib_pos_distance({1, 1, 1}, {3, 4, 7}), 7, 1e-12);
}

TEST(quaternions_are_glms) {
    dice d = {1};
    for (int i = 0; i < 300; i++) {
        jib_vec3 u = dice_vector(&d, -5, 5), v = dice_vector(&d, -5, 5), axis;
        float s = dice_between(&d, -6, 6), t = dice_between(&d, 0, 1);
        jib_quat a = jib_quat_about(u, s), b = jib_quat_about(v, 6 * t);
        glm::quat ga = about(u, s), gb = about(v, 6 * t);
        assert_rotation(jib_quat_then(a, b), gb * ga);
        assert_rotation(jib_quat_inverse(a), glm::inverse(ga));
        assert_rotation(jib_quat_slerp(a, b, t), glm::slerp(ga, gb, t));
        assert_rotation(jib_quat_unit({3 * a.x, 3 * a.y, 3 * a.z, 3 * a.w}), ga);
        assert_same_xyz(jib_quat_rotate(a, v), ga * to_glm(v), 1e-5);
        float angle = jib_quat_to_axis_angle(a, &axis);
        assert_between(angle, 0, JIB_PI);
        assert_rotation(a, about(axis, angle));
        glm::vec3 forward = glm::normalize(to_glm(u));
        assert_rotation(jib_quat_look(u, v, JIB_LEFT_HANDED),
                        glm::quatLookAtLH(forward, to_glm(v)));
        assert_rotation(jib_quat_look(u, v, JIB_RIGHT_HANDED),
                        glm::quatLookAtRH(forward, to_glm(v)));
    }
    assert_rotation(jib_quat_about({0, 0, 0}, 1), glm::quat(1, 0, 0, 0));
}

TEST(the_turn_between_directions_holds_when_they_are_alike_or_opposite) {
    dice d = {2};
    for (int i = 0; i < 300; i++)
        for (float off : {0.0f, 1e-7f, 1e-4f, 1e-2f, 3.0f}) {
            jib_vec3 from = dice_direction(&d);
            jib_vec3 to = jib_vec3_add(jib_vec3_scale(from, i & 1 ? 2 : -2),
                                       jib_vec3_scale(dice_direction(&d), off));
            jib_quat q = jib_quat_between(from, to);
            assert_same_xyz(jib_quat_rotate(q, from), glm::normalize(to_glm(to)), 2e-6);
        }
    assert_rotation(jib_quat_between({2, 0, 0}, {0, 3, 0}), about({0, 0, 1}, JIB_PI / 2));
}

TEST(euler_angles_go_both_ways_in_every_order_and_in_gimbal_lock) {
    const char *const orders[] = {"xyz", "yzx", "zxy", "xzy", "yxz", "zyx"};
    dice d = {3};
    for (int i = 0; i < 1800; i++) {
        const char *axes = orders[i % 6];
        jib_euler_order order = jib_euler_order(i % 6);
        glm::vec3 a = to_glm(dice_vector(&d, -3, 3));
        bool locked = i >= 600;
        float &middle = a[axes[1] - 'x'];
        middle = locked ? copysignf(JIB_PI / 2 - powf(10, dice_between(&d, -9, -2)), middle)
                        : middle / 2;
        glm::quat expected(1, 0, 0, 0);
        for (int j = 0; j < 3; j++)
            expected = glm::angleAxis(a[axes[j] - 'x'], glm::mat3(1)[axes[j] - 'x']) * expected;

        jib_quat q = jib_quat_from_euler({a.x, a.y, a.z}, order);
        assert_rotation(q, expected);
        jib_vec3 back = jib_quat_to_euler(q, order);
        assert_rotation(jib_quat_from_euler(back, order), expected);
        if (!locked) assert_same_xyz(back, a, 1e-4);
    }
}

} // namespace

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_do_their_arithmetic),
        cmocka_unit_test(quaternions_are_glms),
        cmocka_unit_test(the_turn_between_directions_holds_when_they_are_alike_or_opposite),
        cmocka_unit_test(euler_angles_go_both_ways_in_every_order_and_in_gimbal_lock),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
