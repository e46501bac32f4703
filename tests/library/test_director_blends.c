/* The way from one camera to another. */
#include "library/studio.h"

TEST(a_blend_ends_exactly_on_its_goal) {
    studio s;
    open_studio(&s, (jib_blend){.duration = 0.25f});
    jib_camera_def wide = jib_fly_def(), narrow = wide;
    wide.lens.fov = 70 * JIB_DEGREE;
    narrow.lens.fov = 20 * JIB_DEGREE;
    narrow.lens.near_plane = 0.5f;
    hire(&s, wide);
    hire(&s, narrow);
    film(&s);
    choose(&s, 1);
    s.frame.dt = 0.06f;
    for (int frame = 1; frame < 9; frame++) {
        jib_view view = film(&s);
        assert_false(view.cut);
        assert_int_equal(view.lens.fov == narrow.lens.fov && view.lens.near_plane == 0.5f,
                         frame >= 5);
    }
}

/* Switches at the given frames, and returns the eye's greatest acceleration. */
static double roughness(studio *s, const int *switch_frames, const int *roles, int switches) {
    jib_pos a = film(s).eye, b = a;
    double worst = 0;
    s->frame.dt = 0.001f;
    for (int frame = 0, next = 0; frame < 5000; frame++) {
        if (next < switches && frame == switch_frames[next]) choose(s, roles[next++]);
        jib_view view = film(s);
        assert_false(view.cut);
        jib_pos straight_on = {2 * b.x - a.x, 2 * b.y - a.y, 2 * b.z - a.z};
        worst = fmax(worst, distance_between(view.eye, straight_on) / 1e-6);
        a = b;
        b = view.eye;
    }
    return worst;
}

/* One eased blend of 10 m in 2 s peaks at 15 m/s^2. A step of 0.1 m/s would show here as 100. */
TEST(interrupted_and_reversed_blends_keep_position_and_velocity) {
    for (int count = 3; count <= 20; count += 17) {
        studio s;
        open_studio(&s, (jib_blend){.duration = 2});
        stand_at(&s, 0, 0, 0);
        stand_at(&s, 10, 0, 0);
        stand_at(&s, 0, 0, 10);
        int frames[20] = {0, 700, 1000}, roles[20];
        for (int i = 0; i < count; i++) {
            if (i > 2) frames[i] = frames[i - 1] + 50;
            roles[i] = (i + 1) % 3;
        }
        roles[count - 1] = count == 3 ? 0 : 2;
        assert_at_most(roughness(&s, frames, roles, count), count == 3 ? 45 : 100);
        assert_xyz(s.director.view.eye, 0, 0, count == 3 ? 0 : 10, 0);
    }
}

TEST(blends_do_not_depend_on_the_frame_rate) {
    jib_pos eyes[2];
    for (int i = 0; i < 2; i++) {
        studio s;
        open_studio(&s, (jib_blend){.duration = 1, .path = JIB_PATH_ARC});
        stand_at(&s, 9, 3, 0);
        hire(&s, jib_third_person_def());
        hire(&s, jib_strategy_def());
        film(&s);
        s.frame.dt = i ? 0.05f : 1.0f / 240;
        for (int role = 1; role <= 3; role++) {
            choose(&s, role % 3);
            eyes[i] = film_for(&s, 0.35f).eye;
        }
    }
    assert_same_xyz(eyes[0], eyes[1], 1e-3);
}

TEST(an_arc_of_half_a_turn_keeps_to_one_side_and_on_its_subject) {
    for (int phase = 0; phase < 8; phase++) {
        studio s;
        open_studio(&s, (jib_blend){.duration = 2, .path = JIB_PATH_ARC});
        jib_camera_def def = rigid_def();
        def.zoom.distance = 5;
        hire(&s, def);
        jib_camera *swaying = hire(&s, def)->camera;
        jib_view before = film(&s);
        choose(&s, 1);
        double side = 0;
        for (int i = 0; i < 119; i++) {
            jib_camera_set_look(
                swaying, (jib_vec2){(180 + 3 * sinf((float)(phase + i * 0.2))) * JIB_DEGREE, 0});
            jib_view view = film(&s);
            assert_near(distance_between(view.eye, view.subject), 5, 0.02);
            assert_xyz(on_screen(&view, view.subject), 0, 0, 5, 0.02);
            assert_at_most(distance_between(view.eye, before.eye), 0.3);
            if (i == 10) side = view.eye.x;
            if (i > 10 && i < 100) assert_at_least(view.eye.x * side, 0);
            before = view;
        }
    }
}

TEST(a_blend_to_and_from_straight_down_never_spins_or_rolls) {
    for (int path = 0; path < JIB_PATH_COUNT; path++) {
        studio s;
        open_studio(&s, (jib_blend){.duration = 1, .path = (jib_path)path});
        s.frame.subject.position = (jib_pos){3, 0, -4};
        stand(&s, jib_watch_def(), (jib_pos){9, 2, -4}, s.frame.subject.position);
        stand(&s, jib_watch_def(), (jib_pos){3, 12, -4}, s.frame.subject.position);
        jib_view before = film(&s);
        for (int i = 0; i < 140; i++) {
            choose(&s, i < 70);
            jib_view view = film(&s);
            assert_same_xyz(view.right, before.right, 3 * JIB_DEGREE);
            assert_near(view.right.y, 0, 1e-5);
            if (i == 69) assert_xyz(view.forward, 0, -1, 0, 1e-6);
            before = view;
        }
    }
}

TEST(a_blend_to_orthographic_keeps_its_subject_the_same_size) {
    studio s;
    open_studio(&s, (jib_blend){.duration = 1});
    jib_camera_def def = rigid_def();
    hire(&s, def);
    def.lens.orthographic = true;
    hire(&s, def);
    double fov = film(&s).lens.fov;
    choose(&s, 1);
    for (int i = 0; i < 60; i++) {
        jib_view view = film(&s);
        assert_near(on_screen(&view, (jib_pos){0, 2.55, 0}).y, 1 / (4 * tan(30 * ONE_DEGREE)),
                    1e-4);
        assert_between(view.lens.fov, fov - 5 * JIB_DEGREE, fov);
        fov = view.lens.fov;
    }
    assert_near(fov, 0, 0);
}

/* Returns how many cuts the blend from one side of a block to another took. */
static int cuts_round(box block) {
    boxes level = {{block}, 1};
    jib_mesh *mesh = boxes_mesh(&level);
    studio s;
    open_studio(&s, (jib_blend){.duration = 1});
    s.frame.world = jib_mesh_world(mesh);
    stand_at(&s, -1, 1.7, 5);
    stand_at(&s, 5, 1.7, -1);
    jib_view before = film(&s);
    choose(&s, 1);
    int cuts = 0;
    for (int i = 0; i < 61; i++) {
        jib_view view = film(&s);
        assert_false(boxes_clip(&level, &view));
        assert_true(view.cut || !boxes_block(&level, before.eye, view.eye));
        cuts += view.cut;
        before = view;
    }
    assert_xyz(before.eye, 5, 1.7, -1, 0);
    jib_mesh_destroy(mesh);
    return cuts;
}

TEST(a_blend_goes_round_a_block_and_cuts_past_an_endless_wall) {
    assert_int_equal(cuts_round((box){{0, -99, 0}, {10, 99, 10}}), 0);
    assert_int_equal(cuts_round((box){{1, -99, -99}, {1.1, 99, 99}}), 1);
}

TEST(an_arc_between_fixed_cameras_goes_round_what_they_look_at) {
    studio s;
    open_studio(&s, (jib_blend){.duration = 1, .path = JIB_PATH_ARC});
    for (int side = -5; side <= 5; side += 10)
        stand(&s, jib_fly_def(), (jib_pos){0, 0, side}, (jib_pos){0, 0, 0});
    film(&s);
    choose(&s, 1);
    for (int i = 0; i < 60; i++)
        assert_near(distance_between(film(&s).eye, (jib_pos){0, 0, 0}), 5, 0.01);
}

/* Returns how far toward the picture's edge the subject's head gets, where 1 is on it. */
static double farthest_off_centre(jib_path path, jib_camera_def far, jib_pos eye, int first) {
    const jib_pos head = {0, 1.55, 0};
    studio s;
    open_studio(&s, (jib_blend){.duration = 1, .path = path});
    far.follow.height = 1.55f;
    stand(&s, far, eye, head);
    hire(&s, jib_third_person_def());
    choose(&s, first);
    film(&s);
    choose(&s, !first);
    double farthest = 0;
    for (int i = 0; i < 60; i++) {
        jib_view view = film(&s);
        jib_pos shown = on_screen(&view, head);
        farthest = shown.z > 0 ? fmax(farthest, fmax(fabs(shown.x), fabs(shown.y))) : INFINITY;
    }
    return farthest;
}

TEST(a_blend_keeps_a_subject_that_both_cameras_show_unless_it_is_told_to_go_straight) {
    dice d = {1};
    for (int i = 0; i < 200; i++) {
        jib_camera_def far = i & 2 ? jib_watch_def() : jib_fly_def();
        far.lens.fov = dice_between(&d, 20, 70) * JIB_DEGREE;
        jib_pos eye = pos_along((jib_pos){0, 2, 0}, dice_direction(&d), dice_between(&d, 3, 60));
        assert_at_most(farthest_off_centre(JIB_PATH_AUTO, far, eye, i % 2), 1);
    }
    assert_at_least(
        farthest_off_centre(JIB_PATH_STRAIGHT, jib_watch_def(), (jib_pos){9, 2, -30}, 0), 1);
}

TEST(a_blend_that_keeps_its_subject_anyway_is_straight) {
    studio s;
    open_studio(&s, (jib_blend){.duration = 1});
    stand(&s, jib_watch_def(), (jib_pos){10, 0, 0}, (jib_pos){0, 0, 0});
    stand(&s, jib_watch_def(), (jib_pos){0, 0, 10}, (jib_pos){0, 0, 0});
    film(&s);
    choose(&s, 1);
    assert_xyz(film_for(&s, 0.5f).eye, 5, 0, 5, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blend_ends_exactly_on_its_goal),
        cmocka_unit_test(interrupted_and_reversed_blends_keep_position_and_velocity),
        cmocka_unit_test(blends_do_not_depend_on_the_frame_rate),
        cmocka_unit_test(an_arc_of_half_a_turn_keeps_to_one_side_and_on_its_subject),
        cmocka_unit_test(a_blend_to_and_from_straight_down_never_spins_or_rolls),
        cmocka_unit_test(a_blend_to_orthographic_keeps_its_subject_the_same_size),
        cmocka_unit_test(a_blend_goes_round_a_block_and_cuts_past_an_endless_wall),
        cmocka_unit_test(an_arc_between_fixed_cameras_goes_round_what_they_look_at),
        cmocka_unit_test(
            a_blend_keeps_a_subject_that_both_cameras_show_unless_it_is_told_to_go_straight),
        cmocka_unit_test(a_blend_that_keeps_its_subject_anyway_is_straight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
