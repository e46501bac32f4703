// Lenses, screen points and frustums in every hand and clip space.
#include "against_glm.h"

#include <glm/ext/matrix_projection.hpp>

namespace {

const jib_viewport window = {0, 0, 1280, 720};

jib_view looking_down_z(jib_lens lens) {
    return jib_view_look_at({0, 0, 0}, {0, 0, -1}, {0, 1, 0}, JIB_RIGHT_HANDED, &lens);
}

TEST(off_centre_lenses_are_glms_and_direct3ds) {
    dice d = {1};
    for (int i = 0; i < 200; i++) {
        float l = dice_between(&d, -2, 1), r = l + dice_between(&d, 0.2f, 3),
              n = dice_between(&d, 0.2f, 2);
        float b = dice_between(&d, -2, 1), t = b + dice_between(&d, 0.2f, 3),
              f = dice_between(&d, 9, 900);
        jib_lens lens = jib_lens_perspective_off_centre({l, r, b, t}, n, f);
        auto ours = [&](jib_hand hand, jib_clip clip) {
            return jib_lens_projection(&lens, hand, clip);
        };
        assert_matrix(ours(JIB_RIGHT_HANDED, jib_clip_opengl), glm::frustumRH_NO(l, r, b, t, n, f));
        assert_matrix(ours(JIB_RIGHT_HANDED, jib_clip_direct3d),
                      glm::frustumRH_ZO(l, r, b, t, n, f));
        // GLM's left-handed ones slide the wrong way. This is D3DXMatrixPerspectiveOffCenterLH.
        glm::mat4 d3dx(2 * n / (r - l), 0, 0, 0, 0, 2 * n / (t - b), 0, 0, (l + r) / (l - r),
                       (t + b) / (b - t), f / (f - n), 1, 0, 0, n * f / (n - f), 0);
        assert_matrix(ours(JIB_LEFT_HANDED, jib_clip_direct3d), d3dx);
        assert_matrix(ours(JIB_LEFT_HANDED, jib_clip_opengl),
                      glm::scale(glm::translate(glm::mat4(1), {0, 0, -1}), {1, 1, 2}) * d3dx);

        lens = jib_lens_orthographic_off_centre({l, r, b, t}, -n, f);
        assert_matrix(ours(JIB_RIGHT_HANDED, jib_clip_opengl), glm::orthoRH_NO(l, r, b, t, -n, f));
        assert_matrix(ours(JIB_RIGHT_HANDED, jib_clip_direct3d),
                      glm::orthoRH_ZO(l, r, b, t, -n, f));
        assert_matrix(ours(JIB_LEFT_HANDED, jib_clip_opengl), glm::orthoLH_NO(l, r, b, t, -n, f));
        assert_matrix(ours(JIB_LEFT_HANDED, jib_clip_direct3d), glm::orthoLH_ZO(l, r, b, t, -n, f));
    }
}

TEST(fields_of_view_match_the_usual_tables) {
    assert_near(jib_degrees(jib_fov_vertical(JIB_PI / 2, 16.0f / 9)), 58.7155, 1e-3);
    assert_near(jib_degrees(jib_fov_horizontal(JIB_PI / 3, 16.0f / 9)), 91.4928, 1e-3);
    assert_near(jib_degrees(jib_fov_from_focal_length(50, 36)), 39.5978, 1e-3);
    assert_near(jib_fov_to_focal_length(JIB_PI / 2, 24), 12, 1e-5);
    assert_near(jib_fov_to_fit(1, 16.0f / 9, 21.0f / 9), 1, 0);
    assert_near(jib_degrees(jib_fov_to_fit(JIB_PI / 3, 16.0f / 9, 1)), 91.4928, 1e-3);
}

TEST(jitter_is_haltons_and_moves_the_picture_by_that_many_pixels) {
    assert_near(jib_jitter(0, 8).y, 1.0 / 3 - 0.5, 1e-7);
    assert_near(jib_jitter(10, 8).x, 0.75 - 0.5, 1e-7);
    assert_near(jib_jitter(10, 8).y, 1.0 / 9 - 0.5, 1e-7);
    jib_lens lens = jib_lens_perspective(1, 16.0f / 9, 0.1f, 100);
    jib_view view = looking_down_z(jib_lens_jittered(&lens, {0.25f, -0.5f}, {1280, 720}));
    jib_vec2 pixel = jib_view_to_screen(&view, jib_clip_opengl, window, {0, 0, -7}).pixel;
    assert_near(pixel.x, 640.25, 1e-3);
    assert_near(pixel.y, 359.5, 1e-3);
}

TEST(a_point_behind_is_flagged_not_mirrored_even_with_no_viewport) {
    for (jib_viewport v : {window, jib_viewport{}, window}) {
        jib_view view = looking_down_z(jib_lens_perspective(1, v.width / v.height, 0.1f, 100));
        jib_screen_point p = jib_view_to_screen(&view, jib_clip_opengl, v, {1, 0, 5});
        assert_true(p.behind && !p.visible);
        assert_between(p.pixel.x, fmax(v.width, 1) * 0.55, fmax(v.width, 1));
        for (jib_pos odd : {jib_pos{1, 0, 0}, jib_pos{0, 0, 0}, jib_pos{NAN, 0, 0}}) {
            p = jib_view_to_screen(&view, jib_clip_opengl, v, odd);
            assert_true(p.behind && isfinite(p.pixel.x) && isfinite(p.pixel.y) &&
                        isfinite(p.depth));
        }
    }
}

TEST(depth_comes_back_as_the_same_distance_in_either_range) {
    jib_view view = looking_down_z(jib_lens_perspective(1, 1, 0.1f, 100));
    for (jib_clip clip : {jib_clip_opengl, jib_clip_direct3d}) {
        assert_near(jib_view_to_screen(&view, clip, window, {0, 0, -10}).depth, 0.990991, 1e-6);
        assert_xyz(jib_view_unproject(&view, clip, window, {640, 360}, 0.990991f), 0, 0, -10, 1e-3);
        assert_near(jib_view_unproject(&view, clip, window, {640, 360}, 1).z, -100, 0);
    }
    assert_near(jib_view_unproject(&view, jib_clip_unreal, window, {640, 360}, 0).z,
                -JIB_WORLD_LIMIT, 0);
    jib_mat4 gl = jib_projection_matrix(&view, jib_clip_opengl);
    assert_near(jib_frustum_from_matrix(&gl, jib_clip_direct3d).planes[JIB_SIDE_NEAR].offset,
                -0.1998, 1e-5);
}

struct shot {
    jib_view view;
    jib_clip clip;
    jib_mat4 to_clip; // From the eye.
    bool endless;
};

// Every clip space, hand and kind of lens, 1,000 km out.
shot any_shot(dice *d, int i) {
    int kind = i / 32 % 3;
    jib_lens lens = {kind == 1 ? 0 : dice_between(d, 0.5f, 2),
                     kind == 0 ? 0.0f : 9.0f,
                     16.0f / 9,
                     0.5f,
                     30,
                     {0.2f, -0.3f}};
    jib_pos eye = {1e6, -1e6, 1e6};
    shot s = {};
    s.view = jib_view_look_at(eye, jib_pos_add(eye, dice_direction(d)), {0, 1, 0},
                              jib_hand(i >> 4 & 1), &lens);
    s.clip = {jib_depth_range(i & 1), bool(i & 2), bool(i & 4), bool(i & 8)};
    jib_mat4 view = jib_view_matrix_relative(&s.view, eye),
             projection = jib_projection_matrix(&s.view, s.clip);
    jib_mat4_then(&view, &projection, &s.to_clip);
    s.endless = s.clip.infinite && kind != 1;
    return s;
}

TEST(screen_points_rays_and_frustums_agree_with_glms_projection) {
    dice d = {2};
    int seen = 0;
    for (int i = 0; i < 96 * 60; i++) {
        shot s = any_shot(&d, i);
        jib_vec3 offset = jib_vec3_add(jib_vec3_scale(s.view.forward, dice_between(&d, -5, 35)),
                                       dice_vector(&d, -8, 8));
        jib_pos point = jib_pos_add(s.view.eye, offset);
        glm::mat4 to_clip = to_glm(s.to_clip), one(1);
        glm::vec4 unit(0, 0, 1, 1);
        glm::vec3 w = s.clip.depth == JIB_DEPTH_ZERO_TO_ONE
                          ? glm::projectZO(to_glm(offset), one, to_clip, unit)
                          : glm::projectNO(to_glm(offset), one, to_clip, unit);
        bool inside =
            (to_clip * glm::vec4(to_glm(offset), 1)).w > 0 && w == glm::clamp(w, 0.0f, 1.0f);

        jib_viewport v = {10, 20, 1280, 720};
        jib_screen_point p = jib_view_to_screen(&s.view, s.clip, v, point);
        assert_int_equal(p.visible, inside);
        for (jib_frustum f : {jib_view_frustum(&s.view, s.clip, s.view.eye),
                              jib_frustum_from_matrix(&s.to_clip, s.clip)})
            assert_int_equal(jib_frustum_sees_point(&f, offset), inside);
        if (!inside) continue;
        seen++;
        assert_near(p.pixel.x, 10 + 1280 * w.x, 0.01);
        assert_near(p.pixel.y, 20 + 720 * (s.clip.flip_y ? w.y : 1 - w.y), 0.01);
        assert_near(p.depth, w.z, 1e-5);
        assert_same_xyz(jib_view_unproject(&s.view, s.clip, v, p.pixel, p.depth), point, 1e-3);
        jib_ray ray = jib_view_ray(&s.view, v, p.pixel);
        assert_same_xyz(
            jib_pos_add(ray.origin,
                        jib_vec3_scale(ray.direction, float(jib_pos_distance(ray.origin, point)))),
            point, 1e-4);
    }
    assert_between(seen, 1000, 5000);
}

TEST(corners_land_on_the_corners_of_clip_space) {
    dice d = {3};
    for (int i = 0; i < 96; i++) {
        shot s = any_shot(&d, i);
        jib_frustum frustum = jib_frustum_from_matrix(&s.to_clip, s.clip);
        jib_vec3 corners[8];
        jib_pos exact[8];
        assert_int_equal(jib_frustum_corners(&frustum, corners), !s.endless);
        jib_view_corners(&s.view, 0.5f, exact);
        jib_view_corners(&s.view, 30, exact + 4);
        for (int c = 0; c < (s.endless ? 4 : 8); c++) {
            float low = s.clip.depth == JIB_DEPTH_ZERO_TO_ONE ? 0.0f : -1.0f;
            float z = bool(c & 4) != s.clip.reversed ? 1 : low;
            assert_xyz(jib_mat4_point(&s.to_clip, corners[c]), c & 1 ? 1 : -1,
                       bool(c & 2) != s.clip.flip_y ? 1 : -1, z, 1e-4);
            assert_same_xyz(jib_pos_sub(exact[c], s.view.eye), corners[c], 5e-3);
        }
    }
}

TEST(spheres_and_boxes_are_seen_until_they_leave_by_any_side) {
    jib_view view = looking_down_z(jib_lens_orthographic(10, 1, -5, 5));
    jib_frustum frustum = jib_view_frustum(&view, jib_clip_vulkan, {-100, 0, 0});
    for (jib_vec3 way : {jib_vec3{1, 0, 0}, jib_vec3{0, 1, 0}, jib_vec3{0, 0, 1}})
        for (float far_out : {-7.1f, -6.9f, 6.9f, 7.1f}) {
            jib_vec3 centre = jib_vec3_add({100, 0, 0}, jib_vec3_scale(way, far_out));
            jib_mat4 world = jib_mat4_compose({2, 2, 2}, {0, JIB_PI / 2, JIB_PI}, centre);
            jib_box unit = {{-1, -1, -1}, {1, 1, 1}}, box = jib_box_transformed(&unit, &world);
            assert_int_equal(jib_frustum_sees_box(&frustum, &box), fabsf(far_out) < 7);
            assert_int_equal(jib_frustum_sees_sphere(&frustum, {centre, 2}), fabsf(far_out) < 7);
        }
}

TEST(a_view_without_a_camera_has_level_move_directions) {
    jib_lens lens = jib_lens_perspective(1, 1, 0.1f, 100);
    for (jib_hand hand : {JIB_LEFT_HANDED, JIB_RIGHT_HANDED}) {
        jib_view view = jib_view_look_at({0, 5, 9}, {0, 0, 0}, {0, 1, 0}, hand, &lens);
        assert_xyz(view.move_forward, 0, 0, -1, 1e-6);
        assert_matrix(jib_view_matrix(&view),
                      to_glm(jib_mat4_look_at({0, 5, 9}, {0, 0, 0}, {0, 1, 0}, hand)));
    }
}

} // namespace

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(off_centre_lenses_are_glms_and_direct3ds),
        cmocka_unit_test(fields_of_view_match_the_usual_tables),
        cmocka_unit_test(jitter_is_haltons_and_moves_the_picture_by_that_many_pixels),
        cmocka_unit_test(a_point_behind_is_flagged_not_mirrored_even_with_no_viewport),
        cmocka_unit_test(depth_comes_back_as_the_same_distance_in_either_range),
        cmocka_unit_test(screen_points_rays_and_frustums_agree_with_glms_projection),
        cmocka_unit_test(corners_land_on_the_corners_of_clip_space),
        cmocka_unit_test(spheres_and_boxes_are_seen_until_they_leave_by_any_side),
        cmocka_unit_test(a_view_without_a_camera_has_level_move_directions),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
