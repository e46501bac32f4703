/* What a player feels of avoidance. */
#include "library/outing.h"

TEST(running_past_a_wall_end_draws_the_eye_in_without_a_jump_at_any_rate) {
    for (int rate = 30; rate <= 240; rate *= 2) {
        outing s;
        outing_start(&s, rigid_def(), (boxes){{{{3, 0, 1.5}, {30, 3, 2}}}, 1});
        s.frame.dt = 1.0f / (float)rate;
        outing_run(&s, 5, 0, 2);
        assert_near(s.distance, 1.5 - 0.158, 0.01);
        assert_at_most(s.fastest, 15);
        assert_at_most(s.longest_hidden, 0.05);
        assert_int_equal(s.cuts, 0);

        outing_run(&s, -5, 0, 3);
        assert_near(s.distance, 4, 0.05);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(rounding_a_corner_at_a_run_keeps_the_subject_in_sight_with_no_jump) {
    for (int tenths = 30; tenths <= 42; tenths++) {
        const double speed = tenths / 10.0, radius = 0.7;
        outing s;
        outing_start(&s, rigid_def(), (boxes){{{{0.35, 0, -4.2}, {9, 3, 9}}}, 1});
        for (int i = 0; i < 150; i++) {
            double turned = fmin(fmax(i * speed * TICK - 4, 0) / radius, JIB_PI / 2);
            outing_run(&s, speed * sin(turned), -speed * cos(turned), TICK);
        }
        assert_int_equal(s.cuts, 0);
        assert_at_most(s.fastest, 15);
        assert_at_most(s.longest_hidden, 0);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(backing_into_a_wall_shortens_the_arm_and_leaves_yaw_alone) {
    outing s;
    outing_start(&s, rigid_def(), (boxes){{{{-9, 0, 5}, {9, 3, 6}}}, 1});
    jib_camera_set_look(&s.camera, (jib_vec2){0.3f, 0});
    for (int i = 0; i < 138; i++) {
        outing_run(&s, 0, 2, TICK);
        assert_xyz(s.camera.view.forward, -sin(0.3), 0, -cos(0.3), 1e-6);
        assert_near(s.offset.x, 0, 1e-3);
    }
    assert_between(s.distance, 0.15, (0.4 - 0.1545) / cos(0.3));
    assert_near(s.camera.view.subject_fade, 1, 0);
    outing_run(&s, 0, -2, 2);
    assert_near(s.camera.view.subject_fade, 0, 0);
    jib_mesh_destroy(s.mesh);
}

TEST(no_rate_of_turn_leaves_the_eye_pinned_to_a_wall_far_off_the_arm) {
    for (int degrees = 150; degrees <= 300; degrees++) {
        outing s;
        outing_start(&s, rigid_def(), (boxes){{{{0.2, -9, 1}, {1.2, 3, 3.5}}}, 1});
        jib_camera_set_look(&s.camera, (jib_vec2){0, -20 * JIB_DEGREE});
        outing_run(&s, 0, 0, 0.1f);
        s.frame.turn.x = (float)degrees * JIB_DEGREE * TICK;
        for (int i = 0; i < 90 * 60 / degrees; i++) {
            outing_run(&s, 0, -2, TICK);
            assert_at_most(fabsf(s.offset.x), 1.5 + 3 * 0.25); /* Three frames at the top speed. */
        }
        jib_mesh_destroy(s.mesh);
    }
}

static boxes pole(double width) {
    return (boxes){{{{3, 0, 2}, {3 + width, 3, 2 + width}}}, 1};
}

TEST(a_thin_pole_crosses_the_view_but_a_pillar_draws_the_eye_in) {
    for (int speed = 2; speed <= 6; speed++) {
        outing s;
        outing_start(&s, rigid_def(), pole(0.08));
        outing_run(&s, speed, 0, 3);
        assert_near(s.least_distance, 4, 1e-3);
        assert_at_most(s.fastest, 0.1);
        jib_mesh_destroy(s.mesh);

        outing_start(&s, rigid_def(), pole(0.8));
        outing_run(&s, speed, 0, 3);
        assert_at_most(s.least_distance, 2);
        assert_at_most(s.longest_hidden, 0.05);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(a_thin_wall_seen_end_on_is_not_taken_for_a_pole) {
    outing s;
    outing_start(&s, rigid_def(), (boxes){{{{3, 0, 2.5}, {3.05, 3, 9}}}, 1});
    outing_run(&s, 4, 0, 3);
    assert_int_equal(s.cuts, 0);
    assert_at_most(s.fastest, 15);
    assert_near(s.distance, 4, 0.05);
    jib_mesh_destroy(s.mesh);
}

TEST(a_thin_pole_is_not_left_hiding_a_subject_who_stops_behind_it) {
    outing s;
    outing_start(&s, rigid_def(), pole(0.08));
    outing_run(&s, 3.04, 0, 1);
    outing_run(&s, 0, 0, 1);
    assert_at_most(s.longest_hidden, 0.1001);
    assert_int_equal(s.cuts, 0);
    jib_mesh_destroy(s.mesh);
}

TEST(the_eye_never_enters_a_thin_pole_in_its_own_path) {
    for (int i = 0; i < 40; i++) {
        double z = 3.4 + i * 0.02;
        outing s;
        outing_start(&s, rigid_def(), (boxes){{{{3, 0, z}, {3.05, 3, z + 0.05}}}, 1});
        outing_run(&s, 4, 0, 3);
        assert_near(s.distance, 4, 0.01);
        assert_int_equal(s.cuts, 0);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(a_wall_narrows_either_shoulder_alike_and_costs_no_distance) {
    jib_vec3 offsets[2];
    for (int i = 0; i < 2; i++) {
        double side = i ? 1 : -1;
        jib_camera_def def = rigid_def();
        def.follow.shoulder = 0.6f * (float)side;
        outing s;
        outing_start(&s, def, (boxes){{{{side * 0.9 - 0.5, 0, -9}, {side * 0.9 + 0.5, 3, 9}}}, 1});
        outing_run(&s, 0, 0, 4);
        offsets[i] = s.offset;
        assert_between(s.offset.x * side, 0.05, 0.4 - 0.1545);
        assert_near(s.offset.z, 4, 0.01);

        def.follow.shoulder *= -1;
        jib_camera_set_def(&s.camera, &def, NULL);
        s.fastest = 0;
        outing_run(&s, 0, 0, 4);
        assert_xyz(s.offset, -0.6 * side, 0, 4, 0.01);
        assert_at_most(s.fastest, 5);

        def.follow.shoulder *= -1;
        jib_camera_set_def(&s.camera, &def, NULL);
        s.least_distance = INFINITY;
        outing_run(&s, 0, 0, 4);
        assert_near(s.least_distance, 4, 0.01);
        jib_mesh_destroy(s.mesh);
    }
    assert_xyz(offsets[0], -offsets[1].x, offsets[1].y, offsets[1].z, 1e-3);
}

/* How often the eye changes between coming in and going out, by over 0.2 mm a frame. */
static int reversals(outing *s, double z_speed, float seconds) {
    int count = 0;
    double heading = 0;
    for (long i = lroundf(seconds / TICK); i > 0; i--) {
        double before = s->distance;
        outing_run(s, 0, z_speed, TICK);
        double moved = s->distance - before;
        if (fabs(moved) < 2e-4) continue;
        count += moved * heading < 0;
        heading = moved;
    }
    return count;
}

static const boxes low_corridor = {{{{-2, 0, -99}, {-0.6, 3, 3}},
                                    {{0.6, 0, -99}, {2, 3, 3}},
                                    {{-2, 2, -99}, {2, 3, 3}},
                                    {{-2, 0, 1}, {2, 3, 3}}},
                                   4};

TEST(there_is_no_tremble_in_a_corner_or_along_a_low_corridor) {
    dice d = {1};
    for (int i = 0; i < 60; i++) {
        jib_camera_def def = jib_third_person_def();
        def.follow.shoulder = (float)(i % 3 - 1) * 0.5f;
        outing s;
        outing_start(&s, def, low_corridor);
        jib_camera_set_look(&s.camera,
                            (jib_vec2){dice_between(&d, -3, 3), dice_between(&d, -0.9f, 0.2f)});
        outing_run(&s, 0, 0, 3);
        assert_int_equal(reversals(&s, 0, 2), 0);
        outing_run(&s, 0, -4, 4);
        assert_int_equal(reversals(&s, -4, 3), 0);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(spinning_in_a_square_room_goes_in_and_out_once_a_wall) {
    outing s;
    outing_start(&s, rigid_def(),
                 (boxes){{{{-3, 0, -3}, {-2, 3, 3}},
                          {{2, 0, -3}, {3, 3, 3}},
                          {{-3, 0, -3}, {3, 3, -2}},
                          {{-3, 0, 2}, {3, 3, 3}}},
                         4});
    s.frame.look_rate.x = 1;
    outing_run(&s, 0, 0, 2);
    assert_in_range(reversals(&s, 0, 2), 7, 8);
    assert_at_most(s.fastest, 5);
    jib_mesh_destroy(s.mesh);
}

TEST(a_shifted_world_carries_on_as_if_it_had_not_moved) {
    outing s;
    outing_start(&s, jib_third_person_def(), pole(0.8));
    outing_run(&s, 4, 0, 0.65f);
    assert_at_most(s.distance, 3.9);

    jib_camera shifted = s.camera;
    jib_camera_shift(&shifted, (jib_pos){1000, 0, 0});
    jib_mesh *moved = boxes_mesh_in(&s.level, NULL, (jib_pos){1000, 0, 0});
    for (int i = 0; i < 60; i++) {
        outing_run(&s, 4, 0, TICK);
        jib_frame frame = s.frame;
        frame.subject.position.x += 1000;
        frame.world = jib_mesh_world(moved);
        jib_pos eye = s.camera.view.eye;
        jib_view view = jib_camera_update(&shifted, &frame);
        assert_xyz(view.eye, eye.x + 1000, eye.y, eye.z, 1e-4);
    }
    jib_mesh_destroy(moved);
    jib_mesh_destroy(s.mesh);
}

static const boxes wall_behind = {{{{-9, -9, 2}, {9, 9, 3}}}, 1};

TEST(against_a_wall_a_crouch_still_eases_and_zooming_in_does_not_pump) {
    jib_camera_def def = rigid_def();
    def.zoom.distance = 8;
    outing s;
    outing_start(&s, def, wall_behind);
    s.frame.subject.height = 0.85f;
    s.frame.zoom_rate = 0.5f;
    for (int i = 0; i < 90; i++) {
        double before = s.camera.view.eye.y;
        outing_step(&s);
        assert_near(s.camera.view.eye.y, before, 0.07);
        assert_near(s.camera.view.eye.z, 2 - 0.158, 0.01);
    }
    jib_mesh_destroy(s.mesh);
}

TEST(a_ceiling_lower_than_the_head_brings_the_eye_under_it) {
    for (int i = 0; i < 4; i++) {
        outing s;
        outing_start(&s, i % 2 ? jib_first_person_def() : rigid_def(),
                     (boxes){{{{2, i / 2 ? 1.2 : 1.5, -9}, {30, 5, 9}}}, 1});
        outing_run(&s, 3, 0, 3);
        assert_between(s.camera.view.eye.y, 0.9, i / 2 ? 1.2 : 1.5);
        outing_run(&s, -3, 0, 5);
        assert_near(s.camera.view.subject.y, s.camera.def.follow.height, 1e-3);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(a_pivot_on_the_floor_keeps_the_eye_above_it) {
    for (int mounted = 0; mounted < 2; mounted++) {
        jib_camera_def def = mounted ? jib_first_person_def() : jib_third_person_def();
        def.follow.height = 0;
        outing s;
        outing_start(&s, def, (boxes){{{{-99, -9, -99}, {99, 0, 99}}}, 1});
        for (int i = 0; i < 600; i++) {
            s.frame.look_rate = (jib_vec2){0.3f, sinf((float)i / 30)};
            outing_run(&s, 2, 0, TICK);
            assert_true(s.camera.view.eye.y > 0);
        }
        jib_mesh_destroy(s.mesh);
    }
}

TEST(a_side_on_view_keeps_its_distance_as_pillars_pass_in_front) {
    outing s;
    outing_start(&s, jib_side_on_def(), pole(0.8));
    outing_run(&s, 4, 0, 3);
    assert_true(s.least_distance > 13.5);
    jib_mesh_destroy(s.mesh);
}

TEST(in_a_pause_the_mouse_still_brings_the_arm_in_and_out) {
    outing s;
    outing_start(&s, rigid_def(), (boxes){{{{1, -9, -1}, {2, 9, 1}}}, 1});
    s.frame.dt = 0;
    s.frame.turn.x = JIB_DEGREE;
    for (int i = 0; i < 360; i++) outing_step(&s);
    assert_at_most(s.least_distance, 0.9);
    assert_near(s.distance, 4, 0.01);
    jib_mesh_destroy(s.mesh);
}

TEST(the_eye_stays_inside_a_fast_carriage) {
    boxes carriage = {{{{-2, 0, 3}, {2, 3, 3.1}}}, 1};
    jib_camera_def def = jib_third_person_def();
    jib_camera camera = camera_of(&def);
    for (int i = 0; i < 60; i++) {
        jib_pos at = {0, 0, -i * 20.0 / 30};
        jib_mesh *mesh = boxes_mesh_in(&carriage, NULL, at);
        jib_frame frame = {.dt = 1.0f / 30,
                           .aspect = WIDESCREEN,
                           .subject = {.position = at, .platform_velocity.z = -20},
                           .world = jib_mesh_world(mesh)};
        jib_view view = jib_camera_update(&camera, &frame);
        assert_near(view.eye.z - at.z, 3 - 0.158, 0.01);
        assert_int_equal(view.cut, i == 0);
        jib_mesh_destroy(mesh);
    }
}

TEST(a_shoulder_view_comes_to_rest_beside_a_pillar) {
    for (int place = 1; place < 20; place++) {
        boxes pillar = {{{{0.3, 0, place * 0.2}, {1, 4, place * 0.2 + 0.5}}}, 1};
        jib_mesh *mesh = boxes_mesh(&pillar);
        jib_camera_def def = jib_third_person_def();
        def.follow.shoulder = 0.6f;
        jib_camera camera = camera_of(&def);
        jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN, .world = jib_mesh_world(mesh)};
        jib_pos eye = hold_for(&camera, &frame, 6).eye;
        for (int i = 0; i < 60; i++)
            assert_near(distance_between(jib_camera_update(&camera, &frame).eye, eye), 0, 1e-3);
        jib_mesh_destroy(mesh);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_past_a_wall_end_draws_the_eye_in_without_a_jump_at_any_rate),
        cmocka_unit_test(rounding_a_corner_at_a_run_keeps_the_subject_in_sight_with_no_jump),
        cmocka_unit_test(backing_into_a_wall_shortens_the_arm_and_leaves_yaw_alone),
        cmocka_unit_test(no_rate_of_turn_leaves_the_eye_pinned_to_a_wall_far_off_the_arm),
        cmocka_unit_test(a_thin_pole_crosses_the_view_but_a_pillar_draws_the_eye_in),
        cmocka_unit_test(a_thin_wall_seen_end_on_is_not_taken_for_a_pole),
        cmocka_unit_test(a_thin_pole_is_not_left_hiding_a_subject_who_stops_behind_it),
        cmocka_unit_test(the_eye_never_enters_a_thin_pole_in_its_own_path),
        cmocka_unit_test(a_wall_narrows_either_shoulder_alike_and_costs_no_distance),
        cmocka_unit_test(there_is_no_tremble_in_a_corner_or_along_a_low_corridor),
        cmocka_unit_test(spinning_in_a_square_room_goes_in_and_out_once_a_wall),
        cmocka_unit_test(a_shifted_world_carries_on_as_if_it_had_not_moved),
        cmocka_unit_test(against_a_wall_a_crouch_still_eases_and_zooming_in_does_not_pump),
        cmocka_unit_test(a_ceiling_lower_than_the_head_brings_the_eye_under_it),
        cmocka_unit_test(a_pivot_on_the_floor_keeps_the_eye_above_it),
        cmocka_unit_test(a_side_on_view_keeps_its_distance_as_pillars_pass_in_front),
        cmocka_unit_test(in_a_pause_the_mouse_still_brings_the_arm_in_and_out),
        cmocka_unit_test(the_eye_stays_inside_a_fast_carriage),
        cmocka_unit_test(a_shoulder_view_comes_to_rest_beside_a_pillar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
