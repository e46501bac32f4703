#include "library/play.h"

static jib_rail rail_through(jib_rail_point *points, size_t count, bool closed) {
    jib_rail rail;
    assert_true(jib_rail_init(&rail, points, count, closed, NULL));
    return rail;
}

TEST(a_ring_of_points_makes_a_circle) {
    jib_rail_point points[32];
    for (int i = 0; i < 32; i++)
        points[i].position =
            (jib_pos){1e6 + 10 * cos(i * HALF_TURN / 16), 0, 10 * sin(i * HALF_TURN / 16)};
    jib_rail rail = rail_through(points, 32, true);
    assert_near(rail.length, 20 * JIB_PI, 0.01);
    jib_vec3 direction;
    assert_xyz(jib_rail_at(&rail, -2.75 * rail.length, &direction), 1e6, 0, 10, 1e-3);
    assert_xyz(direction, -1, 0, 0, 1e-3);
}

TEST(uneven_points_are_passed_through_at_an_even_speed_and_the_nearest_is_found) {
    dice d = {1};
    for (int trial = 0; trial < 20; trial++) {
        jib_rail_point points[8] = {0};
        for (int i = 1; i < 8; i++) {
            points[i].position =
                pos_along(points[i - 1].position, dice_direction(&d), dice_between(&d, 0.1f, 9));
            points[i].position.x += distance_between(points[i].position, points[i - 1].position);
        }
        jib_rail rail = rail_through(points, 8, false);
        for (int i = 0; i < 8; i++)
            assert_same_xyz(jib_rail_at(&rail, points[i].distance, NULL), points[i].position, 1e-4);

        jib_pos subject = pos_along(points[trial % 8].position, dice_direction(&d), 3),
                before = points[0].position;
        double least = distance_between(before, subject);
        for (int i = 1; i * 0.02 < rail.length; i++) {
            jib_pos at = jib_rail_at(&rail, i * 0.02, NULL);
            assert_near(distance_between(at, before), 0.02, 4e-4);
            least = fmin(least, distance_between(at, subject));
            before = at;
        }
        assert_at_most(
            distance_between(jib_rail_at(&rail, jib_rail_nearest(&rail, subject), NULL), subject),
            least + 1e-4);
    }
}

TEST(odd_rails_work_and_bad_ones_name_their_point) {
    jib_rail_point points[] = {{.position = {1, 2, 3}},
                               {.position = {1, 2, 3}},
                               {.position = {1, 2, 7}},
                               {.position = {NAN, 0, 0}}};
    for (size_t i = 0; i < 4; i++) {
        jib_rail point = rail_through(points, 1 + i % 2, i / 2);
        assert_xyz(jib_rail_at(&point, 5, NULL), 1, 2, 3, 0);
        assert_near(jib_rail_nearest(&point, (jib_pos){0, 0, 0}), 0, 0);
    }
    jib_rail rail = rail_through(points, 3, false);
    assert_xyz(jib_rail_at(&rail, 1, NULL), 1, 2, 4, 1e-5);
    assert_xyz(jib_rail_at(&rail, NAN, NULL), 1, 2, 3, 0);
    assert_xyz(jib_rail_at(&rail, INFINITY, NULL), 1, 2, 7, 1e-5);
    jib_error error;
    assert_false(jib_rail_init(&rail, points, 4, false, &error));
    assert_contains(error.message, "point 3");
}

static jib_view along_x(jib_camera_def def, jib_subject subject, float seconds) {
    jib_rail_point points[] = {
        {.position = {0, 0, 0}}, {.position = {1, 0, 0}}, {.position = {20, 0, 0}}};
    jib_rail rail = rail_through(points, 3, false);
    jib_camera camera = camera_of(&def);
    return hold_for(
        &camera, &(jib_frame){.dt = TICK, .aspect = 1, .subject = subject, .rail = &rail}, seconds);
}

TEST(a_rail_camera_goes_by_speed_by_duration_or_beside_its_subject) {
    jib_camera_def def = jib_rail_def();
    jib_subject subject = {.position = {9, 0, -5}};
    jib_view view = along_x(def, subject, 2);
    assert_xyz(view.eye, 6, 0, 0, 1e-4);
    assert_near(on_screen(&view, (jib_pos){9, 1.55, -5}).x, 0, 1e-4);
    assert_xyz(along_x(def, (jib_subject){.absent = true}, 2).forward, 1, 0, 0, 1e-5);

    def.rail.duration = 4;
    assert_near(along_x(def, subject, 1).eye.x, 20 * 0.15625, 1e-3);
    assert_near(along_x(def, subject, 9).eye.x, 20, 1e-4);

    def.rail.nearest = true;
    def.rail.lead = -2;
    assert_near(along_x(def, subject, 1).eye.x, 7, 1e-3);
}

TEST(a_dolly_zoom_keeps_its_subject_the_same_size) {
    jib_camera_def def = jib_rail_def();
    def.lens.dolly_zoom = 4;
    for (int seconds = 1; seconds < 7; seconds++) {
        jib_view view =
            along_x(def, (jib_subject){.position = {-2, -0.5, 0}, .height = 0.5f}, (float)seconds);
        assert_near(on_screen(&view, (jib_pos){-2, 1, 0}).y, 0.5, 1e-4);
    }
}

TEST(every_easing_has_its_shape_and_exact_ends) {
    static const double quarter[JIB_EASE_COUNT] = {0.15625, 0.103515625, 0.0625, 0.4375, 0.25};
    for (int easing = 0; easing < JIB_EASE_COUNT; easing++) {
        assert_near(jib_ease((jib_easing)easing, 0.25f), quarter[easing], 1e-7);
        assert_near(jib_ease((jib_easing)easing, NAN), 0, 0);
        assert_near(jib_ease((jib_easing)easing, 7), 1, 0);
    }
}

TEST(repeated_points_make_the_same_rail) {
    jib_rail_point clean[4], typed[7];
    static const int order[7] = {0, 0, 1, 2, 2, 3, 4};
    for (int i = 0; i < 7; i++) {
        double angle = order[i] * HALF_TURN / 2;
        typed[i].position = (jib_pos){10 * cos(angle), 0, 10 * sin(angle)};
        if (order[i] < 4) clean[order[i]] = typed[i];
    }
    for (int closed = 0; closed < 2; closed++) {
        jib_rail a = rail_through(clean, 4, closed),
                 b = rail_through(typed, closed ? 7 : 6, closed);
        for (int i = 0; i < 70; i++) {
            jib_vec3 way_a, way_b;
            assert_same_xyz(jib_rail_at(&b, i, &way_b), jib_rail_at(&a, i, &way_a), 1e-4);
            assert_same_xyz(way_b, way_a, 1e-4);
        }
    }
}

TEST(a_subject_between_two_stretches_does_not_send_the_camera_to_and_fro) {
    jib_rail_point points[] = {{.position = {-5, 0, 40}}, {.position = {-5, 0, 20}},
                               {.position = {-5, 0, 10}}, {.position = {-5, 0, 0}},
                               {.position = {0, 0, -5}},  {.position = {5, 0, 0}},
                               {.position = {5, 0, 10}},  {.position = {5, 0, 40}}};
    jib_rail rail = rail_through(points, 8, false);
    jib_camera_def def = jib_rail_def();
    def.rail.nearest = true;
    jib_camera camera = camera_of(&def);
    jib_frame frame = {.dt = TICK, .aspect = 1, .rail = &rail};
    for (int i = 0; i < 600; i++) {
        frame.subject.position = (jib_pos){-0.7 * cos(i / 20.0), 0, 30 - i * 0.03};
        jib_view view = jib_camera_update(&camera, &frame);
        assert_xyz(view.eye, -5, 0, frame.subject.position.z, 0.7);
    }
    frame.subject.position = (jib_pos){2, 0, 12};
    assert_xyz(hold_for(&camera, &frame, 5).eye, 5, 0, 12, 1e-3);
}

TEST(a_rail_camera_keeps_looking_where_its_subject_was_and_cuts_to_the_next) {
    jib_rail_point points[] = {{.position = {0, 0, 0}}, {.position = {20, 0, 0}}};
    jib_rail rail = rail_through(points, 2, false);
    jib_camera_def def = jib_rail_def();
    jib_camera camera = camera_of(&def);
    jib_frame frame = {.dt = TICK, .aspect = 1, .rail = &rail, .subject.position = {0, 0, -5}};
    hold_for(&camera, &frame, 1);
    frame.subject.absent = true;
    jib_view view = hold_for(&camera, &frame, 1);
    assert_xyz(on_screen(&view, (jib_pos){0, 1.55, -5}), 0, 0, sqrt(36 + 1.55 * 1.55 + 25), 1e-3);
    frame.subject = (jib_subject){.position = {6, 0, 9}};
    view = jib_camera_update(&camera, &frame);
    assert_true(view.cut);
    assert_near(on_screen(&view, (jib_pos){6, 1.55, 9}).x, 0, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_of_points_makes_a_circle),
        cmocka_unit_test(
            uneven_points_are_passed_through_at_an_even_speed_and_the_nearest_is_found),
        cmocka_unit_test(odd_rails_work_and_bad_ones_name_their_point),
        cmocka_unit_test(a_rail_camera_goes_by_speed_by_duration_or_beside_its_subject),
        cmocka_unit_test(a_dolly_zoom_keeps_its_subject_the_same_size),
        cmocka_unit_test(every_easing_has_its_shape_and_exact_ends),
        cmocka_unit_test(repeated_points_make_the_same_rail),
        cmocka_unit_test(a_subject_between_two_stretches_does_not_send_the_camera_to_and_fro),
        cmocka_unit_test(a_rail_camera_keeps_looking_where_its_subject_was_and_cuts_to_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
