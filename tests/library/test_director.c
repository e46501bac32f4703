#include "library/play.h"

/* A director with up to four cameras. */
typedef struct studio {
    jib_director director;
    jib_camera cameras[4];
    jib_role roles[4];
    jib_cast cast;
    jib_frame frame;
} studio;

static void open_studio(studio *s, jib_blend blend) {
    *s = (studio){.cast.roles = s->roles, .frame = {.dt = TICK, .aspect = WIDESCREEN}};
    jib_director_def def = jib_default_director_def();
    def.blend = blend;
    assert_true(jib_director_init(&s->director, &def, NULL));
}

static jib_role *hire(studio *s, jib_camera_def def) {
    size_t i = s->cast.role_count++;
    s->cameras[i] = camera_of(&def);
    s->roles[i].camera = &s->cameras[i];
    return &s->roles[i];
}

static jib_role *stand(studio *s, jib_camera_def def, jib_pos eye, jib_pos target) {
    jib_role *role = hire(s, def);
    jib_camera_place(role->camera, eye, target, (jib_vec3){0, 0, 0}, NULL);
    return role;
}

static jib_role *fixed(studio *s, double x, double y, double z) {
    return stand(s, jib_fly_def(), (jib_pos){x, y, z}, (jib_pos){x, y, z - 1});
}

static jib_view step(studio *s) {
    jib_view view = jib_director_update(&s->director, &s->cast, &s->frame);
    assert_sound(&view);
    return view;
}

static jib_view run(studio *s, float seconds) {
    for (long i = lroundf(seconds / s->frame.dt); i > 0; i--) step(s);
    return s->director.view;
}

static void choose(studio *s, int role) {
    for (int i = 0; i < 4; i++) s->roles[i].priority = i == role;
}

TEST(the_highest_priority_is_live_and_the_most_exact_rule_applies) {
    studio s;
    open_studio(&s, (jib_blend){0});
    for (int i = 0; i < 3; i++) fixed(&s, i * 10, 0, 0);
    const jib_blend_rule rules[] = {{1, 2, {.duration = 2, .easing = JIB_EASE_NONE}},
                                    {JIB_ANY_ROLE, 2, {.duration = 9}}};
    s.cast.rules = rules;
    s.cast.rule_count = 2;
    assert_true(step(&s).cut);
    assert_false(step(&s).cut);

    choose(&s, 1);
    jib_view view = step(&s);
    assert_true(view.cut);
    assert_near(view.eye.x, 10, 0);
    choose(&s, 2);
    assert_near(run(&s, 0.5f).eye.x, 12.5, 1e-4);
    run(&s, 2);
    s.roles[2].off = true;
    assert_near(step(&s).eye.x, 0, 0);

    s.roles[0].off = s.roles[1].off = true;
    assert_int_equal(step(&s).status, JIB_NO_CAMERA);
    s.cast.role_count = 0;
    assert_near(step(&s).eye.x, 0, 0);
}

TEST(a_blend_ends_exactly_on_its_goal) {
    studio s;
    open_studio(&s, (jib_blend){.duration = 0.25f});
    jib_camera_def wide = jib_fly_def(), narrow = wide;
    wide.lens.fov = 70 * JIB_DEGREE;
    narrow.lens.fov = 20 * JIB_DEGREE;
    narrow.lens.near_plane = 0.5f;
    hire(&s, wide);
    hire(&s, narrow);
    step(&s);
    choose(&s, 1);
    s.frame.dt = 0.06f;
    for (int frame = 1; frame < 9; frame++) {
        jib_view view = step(&s);
        assert_false(view.cut);
        assert_int_equal(view.lens.fov == narrow.lens.fov && view.lens.near_plane == 0.5f,
                         frame >= 5);
    }
}

/* Switches at the given frames, and returns the eye's greatest acceleration. */
static double roughness(studio *s, const int *switch_frames, const int *roles, int switches) {
    jib_pos a = step(s).eye, b = a;
    double worst = 0;
    s->frame.dt = 0.001f;
    for (int frame = 0, next = 0; frame < 5000; frame++) {
        if (next < switches && frame == switch_frames[next]) choose(s, roles[next++]);
        jib_view view = step(s);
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
        fixed(&s, 0, 0, 0);
        fixed(&s, 10, 0, 0);
        fixed(&s, 0, 0, 10);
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
        open_studio(&s, (jib_blend){.duration = 1, .arc = true});
        fixed(&s, 9, 3, 0);
        hire(&s, jib_third_person_def());
        hire(&s, jib_strategy_def());
        step(&s);
        s.frame.dt = i ? 0.05f : 1.0f / 240;
        for (int role = 1; role <= 3; role++) {
            choose(&s, role % 3);
            eyes[i] = run(&s, 0.35f).eye;
        }
    }
    assert_same_xyz(eyes[0], eyes[1], 1e-3);
}

TEST(an_arc_of_half_a_turn_keeps_to_one_side_and_on_its_subject) {
    for (int phase = 0; phase < 8; phase++) {
        studio s;
        open_studio(&s, (jib_blend){.duration = 2, .arc = true});
        jib_camera_def def = rigid_def();
        def.zoom.distance = 5;
        hire(&s, def);
        jib_camera *swaying = hire(&s, def)->camera;
        jib_view before = step(&s);
        choose(&s, 1);
        double side = 0;
        for (int i = 0; i < 119; i++) {
            jib_camera_set_look(
                swaying, (jib_vec2){(180 + 3 * sinf((float)(phase + i * 0.2))) * JIB_DEGREE, 0});
            jib_view view = step(&s);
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
    for (int arc = 0; arc < 2; arc++) {
        studio s;
        open_studio(&s, (jib_blend){.duration = 1, .arc = arc});
        s.frame.subject.position = (jib_pos){3, 0, -4};
        stand(&s, jib_watch_def(), (jib_pos){9, 2, -4}, s.frame.subject.position);
        stand(&s, jib_watch_def(), (jib_pos){3, 12, -4}, s.frame.subject.position);
        jib_view before = step(&s);
        for (int i = 0; i < 140; i++) {
            choose(&s, i < 70);
            jib_view view = step(&s);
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
    double fov = step(&s).lens.fov;
    choose(&s, 1);
    for (int i = 0; i < 60; i++) {
        jib_view view = step(&s);
        assert_near(on_screen(&view, (jib_pos){0, 2.55, 0}).y, 1 / (4 * tan(30 * ONE_DEGREE)),
                    1e-4);
        assert_between(view.lens.fov, fov - 5 * JIB_DEGREE, fov);
        fov = view.lens.fov;
    }
    assert_near(fov, 0, 0);
}

TEST(gated_input_is_dropped_and_never_released_later) {
    studio touched, calm;
    studio *both[] = {&touched, &calm};
    for (int i = 0; i < 2; i++) {
        open_studio(both[i], (jib_blend){.duration = 1.5f, .gate_input = true});
        fixed(both[i], 9, 3, 0);
        hire(both[i], jib_third_person_def());
        step(both[i]);
        choose(both[i], 1);
    }
    for (int i = 0; i < 150; i++) {
        touched.frame.turn.x = i < 90 ? 200 * JIB_DEGREE * TICK : 0;
        assert_same_xyz(step(&touched).eye, step(&calm).eye, 0);
    }
    touched.frame.turn.x = JIB_PI / 2;
    assert_near(step(&touched).right.z, -1, 1e-6);
}

/* Returns how many cuts the blend from one side of a block to another took. */
static int cuts_round(box block) {
    boxes level = {{block}, 1};
    jib_mesh *mesh = boxes_mesh(&level);
    studio s;
    open_studio(&s, (jib_blend){.duration = 1});
    s.frame.world = jib_mesh_world(mesh);
    fixed(&s, -1, 1.7, 5);
    fixed(&s, 5, 1.7, -1);
    jib_view before = step(&s);
    choose(&s, 1);
    int cuts = 0;
    for (int i = 0; i < 61; i++) {
        jib_view view = step(&s);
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

TEST(a_trigger_takes_over_and_does_not_flicker_at_its_edge) {
    studio s;
    open_studio(&s, (jib_blend){0});
    hire(&s, rigid_def());
    jib_volume room = {.centre = {10, 0, 0}, .half_size = {2, 2, 2}};
    *fixed(&s, 50, 0, 0) = (jib_role){&s.cameras[1], .priority = 1, .trigger = &room};
    static const double path[][2] = {{7.9, 0}, {8.1, 1}, {7.9, 1}, {8.1, 1}, {7.6, 0}, {7.9, 0}};
    for (int i = 0; i < 6; i++) {
        s.frame.subject.position.x = path[i][0];
        assert_near(step(&s).eye.x, path[i][1] ? 50 : path[i][0], 1e-6);
    }
}

TEST(a_camera_can_take_over_the_look_of_the_last) {
    studio s;
    open_studio(&s, (jib_blend){0});
    jib_camera_set_look(hire(&s, rigid_def())->camera, (jib_vec2){2, -0.5f});
    hire(&s, jib_ride_def())->keep_look = true;
    s.frame.subject.orientation = turned(120, 0, 0);
    jib_view before = step(&s);
    choose(&s, 1);
    assert_same_xyz(step(&s).forward, before.forward, 1e-5);
}

TEST(cues_play_on_time_at_any_rate_and_then_hand_back) {
    static const jib_cue cues[] = {{.role = 1, .duration = 0.52f},
                                   {2, 1.5f, {.duration = 1, .easing = JIB_EASE_NONE}}};
    for (int rate = 20; rate <= 240; rate += 220) {
        studio s;
        open_studio(&s, (jib_blend){0});
        for (int i = 0; i < 3; i++) fixed(&s, i * 10, 0, 0);
        s.cast.cues = cues;
        s.cast.cue_count = 2;
        choose(&s, 0);
        s.frame.dt = 1.0f / (float)rate;
        step(&s);
        jib_director_play(&s.director);
        assert_near(run(&s, 0.5f).eye.x, 10, 0);
        assert_near(run(&s, 0.5f).eye.x, 14.8, 1e-3);
        assert_near(run(&s, 1).eye.x, 20, 0);
        assert_near(run(&s, 0.05f).eye.x, 0, 0);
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
    assert_near(step(&s).eye.x, 6, 0);

    for (int i = 0; i < 600; i++) { /* Both see it, and it dances about between them. */
        s.frame.subject.position = (jib_pos){sin(i * 0.05), 0, -8};
        assert_near(step(&s).eye.x, 6, 0);
    }
    s.frame.subject.position = (jib_pos){-2, 0, 0};
    assert_near(run(&s, 0.2f).eye.x, 6, 0);
    assert_near(run(&s, 0.2f).eye.x, -6, 0);
    s.frame.subject.position = (jib_pos){2, 0, 0};
    assert_near(run(&s, 1).eye.x, -6, 0);
    assert_near(run(&s, 0.6f).eye.x, 6, 0);
    jib_mesh_destroy(mesh);
}

static void start_a_shaken_blend(studio *s) {
    open_studio(s, (jib_blend){.duration = 1, .arc = true});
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
        step(s);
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
            jib_pos eye = step(&stayed).eye;
            jib_view view = step(&moved);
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
    jib_view held = step(&s);
    assert_int_equal(held.status, JIB_BAD_INPUT);
    assert_same_xyz(held.eye, before.eye, 1e-6);
}

TEST(an_arc_between_fixed_cameras_goes_round_what_they_look_at) {
    studio s;
    open_studio(&s, (jib_blend){.duration = 1, .arc = true});
    for (int side = -5; side <= 5; side += 10)
        stand(&s, jib_fly_def(), (jib_pos){0, 0, side}, (jib_pos){0, 0, 0});
    step(&s);
    choose(&s, 1);
    for (int i = 0; i < 60; i++)
        assert_near(distance_between(step(&s).eye, (jib_pos){0, 0, 0}), 5, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_highest_priority_is_live_and_the_most_exact_rule_applies),
        cmocka_unit_test(a_blend_ends_exactly_on_its_goal),
        cmocka_unit_test(interrupted_and_reversed_blends_keep_position_and_velocity),
        cmocka_unit_test(blends_do_not_depend_on_the_frame_rate),
        cmocka_unit_test(an_arc_of_half_a_turn_keeps_to_one_side_and_on_its_subject),
        cmocka_unit_test(a_blend_to_and_from_straight_down_never_spins_or_rolls),
        cmocka_unit_test(a_blend_to_orthographic_keeps_its_subject_the_same_size),
        cmocka_unit_test(gated_input_is_dropped_and_never_released_later),
        cmocka_unit_test(a_blend_goes_round_a_block_and_cuts_past_an_endless_wall),
        cmocka_unit_test(a_trigger_takes_over_and_does_not_flicker_at_its_edge),
        cmocka_unit_test(a_camera_can_take_over_the_look_of_the_last),
        cmocka_unit_test(cues_play_on_time_at_any_rate_and_then_hand_back),
        cmocka_unit_test(the_camera_that_sees_the_subject_is_picked_without_dithering),
        cmocka_unit_test(a_shift_or_a_teleport_carries_blends_and_impulses_in_flight),
        cmocka_unit_test(a_bad_frame_holds_a_blend_where_it_is),
        cmocka_unit_test(an_arc_between_fixed_cameras_goes_round_what_they_look_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
