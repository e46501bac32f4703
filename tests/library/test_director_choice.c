/* Which camera a director puts on: by priority, trigger, cue or sight. */
#include "library/studio.h"

TEST(the_highest_priority_is_live_and_the_most_exact_rule_applies) {
    studio s;
    open_studio(&s, (jib_blend){0});
    for (int i = 0; i < 3; i++) stand_at(&s, i * 10, 0, 0);
    const jib_blend_rule rules[] = {{1, 2, {.duration = 2, .easing = JIB_EASE_NONE}},
                                    {JIB_ANY_ROLE, 2, {.duration = 9}}};
    s.cast.rules = rules;
    s.cast.rule_count = 2;
    assert_true(film(&s).cut);
    assert_false(film(&s).cut);

    choose(&s, 1);
    jib_view view = film(&s);
    assert_true(view.cut);
    assert_near(view.eye.x, 10, 0);
    choose(&s, 2);
    assert_near(film_for(&s, 0.5f).eye.x, 12.5, 1e-4);
    film_for(&s, 2);
    s.roles[2].off = true;
    assert_near(film(&s).eye.x, 0, 0);

    s.roles[0].off = s.roles[1].off = true;
    assert_int_equal(film(&s).status, JIB_NO_CAMERA);
    s.cast.role_count = 0;
    assert_near(film(&s).eye.x, 0, 0);
}

TEST(a_trigger_takes_over_and_does_not_flicker_at_its_edge) {
    studio s;
    open_studio(&s, (jib_blend){0});
    hire(&s, rigid_def());
    jib_volume room = {.centre = {10, 0, 0}, .half_size = {2, 2, 2}};
    *stand_at(&s, 50, 0, 0) = (jib_role){&s.cameras[1], .priority = 1, .trigger = &room};
    static const double path[][2] = {{7.9, 0}, {8.1, 1}, {7.9, 1}, {8.1, 1}, {7.6, 0}, {7.9, 0}};
    for (int i = 0; i < 6; i++) {
        s.frame.subject.position.x = path[i][0];
        assert_near(film(&s).eye.x, path[i][1] ? 50 : path[i][0], 1e-6);
    }
}

TEST(cues_play_on_time_at_any_rate_and_then_hand_back) {
    static const jib_cue cues[] = {{.role = 1, .duration = 0.52f},
                                   {2, 1.5f, {.duration = 1, .easing = JIB_EASE_NONE}}};
    for (int rate = 20; rate <= 240; rate += 220) {
        studio s;
        open_studio(&s, (jib_blend){0});
        for (int i = 0; i < 3; i++) stand_at(&s, i * 10, 0, 0);
        s.cast.cues = cues;
        s.cast.cue_count = 2;
        choose(&s, 0);
        s.frame.dt = 1.0f / (float)rate;
        film(&s);
        jib_director_play(&s.director);
        assert_near(film_for(&s, 0.5f).eye.x, 10, 0);
        assert_near(film_for(&s, 0.5f).eye.x, 14.8, 1e-3);
        assert_near(film_for(&s, 1).eye.x, 20, 0);
        assert_near(film_for(&s, 0.05f).eye.x, 0, 0);
        assert_false(s.director.playing);
    }
}

TEST(the_camera_that_sees_the_subject_is_picked_without_dithering) {
    boxes level = {{{{-0.1, 0, -3}, {0.1, 9, 30}}}, 1};
    jib_mesh *mesh = boxes_mesh(&level);
    studio s;
    open_studio(&s, (jib_blend){0});
    s.director.def.pick_by_sight = true;
    s.frame.world = jib_mesh_world(mesh);
    for (int side = -1; side <= 1; side += 2)
        stand(&s, jib_watch_def(), (jib_pos){side * 6, 2, 5}, (jib_pos){0, 0, 0});
    s.frame.subject.position = (jib_pos){2, 0, 0};
    assert_near(film(&s).eye.x, 6, 0);

    for (int i = 0; i < 600; i++) { /* Both see it, and it dances about between them. */
        s.frame.subject.position = (jib_pos){sin(i * 0.05), 0, -8};
        assert_near(film(&s).eye.x, 6, 0);
    }
    s.frame.subject.position = (jib_pos){-2, 0, 0};
    assert_near(film_for(&s, 0.2f).eye.x, 6, 0);
    assert_near(film_for(&s, 0.2f).eye.x, -6, 0);
    s.frame.subject.position = (jib_pos){2, 0, 0};
    assert_near(film_for(&s, 1).eye.x, -6, 0);
    assert_near(film_for(&s, 0.6f).eye.x, 6, 0);
    jib_mesh_destroy(mesh);
}

TEST(a_trigger_that_stands_on_the_floor_feels_feet_that_sink_into_it) {
    studio s;
    open_studio(&s, (jib_blend){0});
    hire(&s, rigid_def());
    jib_volume room = {.centre = {0, 1.5, 0}, .half_size = {2, 1.5f, 2}};
    *stand_at(&s, 50, 0, 0) = (jib_role){&s.cameras[1], .priority = 1, .trigger = &room};
    s.frame.subject.position.y = -3; /* The storey below. */
    assert_near(film(&s).eye.x, 0, 1e-6);
    s.frame.subject.position.y = -0.02;
    assert_near(film(&s).eye.x, 50, 0);
}

TEST(a_second_cue_for_a_rail_cuts_or_blends_back_to_its_start) {
    jib_rail_point points[] = {{.position = {0, 2, 5}}, {.position = {20, 2, 5}}};
    jib_rail rail;
    assert_true(jib_rail_init(&rail, points, 2, false, NULL));
    for (int i = 0; i < 4; i++) {
        const jib_cue cues[] = {{.duration = 1.01f}, {0, 9, {.duration = i & 2 ? 0.9f : 0}}};
        studio s;
        open_studio(&s, (jib_blend){0});
        hire(&s, jib_rail_def())->rail = &rail;
        s.cast.cues = cues;
        s.cast.cue_count = 2;
        jib_director_play(&s.director);
        s.frame.dt = 0;
        jib_view before = film(&s);
        int rate = i % 2 ? 20 : 240, cuts = 0;
        s.frame.dt = 1.0f / (float)rate;
        for (int frame = 0; frame < 2 * rate; frame++) {
            jib_view view = film(&s);
            cuts += view.cut;
            if (!view.cut) assert_at_most(distance_between(view.eye, before.eye) * rate, 5);
            before = view;
        }
        assert_int_equal(cuts, i & 2 ? 0 : 1);
        assert_near(before.eye.x, 3 * 0.99, 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_highest_priority_is_live_and_the_most_exact_rule_applies),
        cmocka_unit_test(a_trigger_takes_over_and_does_not_flicker_at_its_edge),
        cmocka_unit_test(cues_play_on_time_at_any_rate_and_then_hand_back),
        cmocka_unit_test(the_camera_that_sees_the_subject_is_picked_without_dithering),
        cmocka_unit_test(a_trigger_that_stands_on_the_floor_feels_feet_that_sink_into_it),
        cmocka_unit_test(a_second_cue_for_a_rail_cuts_or_blends_back_to_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
