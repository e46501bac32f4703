// Matrices and objects, against the classics' own figures and GLM.
#include "against_glm.h"

namespace {

const glm::mat4 one(1);
const glm::vec3 x_axis(1, 0, 0), y_axis(0, 1, 0), z_axis(0, 0, 1);

void assert_rows(const jib_mat4 &actual, const jib_mat4 &rows) {
    for (int i = 0; i < 16; i++) assert_near(actual.m[i], rows.m[i], 2e-6);
}

TEST(the_classic_figures_hold) {
    jib_mat4 move = jib_mat4_translation({-2, 3, -3}), scale = jib_mat4_scaling({2, 1, 1});
    assert_xyz(jib_mat4_point(&move, {2, 0, 5}), 0, 3, 2, 0);
    assert_xyz(jib_mat4_direction(&move, {2, 0, 5}), 2, 0, 5, 0);
    assert_xyz(jib_mat4_point(&scale, {2, 0, 0}), 4, 0, 0, 0);
    assert_xyz(jib_mat4_point(&scale, {5, 0, 0}), 10, 0, 0, 0);
    assert_rows(
        jib_mat4_look_at({0, 5, 9}, {0, 0, 0}, {0, 1, 0}, JIB_LEFT_HANDED),
        {{-1, 0, 0, 0, 0, .874157f, -.485643f, 0, 0, -.485643f, -.874157f, 0, 0, 0, 10.29563f, 1}});
    assert_near(jib_radians(45), 0.785398163, 1e-7);
    assert_near(jib_degrees(JIB_PI), 180, 0);
}

// The published formula has a wrong cosine, and gives 1.06467 for 1.657768.
TEST(the_fused_call_has_the_right_cosine_in_row_3_column_2) {
    assert_rows(jib_mat4_compose({2, 3, 4}, {0.3f, 0.7f, 1.1f}, {5, 6, 7}),
                {{.693859f, 1.363266f, -1.288435f, 0, -2.295143f, 1.809013f, .678079f, 0, 2.170132f,
                  1.657768f, 2.922727f, 0, 5, 6, 7, 1}});
}

TEST(aspect_is_width_over_height) {
    jib_mat4 p = jib_mat4_perspective(JIB_PI / 2, 2, 1, 9, JIB_LEFT_HANDED, jib_clip_direct3d);
    assert_xyz(jib_mat4_point(&p, {2, 1, 1}), 1, 1, 0, 1e-6);
}

TEST(builders_and_arithmetic_are_glms) {
    dice d = {1};
    assert_matrix(jib_mat4_chain(nullptr, 0), one);
    for (int i = 0; i < 300; i++) {
        jib_vec3 s = dice_vector(&d, 0.2f, 4), a = dice_vector(&d, -7, 7),
                 p = dice_vector(&d, -9, 9);
        glm::mat4 x = glm::rotate(one, a.x, x_axis), y = glm::rotate(one, a.y, y_axis),
                  z = glm::rotate(one, a.z, z_axis);
        glm::mat4 world = glm::translate(one, to_glm(p)) * z * y * x * glm::scale(one, to_glm(s));
        jib_mat4 steps[] = {jib_mat4_scaling(s), jib_mat4_rotation_x(a.x), jib_mat4_rotation_y(a.y),
                            jib_mat4_rotation_z(a.z), jib_mat4_translation(p)};
        assert_matrix(jib_mat4_chain(steps, 5), world);
        assert_matrix(jib_mat4_compose(s, a, p), world);
        jib_mat4_then(&steps[1], &steps[3], &steps[3]);
        assert_matrix(steps[3], z * x);
        assert_matrix(jib_mat4_yaw_pitch_roll(a.y, a.x, a.z), y * x * z);
        assert_matrix(jib_mat4_rotation_about(p, a.x), glm::rotate(one, a.x, to_glm(p)));
        assert_matrix(jib_mat4_look_at(p, s, a, JIB_LEFT_HANDED),
                      glm::lookAtLH(to_glm(p), to_glm(s), to_glm(a)));
        assert_matrix(jib_mat4_look_at(p, s, a, JIB_RIGHT_HANDED),
                      glm::lookAtRH(to_glm(p), to_glm(s), to_glm(a)));

        struct alignas(16) {
            float pad;
            jib_mat4 m;
        } odd = {0, jib_mat4_compose(s, a, p)};
        odd.m.m[11] = world[2][3] = 0.005f;
        glm::vec4 moved = world * glm::vec4(to_glm(a), 1);
        assert_same_xyz(jib_mat4_point(&odd.m, a), moved / moved.w, 1e-4);
        assert_matrix(jib_mat4_transpose(&odd.m), glm::transpose(world));
        assert_near(jib_mat4_determinant(&odd.m), glm::determinant(world), 1e-4);
        assert_true(jib_mat4_inverse(&odd.m, &odd.m));
        assert_matrix(odd.m, glm::inverse(world));
    }
}

TEST(a_matrix_with_no_inverse_is_refused) {
    for (float bad : {0.0f, NAN, INFINITY}) {
        jib_mat4 flat = jib_mat4_scaling({1, bad, 1}), out = jib_mat4_identity();
        assert_false(jib_mat4_inverse(&flat, &out));
        assert_matrix(out, one);
        jib_mat3 line = jib_mat3_scaling({1, bad});
        assert_false(jib_mat3_inverse(&line, &line));
    }
    /* Dividing by a determinant of 1e39 would give all zeros. */
    jib_mat4 vast = jib_mat4_scaling({1e13f, 1e13f, 1e13f});
    jib_mat3 wide = {{1e13f, 0, 0, 0, 1e13f, 0, 0, 0, 1e13f}};
    assert_false(jib_mat4_inverse(&vast, &vast));
    assert_false(jib_mat3_inverse(&wide, &wide));
}

TEST(look_at_is_never_singular) {
    dice d = {2};
    for (int i = 0; i < 200; i++)
        for (float off : {0.0f, 1e-7f, 1e-5f, 1e-3f, 0.1f}) {
            jib_vec3 up = i < 2 ? jib_vec3{0, 1, 0} : dice_direction(&d), none = {};
            jib_vec3 target = jib_vec3_add(jib_vec3_scale(up, i & 2 ? 3 : -3),
                                           jib_vec3_scale(dice_direction(&d), off));
            jib_hand hand = jib_hand(i & 1);
            jib_mat4 along = jib_mat4_look_at(none, target, up, hand);
            assert_xyz(jib_mat4_point(&along, target), 0, 0,
                       jib_vec3_length(target) * (i & 1 ? 1 : -1), 1e-5);
            for (jib_mat4 m : {along, jib_mat4_look_at(none, none, up, hand),
                               jib_mat4_look_at(none, target, none, hand)}) {
                assert_matrix(jib_mat4_transpose(&m), glm::inverse(to_glm(m)));
                assert_near(jib_mat4_determinant(&m), 1, 1e-5);
            }
        }
}

TEST(parts_rebuild_their_matrix_even_mirrored_or_flat) {
    dice d = {3};
    for (int i = 0; i < 400; i++) {
        jib_vec3 s = dice_vector(&d, -4, 4);
        if (i < 80) s = {i & 1 ? 0 : s.x, i & 2 ? 0 : s.y, i & 4 ? 0 : s.z};
        jib_mat4 m = jib_mat4_compose(s, dice_vector(&d, -3, 3), dice_vector(&d, -9, 9));
        jib_parts parts;
        assert_true(jib_mat4_decompose(&m, &parts));
        assert_matrix(jib_mat4_from_parts(&parts), to_glm(m));
        assert_near(parts.scale.y, fabsf(s.y), 1e-5);
    }
    for (int spoilt : {4, 11, 15}) {
        jib_mat4 m = jib_mat4_identity();
        jib_parts parts;
        m.m[spoilt] = 0.5f;
        assert_false(jib_mat4_decompose(&m, &parts));
    }
}

TEST(the_plane_has_the_same_calls) {
    jib_mat3 scale = jib_mat3_scaling({2, 3}), turn = jib_mat3_rotation(JIB_PI / 2),
             move = jib_mat3_translation({10, 20});
    jib_mat3 fused = jib_mat3_compose({2, 3}, JIB_PI / 2, {10, 20}), m, back;
    jib_mat3_then(&scale, &turn, &m);
    jib_mat3_then(&m, &move, &m);
    for (int i = 0; i < 9; i++) assert_near(fused.m[i], m.m[i], 1e-6);
    assert_near(jib_mat3_point(&m, {1, 1}).x, 7, 1e-5);
    assert_near(jib_mat3_point(&m, {1, 1}).y, 22, 1e-5);
    assert_near(jib_mat3_direction(&m, {1, 1}).x, -3, 1e-5);
    assert_near(jib_mat3_transpose(&m).m[2], 10, 0);
    assert_true(jib_mat3_inverse(&m, &back));
    jib_mat3_then(&m, &back, &back);
    for (int i = 0; i < 9; i++) assert_near(back.m[i], jib_mat3_identity().m[i], 1e-5);
    move.m[8] = 2;
    assert_near(jib_mat3_point(&move, {2, 0}).x, 6, 0);
}

TEST(a_converted_matrix_moves_converted_points_alike) {
    dice d = {4};
    jib_conversion c = jib_conversion_between(&jib_axes_opengl, &jib_axes_unreal);
    jib_mat4 whole = jib_conversion_matrix(&c);
    assert_xyz(jib_mat4_point(&whole, {1, 2, -3}), 300, 100, 200, 1e-4);
    jib_mat4 m = jib_mat4_compose({1, 2, 3}, dice_vector(&d, -3, 3), {4, 5, 6}),
             converted = jib_convert_matrix(&c, &m);
    jib_vec3 moved = jib_mat4_point(&m, {1, 2, -3});
    assert_xyz(jib_mat4_point(&converted, {300, 100, 200}), -100 * moved.z, 100 * moved.x,
               100 * moved.y, 1e-3);
}

TEST(an_object_rebuilds_its_matrix_only_when_changed) {
    jib_object o = jib_object_at({1, 2, 3});
    jib_object_move_by(&o, {1, 0, 0});
    jib_object_turn_by(&o, {0, 0.25f, 0});
    jib_object_turn_by(&o, {0, 0.25f, 0});
    jib_object_scale_to(&o, {2, 2, 2});
    assert_matrix(
        jib_object_matrix(&o),
        glm::scale(glm::rotate(glm::translate(one, {2, 2, 3}), 0.5f, y_axis), glm::vec3(2)));
    assert_false(o.changed);

    o.matrix.m[0] = 77; // A rebuild would wipe this.
    jib_object_move_to(&o, {2, 2, 3});
    jib_object_turn_by(&o, {0, 0, 0});
    jib_object_move_by(&o, {NAN, 0, 0});
    jib_object_turn_to(&o, {INFINITY, 0, 0});
    assert_near(jib_object_matrix(&o).m[0], 77, 0);
    jib_object_move_to(&o, {1e6 + 0.001, 0, 0});
    assert_near(jib_object_matrix(&o).m[0], 2 * cos(0.5), 1e-6);
    assert_near(jib_object_matrix_relative(&o, {1e6, 0, 0}).m[12], 0.001, 1e-9);
    jib_object_turn_by(&o, {0, 0, 7});
    assert_near(o.angles.z, 0.716814693, 1e-6);
}

} // namespace

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_figures_hold),
        cmocka_unit_test(the_fused_call_has_the_right_cosine_in_row_3_column_2),
        cmocka_unit_test(aspect_is_width_over_height),
        cmocka_unit_test(builders_and_arithmetic_are_glms),
        cmocka_unit_test(a_matrix_with_no_inverse_is_refused),
        cmocka_unit_test(look_at_is_never_singular),
        cmocka_unit_test(parts_rebuild_their_matrix_even_mirrored_or_flat),
        cmocka_unit_test(the_plane_has_the_same_calls),
        cmocka_unit_test(a_converted_matrix_moves_converted_points_alike),
        cmocka_unit_test(an_object_rebuilds_its_matrix_only_when_changed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
