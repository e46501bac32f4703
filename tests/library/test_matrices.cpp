// View and projection matrices, against GLM's.
#include "against_glm.h"

namespace {

float depth_at(const jib_mat4 &p, float z) {
    return (p.m[10] * z + p.m[14]) / (p.m[11] * z + p.m[15]);
}

TEST(a_view_is_glms_look_at_in_every_preset) {
    dice d = {1};
    for (const jib_axes *axes :
         {&jib_axes_opengl, &jib_axes_direct3d, &jib_axes_blender, &jib_axes_unreal})
        for (int i = 0; i < 50; i++) {
            jib_camera_def def = jib_third_person_def();
            def.axes = *axes;
            jib_camera camera;
            assert_true(jib_camera_init(&camera, &def, nullptr));
            jib_frame frame = {};
            frame.aspect = 1;
            frame.turn = {dice_between(&d, -4, 4), dice_between(&d, -1, 1)};
            frame.subject.position = {dice_between(&d, -9, 9), dice_between(&d, -9, 9), 3};
            jib_view view = jib_camera_update(&camera, &frame);

            glm::dvec3 eye(view.eye.x, view.eye.y, view.eye.z),
                up(axes->up.x, axes->up.y, axes->up.z);
            jib_pos feet = frame.subject.position;
            glm::dvec3 head =
                glm::dvec3(feet.x, feet.y, feet.z) + up * (1.55 * axes->units_per_metre);
            bool left = axes->hand == JIB_LEFT_HANDED;
            assert_matrix(jib_view_matrix(&view),
                          left ? glm::lookAtLH(eye, head, up) : glm::lookAtRH(eye, head, up));
        }
}

TEST(projections_are_glms_in_every_hand_and_depth_range) {
    dice d = {2};
    const jib_hand right = JIB_RIGHT_HANDED, left = JIB_LEFT_HANDED;
    for (int i = 0; i < 200; i++) {
        float fov = dice_between(&d, 0.1f, 3), aspect = dice_between(&d, 0.3f, 4);
        float n = dice_between(&d, 0.01f, 2), f = dice_between(&d, 10, 1e4f);
        jib_lens lens = {fov, 0, aspect, n, f, {0, 0}};
        auto ours = [&](jib_hand hand, jib_clip clip) {
            return jib_lens_projection(&lens, hand, clip);
        };
        assert_matrix(ours(right, jib_clip_opengl), glm::perspectiveRH_NO(fov, aspect, n, f));
        assert_matrix(ours(left, jib_clip_opengl), glm::perspectiveLH_NO(fov, aspect, n, f));
        assert_matrix(ours(right, jib_clip_metal), glm::perspectiveRH_ZO(fov, aspect, n, f));
        assert_matrix(ours(right, jib_clip_webgpu), glm::perspectiveRH_ZO(fov, aspect, n, f));
        assert_matrix(ours(left, jib_clip_direct3d), glm::perspectiveLH_ZO(fov, aspect, n, f));
        glm::mat4 flip = glm::scale(glm::mat4(1), glm::vec3(1, -1, 1));
        assert_matrix(ours(right, jib_clip_vulkan),
                      flip * glm::perspectiveRH_ZO(fov, aspect, n, f));

        jib_clip reversed = jib_clip_direct3d, infinite = jib_clip_opengl;
        reversed.reversed = infinite.infinite = true;
        assert_matrix(ours(left, reversed), glm::perspectiveLH_ZO(fov, aspect, f, n));
        assert_matrix(ours(right, infinite), glm::infinitePerspectiveRH(fov, aspect, n));

        float y = dice_between(&d, 1, 50), x = y * aspect;
        lens = {0, 2 * y, aspect, n, f, {0, 0}};
        assert_matrix(ours(right, jib_clip_opengl), glm::orthoRH_NO(-x, x, -y, y, n, f));
        assert_matrix(ours(left, jib_clip_direct3d), glm::orthoLH_ZO(-x, x, -y, y, n, f));
    }
}

TEST(unreal_depth_is_near_over_distance) {
    jib_lens lens = {1, 0, 1, 10, 1000, {0, 0}};
    jib_mat4 p = jib_lens_projection(&lens, JIB_LEFT_HANDED, jib_clip_unreal);
    assert_near(depth_at(p, 10), 1, 1e-6);
    assert_near(depth_at(p, 1e7f), 1e-6, 1e-12);
}

TEST(a_relative_view_matrix_is_exact_far_from_the_origin) {
    jib_view view = {};
    view.eye = {1e6 + 0.001, 0, -1e6};
    view.right = {1, 0, 0}, view.up = {0, 1, 0}, view.forward = {0, 0, -1};
    assert_near(jib_view_matrix_relative(&view, {1e6, 0, -1e6}).m[12], -0.001, 1e-9);
}

TEST(a_lens_that_shows_nothing_still_gives_a_finite_matrix) {
    for (float bad : {0.0f, -1.0f, NAN, INFINITY, 3e38f, 1e-42f})
        for (int fields = 1; fields < 32; fields++) {
            auto pick = [&](int bit, float good) { return fields >> bit & 1 ? bad : good; };
            jib_lens lens = {pick(0, 1),    pick(1, 0),   pick(2, 1),
                             pick(3, 0.1f), pick(4, 100), {0, 0}};
            for (float value : jib_lens_projection(&lens, JIB_RIGHT_HANDED, jib_clip_opengl).m)
                assert_true(isfinite(value));
        }
}

} // namespace

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_is_glms_look_at_in_every_preset),
        cmocka_unit_test(projections_are_glms_in_every_hand_and_depth_range),
        cmocka_unit_test(unreal_depth_is_near_over_distance),
        cmocka_unit_test(a_relative_view_matrix_is_exact_far_from_the_origin),
        cmocka_unit_test(a_lens_that_shows_nothing_still_gives_a_finite_matrix),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
