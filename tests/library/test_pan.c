#include "library/play.h"

static const jib_frame still = {.dt = TICK, .aspect = WIDESCREEN};

/* The strategy and inspect cameras, each with and without perspective. */
static jib_camera panner(int which) {
    jib_camera_def def = which / 2 ? jib_inspect_def() : jib_strategy_def();
    def.lens.orthographic = which % 2;
    jib_camera camera = camera_of(&def);
    jib_camera_set_look(&camera, (jib_vec2){0, camera.def.look.start_pitch});
    jib_camera_update(&camera, &still);
    return camera;
}

/* On the ground for one, and level with the pivot in depth for the other. */
static jib_pos landmark(const jib_camera *camera) {
    return camera->def.pan.on_ground ? (jib_pos){7, 0, -5}
                                     : pos_along((jib_pos){1, 0, 0}, camera->view.up, 0.5);
}

static jib_vec2 cursor_on(const jib_camera *camera, jib_pos point) {
    jib_pos shown = on_screen(&camera->view, point);
    return (jib_vec2){(float)shown.x, (float)shown.y};
}

TEST(what_is_under_the_cursor_stays_there_through_a_zoom) {
    for (int which = 0; which < 4; which++) {
        jib_camera camera = panner(which);
        jib_pos point = landmark(&camera);
        jib_frame frame = still;
        frame.cursor = cursor_on(&camera, point);
        double before =
            cursor_on(&camera, (jib_pos){point.x + 0.1, point.y, point.z}).x - frame.cursor.x;
        for (int i = 0; i < 90; i++) {
            frame.zoom = i == 0 ? 5 : 0;
            jib_camera_update(&camera, &frame);
            assert_near(cursor_on(&camera, point).x, frame.cursor.x, 1e-4);
            assert_near(cursor_on(&camera, point).y, frame.cursor.y, 1e-4);
        }
        double after =
            cursor_on(&camera, (jib_pos){point.x + 0.1, point.y, point.z}).x - frame.cursor.x;
        assert_near(after / before, pow(1.15, 5), 0.01);
    }
}

TEST(a_drag_holds_its_point_and_coasts_when_let_go) {
    for (int which = 0; which < 4; which++) {
        jib_camera camera = panner(which);
        jib_pos point = landmark(&camera);
        jib_frame frame = still;
        frame.cursor = cursor_on(&camera, point);
        frame.grabbing = true;
        frame.drag = (jib_vec2){-0.01f, -0.005f};
        for (int i = 0; i < 60; i++) {
            if (i == 30) frame.drag.y = 0;
            frame.cursor = (jib_vec2){frame.cursor.x + frame.drag.x, frame.cursor.y + frame.drag.y};
            jib_camera_update(&camera, &frame);
            assert_near(cursor_on(&camera, point).x, frame.cursor.x, 1e-4);
            assert_near(cursor_on(&camera, point).y, frame.cursor.y, 1e-4);
        }
        hold_for(&camera, &(jib_frame){.dt = TICK, .aspect = WIDESCREEN, .cursor = frame.cursor},
                 3);
        assert_near(cursor_on(&camera, point).x - frame.cursor.x, -0.6 * 0.12 / log(2), 1e-3);
    }
}

TEST(keys_and_the_edge_scroll_level_and_stop_at_the_bounds) {
    jib_camera keyed = panner(0), edged = keyed;
    jib_frame keys = still, edge = still;
    keys.move.z = edge.cursor.y = 1;
    hold_for(&keyed, &keys, 1);
    hold_for(&edged, &edge, 1);
    double picture = 2 * 30 * tan(22.5 * JIB_DEGREE);
    assert_xyz(hold_for(&keyed, &still, 2).pivot, 0, 0, -0.8 * picture, 1e-3);
    assert_xyz(hold_for(&edged, &still, 2).pivot, 0, 0, -0.8 * picture, 1e-3);

    jib_camera_confine(&keyed, &(jib_volume){.half_size = {25, INFINITY, 25}}, NULL);
    assert_near(hold_for(&keyed, &keys, 5).pivot.z, -25, 1e-4);
    keys.move.z = -1;
    assert_at_least(hold_for(&keyed, &keys, 0.3f).pivot.z, -24);
}

TEST(the_pivot_climbs_terrain_smoothly_and_the_eye_clears_a_mountain) {
    boxes land = {{{{-999, -9, -999}, {999, 2, 999}},
                   {{20, 0, -99}, {999, 9, 99}},
                   {{60, 0, 5}, {999, 50, 99}}},
                  3};
    jib_mesh *mesh = boxes_mesh(&land);
    jib_camera_def def = jib_strategy_def();
    jib_camera camera = camera_of(&def);
    jib_frame frame = still, moving;
    frame.world = jib_mesh_world(mesh);
    moving = frame;
    moving.move.x = 1;
    assert_near(jib_camera_update(&camera, &frame).pivot.y, 2, 1e-3);
    for (int i = 0; i < 120; i++) {
        double before = camera.view.pivot.y;
        assert_between(jib_camera_update(&camera, &moving).pivot.y - before, -1e-3, 0.4);
    }
    assert_near(hold_for(&camera, &frame, 3).pivot.y, 9, 1e-2);
    for (int i = 0; i < 240; i++) {
        jib_view view = jib_camera_update(&camera, &moving);
        assert_false(boxes_clip(&land, &view));
    }
    jib_view view = hold_for(&camera, &frame, 3);
    assert_at_least(view.eye.y, 52);
    assert_near(distance_between(view.eye, view.pivot), 30, 1e-3);
    jib_mesh_destroy(mesh);
}

TEST(a_fitted_box_or_sphere_fills_its_share_at_any_aspect) {
    for (int i = 0; i < 8; i++) {
        jib_camera camera = panner(2 + i % 2);
        jib_frame frame = {.dt = TICK, .aspect = i & 2 ? 0.5f : 2};
        jib_camera_update(&camera, &frame);
        jib_volume volume = {.centre = {50, 5, -9},
                             .half_size = {i & 4 ? 0.0f : 7, i & 4 ? 0.0f : 2, i & 4 ? 0.0f : 1},
                             .radius = i & 4 ? 3000.0f : 0};
        assert_true(jib_camera_fit(&camera, &volume, NULL));
        assert_at_most(jib_camera_update(&camera, &frame).pivot.x, 5); /* It glides. */
        jib_view view = hold_for(&camera, &frame, 3);
        dice d = {1};
        double widest = 0;
        for (int probe = 0; probe < 5000; probe++) {
            jib_vec3 way = dice_direction(&d), half = volume.half_size;
            jib_pos corner =
                pos_along(volume.centre,
                          (jib_vec3){copysignf(half.x, way.x), copysignf(half.y, way.y),
                                     copysignf(half.z, way.z)},
                          1);
            jib_pos shown = on_screen(&view, pos_along(corner, way, volume.radius));
            widest = fmax(widest, fmax(fabs(shown.x), fabs(shown.y)));
        }
        assert_between(widest, 0.845, 0.8501);
    }
}

TEST(an_axis_view_is_reached_exactly_the_short_way_round) {
    jib_camera camera = panner(2);
    jib_camera_set_look(&camera, (jib_vec2){-170 * JIB_DEGREE, 0});
    jib_camera_update(&camera, &still);
    jib_camera_turn_to(&camera, (jib_vec2){JIB_PI, -JIB_PI / 2});
    for (int i = 0; i < 120; i++) {
        jib_view view = jib_camera_update(&camera, &still);
        assert_false(view.cut);
        assert_at_most(view.right.x, -0.98);
    }
    assert_xyz(camera.view.forward, 0, -1, 0, 1e-6);
}

TEST(a_fit_of_any_size_and_shape_shows_all_of_it_from_the_first_frame) {
    for (int i = 0; i < 32; i++) {
        jib_camera_def def = jib_inspect_def();
        def.lens.orthographic = i % 2;
        jib_camera camera = camera_of(&def);
        int power = i / 4 - 3;
        float size = powf(10, (float)power);
        jib_vec3 half = {size, size / 2, i & 2 ? size * 40 : size};
        assert_true(jib_camera_fit(&camera, &(jib_volume){.half_size = half}, NULL));
        jib_camera_set_look(&camera, (jib_vec2){0, 0});
        jib_view view = jib_camera_update(&camera, &(jib_frame){.dt = TICK, .aspect = 0.5f});
        jib_pos front = on_screen(&view, (jib_pos){half.x, half.y, half.z});
        assert_near(front.x, 0.85, 1e-3);
        assert_at_least(front.z, view.lens.near_plane);
        assert_at_most(on_screen(&view, (jib_pos){0, 0, -half.z}).z, view.lens.far_plane);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_under_the_cursor_stays_there_through_a_zoom),
        cmocka_unit_test(a_drag_holds_its_point_and_coasts_when_let_go),
        cmocka_unit_test(keys_and_the_edge_scroll_level_and_stop_at_the_bounds),
        cmocka_unit_test(the_pivot_climbs_terrain_smoothly_and_the_eye_clears_a_mountain),
        cmocka_unit_test(a_fitted_box_or_sphere_fills_its_share_at_any_aspect),
        cmocka_unit_test(an_axis_view_is_reached_exactly_the_short_way_round),
        cmocka_unit_test(a_fit_of_any_size_and_shape_shows_all_of_it_from_the_first_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
