#include "library/play.h"

/* How far out in the picture a sphere reaches, with 1 at its edge. */
static double reach_of(const jib_view *view, jib_pos centre, double radius) {
    double most = 0;
    for (int i = 0; i < 128; i++) {
        double angle = i * HALF_TURN / 32;
        jib_pos rim =
            pos_along(pos_along(centre, i < 64 ? view->right : view->up, radius * cos(angle)),
                      view->forward, radius * sin(angle));
        jib_pos shown = on_screen(view, rim);
        most = fmax(most, shown.z > 0 ? fmax(fabs(shown.x), fabs(shown.y)) : INFINITY);
    }
    return most;
}

TEST(two_spheres_stay_in_the_picture_as_they_part_and_the_camera_orbits) {
    for (int i = 0; i < 8; i++) {
        jib_camera_def def = i & 4 ? jib_group_def() : jib_lock_on_def();
        def.follow.height = 0;
        def.group.subject_radius = def.group.subject_weight = 1;
        def.group.by_zoom = i & 2;
        jib_camera camera = camera_of(&def);
        double before = 0;
        for (int frame = 0; frame <= 360; frame++) {
            jib_target enemy = {{2 + frame * 0.05, 0, 0}, 1, 1};
            jib_view view =
                jib_camera_update(&camera, &(jib_frame){.dt = TICK,
                                                        .aspect = i & 1 ? 9.0f / 16 : WIDESCREEN,
                                                        .turn.x = JIB_DEGREE,
                                                        .targets = &enemy,
                                                        .target_count = 1});
            double reach =
                fmax(reach_of(&view, enemy.position, 1), reach_of(&view, view.subject, 1));
            double distance = distance_between(view.eye, view.pivot);
            assert_between(reach, frame > 200 ? 0.4 : 0.2, 1.0001);
            if (frame) assert_near(distance, before, 0.05 * before);
            before = distance;
        }
    }
}

TEST(weights_draw_the_centre_and_zoom_framing_leaves_the_eye_alone) {
    jib_camera_def def = jib_group_def();
    def.zoom.distance = 40;

    def.group.by_zoom = true;
    def.look.start_pitch = 0;
    jib_camera camera = camera_of(&def);
    const jib_target party[] = {{{0, 0, 0}, 0, 3}, {{8, 0, 0}, 0, 0}};
    jib_view view = jib_camera_update(
        &camera,
        &(jib_frame){.aspect = 1, .subject.position.y = 99, .targets = party, .target_count = 2});
    assert_xyz(view.eye, 2, 0, 40, 1e-4);
    assert_near(on_screen(&view, party[1].position).x, 0.85, 1e-4);
}

TEST(lock_on_eases_round_to_a_new_enemy_without_a_pop) {
    jib_camera_def def = jib_lock_on_def();
    jib_camera camera = camera_of(&def);
    jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN};
    hold_for(&camera, &frame, 1);
    jib_target enemy = {{12, 1, 0}, 1, 1};
    frame.targets = &enemy;
    frame.target_count = 1;
    for (int i = 0; i < 240; i++) {
        jib_pos before = camera.view.eye;
        assert_at_most(distance_between(jib_camera_update(&camera, &frame).eye, before), 0.8);
    }
    assert_near(jib_camera_get_look(&camera).x / JIB_DEGREE, -90 + 25, 0.01);

    enemy.radius = NAN;
    assert_int_equal(jib_camera_update(&camera, &frame).status, JIB_BAD_SUBJECT);
}

TEST(a_group_needs_no_subject_and_its_members_can_come_and_go) {
    for (int absent = 0; absent < 2; absent++) {
        jib_camera_def def = jib_group_def();
        jib_camera camera = camera_of(&def);
        jib_target players[] = {{.position = {1e6, 0, 0}},
                                {.position = {1e6 + 6, 0, 0}},
                                {.position = {1e6 + 90, 0, 0}, .fade = 1}};
        jib_frame frame = {.dt = TICK,
                           .aspect = 1,
                           .subject.absent = absent,
                           .targets = players,
                           .target_count = 3};
        assert_near(hold_for(&camera, &frame, 1).pivot.x, 1e6 + 3, 1e-3);
        frame.targets++;
        frame.target_count--;
        assert_near(jib_camera_update(&camera, &frame).pivot.x, 1e6 + 3, 0.1);
        assert_near(hold_for(&camera, &frame, 3).pivot.x, 1e6 + 6, 1e-3);
    }
}

TEST(lock_on_starts_settled_and_is_calm_about_an_enemy_overhead) {
    jib_camera_def def = jib_lock_on_def();
    jib_camera camera = camera_of(&def);
    jib_target enemy = {.position = {12, 1, 0}};
    jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN, .targets = &enemy, .target_count = 1};
    for (int i = 0; i < 300; i++) {
        jib_camera_update(&camera, &frame);
        assert_near(jib_camera_get_look(&camera).x / JIB_DEGREE, -90 + 25, i ? 5 : 1e-3);
        enemy.position = (jib_pos){0.15 * cos(i * 0.1), 3, 0.15 * sin(i * 0.1)};
    }
}

TEST(a_group_that_empties_leaves_the_camera_where_it_was_until_somebody_joins) {
    for (int fading = 0; fading < 2; fading++) {
        jib_camera_def def = jib_group_def();
        jib_camera camera = camera_of(&def);
        jib_target pair[] = {{{100, 1, 0}, .radius = 1}, {{110, 1, 0}, .radius = 1}};
        jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN, .targets = pair, .target_count = 2};
        hold_for(&camera, &frame, 1);
        pair[0].fade = pair[1].fade = 1;
        frame.target_count = fading ? 2 : 0;
        assert_xyz(hold_for(&camera, &frame, 2).pivot, 105, 1, 0, 1e-4);
        pair[1].fade = 0;
        frame.target_count = 2;
        assert_between(jib_camera_update(&camera, &frame).pivot.x, 105, 105.1);
        assert_xyz(hold_for(&camera, &frame, 3).pivot, 110, 1, 0, 1e-3);
    }
}

TEST(a_group_that_teleports_is_a_settled_cut) {
    for (int absent = 0; absent < 2; absent++) {
        jib_camera_def def = jib_group_def();
        jib_camera camera = camera_of(&def);
        jib_target target = {{0, 1, 0}, 1};
        jib_frame frame = {.dt = TICK,
                           .aspect = 1,
                           .subject.absent = absent,
                           .targets = &target,
                           .target_count = 1};
        jib_camera_update(&camera, &frame);
        target.position.x = 500;
        frame.subject.teleported = true;
        jib_view view = jib_camera_update(&camera, &frame);
        assert_true(view.cut);
        assert_xyz(view.pivot, 500, 1, 0, 1e-3);
    }
}

TEST(a_wide_group_is_not_framed_from_beyond_the_far_plane) {
    jib_camera_def def = jib_group_def();
    jib_camera camera = camera_of(&def);
    const jib_target ships[] = {{.radius = 50}, {{5000, 0, 0}, .radius = 50}};
    jib_view view = jib_camera_update(
        &camera, &(jib_frame){.aspect = WIDESCREEN, .targets = ships, .target_count = 2});
    assert_at_most(on_screen(&view, ships[1].position).z + 50, view.lens.far_plane);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_spheres_stay_in_the_picture_as_they_part_and_the_camera_orbits),
        cmocka_unit_test(weights_draw_the_centre_and_zoom_framing_leaves_the_eye_alone),
        cmocka_unit_test(lock_on_eases_round_to_a_new_enemy_without_a_pop),
        cmocka_unit_test(a_group_needs_no_subject_and_its_members_can_come_and_go),
        cmocka_unit_test(lock_on_starts_settled_and_is_calm_about_an_enemy_overhead),
        cmocka_unit_test(a_group_that_empties_leaves_the_camera_where_it_was_until_somebody_joins),
        cmocka_unit_test(a_group_that_teleports_is_a_settled_cut),
        cmocka_unit_test(a_wide_group_is_not_framed_from_beyond_the_far_plane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
