/* What a director hands on to its cameras: controls, subjects, moves and bad frames. */
#include "library/studio.h"

TEST(gated_input_is_dropped_and_never_released_later) {
    studio touched, calm;
    studio *both[] = {&touched, &calm};
    for (int i = 0; i < 2; i++) {
        open_studio(both[i], (jib_blend){.duration = 1.5f, .gate_input = true});
        stand_at(both[i], 9, 3, 0);
        hire(both[i], jib_third_person_def());
        film(both[i]);
        choose(both[i], 1);
    }
    for (int i = 0; i < 150; i++) {
        touched.frame.turn.x = i < 90 ? 200 * JIB_DEGREE * TICK : 0;
        assert_same_xyz(film(&touched).eye, film(&calm).eye, 0);
    }
    touched.frame.turn.x = JIB_PI / 2;
    assert_near(film(&touched).right.z, -1, 1e-6);
}

TEST(a_camera_can_take_over_the_look_of_the_last) {
    studio s;
    open_studio(&s, (jib_blend){0});
    jib_camera_set_look(hire(&s, rigid_def())->camera, (jib_vec2){2, -0.5f});
    hire(&s, jib_ride_def())->keep_look = true;
    s.frame.subject.orientation = turned(120, 0, 0);
    jib_view before = film(&s);
    choose(&s, 1);
    assert_same_xyz(film(&s).forward, before.forward, 1e-5);
}

static void start_a_shaken_blend(studio *s) {
    open_studio(s, (jib_blend){.duration = 1, .path = JIB_PATH_ARC});
    hire(s, jib_third_person_def());
    jib_camera_def group = jib_group_def();
    group.group.subject_weight = 1;
    jib_camera_set_look(hire(s, group)->camera, (jib_vec2){2, -0.5f});
    for (int i = 0; i < 40; i++) {
        if (i == 20) choose(s, 1);
        if (i == 30)
            jib_director_shake(
                &s->director,
                &(jib_impulse){.duration = 1, .move = 0.3f, .source = {5, 0, 0}, .range = 20},
                NULL);
        s->frame.subject.position.x += 0.1;
        film(s);
    }
}

TEST(a_shift_or_a_teleport_carries_blends_and_impulses_in_flight) {
    for (int teleport = 0; teleport < 2; teleport++) {
        studio stayed, moved;
        start_a_shaken_blend(&stayed);
        start_a_shaken_blend(&moved);
        jib_pos offset = {1000, 0, 0};
        moved.frame.subject.position.x += 1000;
        if (teleport)
            jib_director_teleport(&moved.director, &moved.cast, offset, 0);
        else
            jib_director_shift(&moved.director, &moved.cast, offset);
        for (int i = 0; i < 60; i++) {
            jib_pos eye = film(&stayed).eye;
            jib_view view = film(&moved);
            assert_xyz(view.eye, eye.x + 1000, eye.y, eye.z, 1e-4);
            assert_int_equal(view.cut, teleport && i == 0);
        }
    }
}

TEST(a_bad_frame_holds_a_blend_where_it_is) {
    studio s;
    start_a_shaken_blend(&s);
    jib_view before = s.director.view;
    s.frame.look.x = NAN;
    choose(&s, 0);
    jib_view held = film(&s);
    assert_int_equal(held.status, JIB_BAD_INPUT);
    assert_same_xyz(held.eye, before.eye, 1e-6);
}

TEST(a_fixed_camera_is_moved_by_neither_the_controls_nor_the_subject) {
    studio s;
    open_studio(&s, (jib_blend){0});
    stand_at(&s, 5, 3, 5)->no_controls = true;
    s.frame.look.x = s.frame.turn.y = s.frame.move.z = s.frame.aim = 1;
    s.frame.subject = (jib_subject){.up = {1, 1, 0}, .platform_spin = {0, 1, 0}};
    jib_view view = film_for(&s, 1);
    assert_xyz(view.eye, 5, 3, 5, 0);
    assert_xyz(view.forward, 0, 0, -1, 1e-6);
    assert_xyz(view.up, 0, 1, 0, 1e-6);
    assert_near(view.lens.fov, 60 * ONE_DEGREE, 1e-6);
}

TEST(a_camera_that_goes_live_has_the_controls_from_its_first_frame_and_only_once) {
    for (int i = 0; i < 4; i++) {
        studio s;
        open_studio(&s, (jib_blend){0});
        hire(&s, jib_third_person_def());
        hire(&s, jib_first_person_def())->keep_look = i & 2;
        s.frame.aim = 1;
        film(&s);
        choose(&s, 1);
        s.frame.dt = i % 2 ? 0.05f : 1.0f / 240;
        s.frame.turn.x = JIB_PI / 2 * s.frame.dt;
        assert_near(film(&s).lens.fov, 35 * ONE_DEGREE, 1e-6);
        assert_xyz(film_for(&s, 1 - s.frame.dt).move_forward, -1, 0, 0, 1e-5);
    }
}

TEST(a_camera_that_wakes_behind_a_fast_subject_is_as_one_that_never_slept) {
    studio s;
    open_studio(&s, (jib_blend){0});
    stand_at(&s, 0, 0, 0);
    jib_camera awake = *hire(&s, jib_chase_def())->camera;
    for (int i = 0; i < 260; i++) {
        if (i == 240) choose(&s, 1);
        s.frame.subject.position.z -= 40 * TICK;
        jib_view view = film(&s), wanted = jib_camera_update(&awake, &s.frame);
        if (i < 240) continue;
        assert_same_xyz(view.eye, wanted.eye, 1e-3);
        assert_near(view.lens.fov, 75 * ONE_DEGREE, 1e-3);
    }
}

TEST(a_blend_enters_and_leaves_the_collider_of_a_role_s_own_subject) {
    boxes body = {{{{-1, 0, -2}, {1, 2, 2}}}, 1};
    jib_mesh *mesh = boxes_mesh(&body);
    jib_placed_mesh car = jib_placed_mesh_of(mesh);
    const jib_subject driver = {.id = car.id = 7};
    const jib_placed_set set = {&car, 1};
    studio s;
    open_studio(&s, (jib_blend){.duration = 0.5f});
    s.frame.world = jib_placed_world(&set);
    s.frame.subject = (jib_subject){.position = {3, 0, 0}, .id = 1};
    hire(&s, jib_third_person_def());
    hire(&s, jib_ride_def())->subject = &driver;
    film(&s);
    for (int i = 0; i < 120; i++) {
        choose(&s, i < 60);
        jib_view view = film(&s);
        assert_false(view.cut);
        if (i == 59) assert_int_equal(view.subject_id, 7);
    }
    assert_int_equal(s.director.view.subject_id, 1);
    jib_mesh_destroy(mesh);
}

TEST(a_blend_in_a_fast_carriage_is_as_in_one_that_stands) {
    boxes walls = {{{{-1.5, -0.1, 3}, {1.5, 4, 3.1}}}, 1};
    jib_mesh *mesh = boxes_mesh(&walls);
    jib_placed_mesh carriages[2] = {jib_placed_mesh_of(mesh), jib_placed_mesh_of(mesh)};
    const jib_placed_set sets[2] = {{&carriages[0], 1}, {&carriages[1], 1}};
    studio both[2];
    for (int i = 0; i < 2; i++) {
        open_studio(&both[i], (jib_blend){.duration = 1});
        hire(&both[i], jib_third_person_def());
        hire(&both[i], jib_first_person_def());
        both[i].frame.world = jib_placed_world(&sets[i]);
    }
    both[1].frame.subject.platform_velocity.z = -30;
    for (int frame = 0; frame < 240; frame++) {
        double along = carriages[1].position.z = both[1].frame.subject.position.z -= 30 * TICK;
        for (int i = 0; i < 2; i++) choose(&both[i], frame > 30 && frame < 120);
        jib_view standing = film(&both[0]), moving = film(&both[1]);
        assert_int_equal(moving.cut, frame == 0);
        assert_xyz(moving.eye, standing.eye.x, standing.eye.y, standing.eye.z + along, 0.02);
    }
    jib_mesh_destroy(mesh);
}

TEST(an_open_deck_does_not_carry_the_guard_through_a_sign) {
    boxes sign = {{{{-9, 2.2, -10.02}, {9, 6, -10}}}, 1};
    jib_mesh *mesh = boxes_mesh(&sign);
    for (int speed = 10; speed <= 40; speed++) {
        studio s;
        open_studio(&s, (jib_blend){.duration = 1});
        hire(&s, jib_third_person_def());
        s.frame.world = jib_mesh_world(mesh);
        s.frame.subject.platform_velocity.z = (float)-speed;
        for (jib_view view = film(&s); view.eye.z > -20;) {
            jib_pos before = view.eye;
            s.frame.subject.position.z -= speed / 60.0;
            view = film(&s);
            assert_true(view.cut || !boxes_block(&sign, before, view.eye));
        }
    }
    jib_mesh_destroy(mesh);
}

TEST(a_camera_that_leaves_the_cast_coasts_on_under_the_blend) {
    jib_rail_point points[] = {{.position = {0, 2, 5}}, {.position = {20, 2, 5}}};
    jib_rail rail;
    assert_true(jib_rail_init(&rail, points, 2, false, NULL));
    studio s;
    open_studio(&s, (jib_blend){.duration = 2});
    hire(&s, jib_rail_def())->rail = &rail;
    stand_at(&s, 3, 2, 5);
    double before = film_for(&s, 1).eye.x;
    s.roles[0].camera = NULL;
    assert_near((film(&s).eye.x - before) / TICK, 3, 0.1);
}

TEST(getting_into_a_car_is_not_taken_for_speed) {
    studio s;
    open_studio(&s, (jib_blend){0});
    hire(&s, jib_third_person_def());
    hire(&s, jib_chase_def());
    film_for(&s, 1);
    choose(&s, 1);
    s.frame.subject.position.x = 3;
    assert_near(film(&s).eye.x, 3, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gated_input_is_dropped_and_never_released_later),
        cmocka_unit_test(a_camera_can_take_over_the_look_of_the_last),
        cmocka_unit_test(a_shift_or_a_teleport_carries_blends_and_impulses_in_flight),
        cmocka_unit_test(a_bad_frame_holds_a_blend_where_it_is),
        cmocka_unit_test(a_fixed_camera_is_moved_by_neither_the_controls_nor_the_subject),
        cmocka_unit_test(
            a_camera_that_goes_live_has_the_controls_from_its_first_frame_and_only_once),
        cmocka_unit_test(a_camera_that_wakes_behind_a_fast_subject_is_as_one_that_never_slept),
        cmocka_unit_test(a_blend_enters_and_leaves_the_collider_of_a_role_s_own_subject),
        cmocka_unit_test(a_blend_in_a_fast_carriage_is_as_in_one_that_stands),
        cmocka_unit_test(an_open_deck_does_not_carry_the_guard_through_a_sign),
        cmocka_unit_test(a_camera_that_leaves_the_cast_coasts_on_under_the_blend),
        cmocka_unit_test(getting_into_a_car_is_not_taken_for_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
