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
    jib_camera_set_look(hire(s, jib_group_def())->camera, (jib_vec2){2, -0.5f});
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gated_input_is_dropped_and_never_released_later),
        cmocka_unit_test(a_camera_can_take_over_the_look_of_the_last),
        cmocka_unit_test(a_shift_or_a_teleport_carries_blends_and_impulses_in_flight),
        cmocka_unit_test(a_bad_frame_holds_a_blend_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
