/* What a player feels of avoidance. The camera starts behind a subject at the origin, along +Z. */
#include "library/play.h"

/* A camera in a level of boxes, with a record of how it behaved. */
typedef struct scene {
    boxes level;
    jib_mesh *mesh;
    jib_camera camera;
    jib_frame frame;
    jib_vec3 offset; /* Of the eye from the head: right, up and back. */
    double distance, least_distance, fastest, hidden, longest_hidden;
    int frames, cuts;
} scene;

static float along(jib_pos from, jib_pos to, jib_vec3 axis) {
    return (float)((to.x - from.x) * axis.x + (to.y - from.y) * axis.y + (to.z - from.z) * axis.z);
}

static void step(scene *s) {
    jib_pos before = s->camera.view.eye;
    jib_view v = jib_camera_update(&s->camera, &s->frame);
    jib_vec3 offset = {along(v.subject, v.eye, v.right), along(v.subject, v.eye, v.up),
                       -along(v.subject, v.eye, v.forward)};
    assert_false(boxes_clip(&s->level, &v));
    if (s->frames++) {
        assert_true(v.cut || !boxes_block(&s->level, before, v.eye));
        double moved = distance_between((jib_pos){offset.x, offset.y, offset.z},
                                        (jib_pos){s->offset.x, s->offset.y, s->offset.z});
        s->fastest = fmax(s->fastest, moved / s->frame.dt);
        s->cuts += v.cut;
    }
    s->offset = offset;
    s->distance = distance_between(v.eye, v.subject);
    s->least_distance = fmin(s->least_distance, s->distance);
    s->hidden = boxes_block(&s->level, v.eye, v.subject) ? s->hidden + s->frame.dt : 0;
    s->longest_hidden = fmax(s->longest_hidden, s->hidden);
}

static void start(scene *s, jib_camera_def def, boxes level) {
    *s = (scene){.level = level,
                 .mesh = boxes_mesh(&level),
                 .camera = camera_of(&def),
                 .least_distance = INFINITY};
    s->frame = (jib_frame){.dt = TICK, .aspect = WIDESCREEN, .world = jib_mesh_world(s->mesh)};
    step(s);
}

static void run(scene *s, double x_speed, double z_speed, float seconds) {
    for (long i = lroundf(seconds / s->frame.dt); i > 0; i--) {
        s->frame.subject.position.x += x_speed * s->frame.dt;
        s->frame.subject.position.z += z_speed * s->frame.dt;
        step(s);
    }
}

TEST(running_past_a_wall_end_draws_the_eye_in_without_a_jump_at_any_rate) {
    for (int rate = 30; rate <= 240; rate *= 2) {
        scene s;
        start(&s, rigid_def(), (boxes){{{{3, 0, 1.5}, {30, 3, 2}}}, 1});
        s.frame.dt = 1.0f / (float)rate;
        run(&s, 5, 0, 2);
        assert_near(s.distance, 1.5 - 0.158, 0.01);
        assert_at_most(s.fastest, 15);
        assert_at_most(s.longest_hidden, 0.05);
        assert_int_equal(s.cuts, 0);

        run(&s, -5, 0, 3);
        assert_near(s.distance, 4, 0.05);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(backing_into_a_wall_shortens_the_arm_and_leaves_yaw_alone) {
    scene s;
    start(&s, rigid_def(), (boxes){{{{-9, 0, 5}, {9, 3, 6}}}, 1});
    jib_camera_set_look(&s.camera, (jib_vec2){0.3f, 0});
    for (int i = 0; i < 138; i++) {
        run(&s, 0, 2, TICK);
        assert_xyz(s.camera.view.forward, -sin(0.3), 0, -cos(0.3), 1e-6);
        assert_near(s.offset.x, 0, 1e-3);
    }
    assert_between(s.distance, 0.15, (0.4 - 0.1545) / cos(0.3));
    assert_near(s.camera.view.subject_fade, 1, 0);
    run(&s, 0, -2, 2);
    assert_near(s.camera.view.subject_fade, 0, 0);
    jib_mesh_destroy(s.mesh);
}

TEST(no_rate_of_turn_leaves_the_eye_pinned_to_a_wall_far_off_the_arm) {
    for (int degrees = 150; degrees <= 300; degrees++) {
        scene s;
        start(&s, rigid_def(), (boxes){{{{0.2, -9, 1}, {1.2, 3, 3.5}}}, 1});
        jib_camera_set_look(&s.camera, (jib_vec2){0, -20 * JIB_DEGREE});
        run(&s, 0, 0, 0.1f);
        s.frame.turn.x = (float)degrees * JIB_DEGREE * TICK;
        for (int i = 0; i < 90 * 60 / degrees; i++) {
            run(&s, 0, -2, TICK);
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
        scene s;
        start(&s, rigid_def(), pole(0.08));
        run(&s, speed, 0, 3);
        assert_near(s.least_distance, 4, 1e-3);
        assert_at_most(s.fastest, 0.1);
        jib_mesh_destroy(s.mesh);

        start(&s, rigid_def(), pole(0.8));
        run(&s, speed, 0, 3);
        assert_at_most(s.least_distance, 2);
        assert_at_most(s.longest_hidden, 0.05);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(a_thin_wall_seen_end_on_is_not_taken_for_a_pole) {
    scene s;
    start(&s, rigid_def(), (boxes){{{{3, 0, 2.5}, {3.05, 3, 9}}}, 1});
    run(&s, 4, 0, 3);
    assert_int_equal(s.cuts, 0);
    assert_at_most(s.fastest, 15);
    assert_near(s.distance, 4, 0.05);
    jib_mesh_destroy(s.mesh);
}

TEST(a_thin_pole_is_not_left_hiding_a_subject_who_stops_behind_it) {
    scene s;
    start(&s, rigid_def(), pole(0.08));
    run(&s, 3.04, 0, 1);
    run(&s, 0, 0, 1);
    assert_at_most(s.longest_hidden, 0.1001);
    assert_int_equal(s.cuts, 0);
    jib_mesh_destroy(s.mesh);
}

TEST(the_eye_never_enters_a_thin_pole_in_its_own_path) {
    for (int i = 0; i < 40; i++) {
        double z = 3.4 + i * 0.02;
        scene s;
        start(&s, rigid_def(), (boxes){{{{3, 0, z}, {3.05, 3, z + 0.05}}}, 1});
        run(&s, 4, 0, 3);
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
        scene s;
        start(&s, def, (boxes){{{{side * 0.9 - 0.5, 0, -9}, {side * 0.9 + 0.5, 3, 9}}}, 1});
        run(&s, 0, 0, 4);
        offsets[i] = s.offset;
        assert_between(s.offset.x * side, 0.05, 0.4 - 0.1545);
        assert_near(s.offset.z, 4, 0.01);

        def.follow.shoulder *= -1;
        jib_camera_set_def(&s.camera, &def, NULL);
        s.fastest = 0;
        run(&s, 0, 0, 4);
        assert_xyz(s.offset, -0.6 * side, 0, 4, 0.01);
        assert_at_most(s.fastest, 5);
        jib_mesh_destroy(s.mesh);
    }
    assert_xyz(offsets[0], -offsets[1].x, offsets[1].y, offsets[1].z, 1e-3);
}

/* How often the eye changes between coming in and going out, by over 0.2 mm a frame. */
static int reversals(scene *s, double z_speed, float seconds) {
    int count = 0;
    double heading = 0;
    for (long i = lroundf(seconds / TICK); i > 0; i--) {
        double before = s->distance;
        run(s, 0, z_speed, TICK);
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
        scene s;
        start(&s, def, low_corridor);
        jib_camera_set_look(&s.camera,
                            (jib_vec2){dice_between(&d, -3, 3), dice_between(&d, -0.9f, 0.2f)});
        run(&s, 0, 0, 3);
        assert_int_equal(reversals(&s, 0, 2), 0);
        run(&s, 0, -4, 4);
        assert_int_equal(reversals(&s, -4, 3), 0);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(spinning_in_a_square_room_goes_in_and_out_once_a_wall) {
    scene s;
    start(&s, rigid_def(),
          (boxes){{{{-3, 0, -3}, {-2, 3, 3}},
                   {{2, 0, -3}, {3, 3, 3}},
                   {{-3, 0, -3}, {3, 3, -2}},
                   {{-3, 0, 2}, {3, 3, 3}}},
                  4});
    s.frame.look_rate.x = 1;
    run(&s, 0, 0, 2);
    assert_in_range(reversals(&s, 0, 2), 7, 8);
    assert_at_most(s.fastest, 5);
    jib_mesh_destroy(s.mesh);
}

/* A host that counts its sweeps, and puts the mesh on `layers` without saying so in its hits. */
typedef struct host {
    const jib_mesh *mesh;
    uint32_t layers;
    int *sweeps;
} host;

static bool host_sweep(const void *context, const jib_sweep *sweep, jib_hit *hit) {
    const host *h = context;
    ++*h->sweeps;
    jib_sweep solid = *sweep;
    solid.layers = JIB_LAYER_SOLID;
    bool found = (sweep->layers & h->layers) && jib_mesh_sweep(h->mesh, &solid, hit);
    hit->layers = 0;
    return found;
}

TEST(glass_stops_the_eye_but_not_the_sight_and_foliage_stops_neither) {
    for (int glass = 0; glass < 2; glass++) {
        scene s;
        int sweeps = 0;
        start(&s, rigid_def(), (boxes){{{{3, 0, 1}, {9, 3, 1.1}}}, 1});
        host h = {s.mesh, glass ? JIB_LAYER_SEE_THROUGH : JIB_LAYER_FOLIAGE, &sweeps};
        s.frame.world = (jib_world){host_sweep, &h};
        run(&s, 3, 0, 2);
        assert_near(s.least_distance, 4, 1e-4);

        s.frame.subject.position.x = 6;
        for (int i = 0; i < 90; i++) {
            s.frame.subject.position.z -= 2 * TICK;
            jib_camera_update(&s.camera, &s.frame);
        }
        assert_near(s.camera.view.eye.z, glass ? 1.1 + 0.158 : 1, 0.01);
        jib_view left_behind = s.camera.view;
        s.frame.subject.position.z -= 3;
        assert_at_most(hold_for(&s.camera, &s.frame, 1).eye.z, left_behind.eye.z - 2);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(rough_play_through_a_host_keeps_sight_and_the_sweep_limit) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        jib_camera_def def = jib_third_person_def();
        def.follow.shoulder = (float)(seed % 2) * 0.6f;
        def.lens.fov = (seed % 3 ? 60.0f : 110.0f) * JIB_DEGREE;
        def.collision.margin = (float)(seed % 4) * 0.15f;
        /* With any shake, the guard does its own sweeps. */
        def.effects.noise_move = seed % 6 == 5 ? 1e-5f : 0;
        scene s;
        start(&s, def, boxes_hall(seed));
        player p = player_start(seed);
        int sweeps = 0;
        host h = {s.mesh, JIB_LAYER_SOLID, &sweeps};
        for (int i = 0; i < 5000; i++) {
            s.frame = player_step(&p, dice_between(&p.dice, 0.008f, 0.04f));
            s.frame.subject.position.y = fmax(sin(i * 0.1), 0) * 0.2;
            s.frame.world = (jib_world){host_sweep, &h};
            sweeps = 0;
            step(&s);
            assert_in_range(sweeps, 1, 12);
            jib_vec2 look = jib_camera_get_look(&s.camera);
            assert_near(s.camera.view.right.x, cosf(look.x), 1e-5);
            assert_near(s.camera.view.forward.y, sinf(look.y), 1e-5);
        }
        assert_at_most(s.longest_hidden, 0.1001);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(a_shifted_world_carries_on_as_if_it_had_not_moved) {
    scene s;
    start(&s, jib_third_person_def(), pole(0.8));
    run(&s, 4, 0, 0.65f);
    assert_at_most(s.distance, 3.9);

    jib_camera shifted = s.camera;
    jib_camera_shift(&shifted, (jib_pos){1000, 0, 0});
    jib_mesh *moved = boxes_mesh_in(&s.level, NULL, (jib_pos){1000, 0, 0});
    for (int i = 0; i < 60; i++) {
        run(&s, 4, 0, TICK);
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
    scene s;
    start(&s, def, wall_behind);
    s.frame.subject.height = 0.85f;
    s.frame.zoom_rate = 0.5f;
    for (int i = 0; i < 90; i++) {
        double before = s.camera.view.eye.y;
        step(&s);
        assert_near(s.camera.view.eye.y, before, 0.07);
        assert_near(s.camera.view.eye.z, 2 - 0.158, 0.01);
    }
    jib_mesh_destroy(s.mesh);
}

TEST(a_ceiling_lower_than_the_head_brings_the_eye_under_it) {
    for (int i = 0; i < 4; i++) {
        scene s;
        start(&s, i % 2 ? jib_first_person_def() : rigid_def(),
              (boxes){{{{2, i / 2 ? 1.2 : 1.5, -9}, {30, 5, 9}}}, 1});
        run(&s, 3, 0, 3);
        assert_between(s.camera.view.eye.y, 0.9, i / 2 ? 1.2 : 1.5);
        run(&s, -3, 0, 5);
        assert_near(s.camera.view.subject.y, s.camera.def.follow.height, 1e-3);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(in_a_pause_the_mouse_still_brings_the_arm_in_and_out) {
    scene s;
    start(&s, rigid_def(), (boxes){{{{1, -9, -1}, {2, 9, 1}}}, 1});
    s.frame.dt = 0;
    s.frame.turn.x = JIB_DEGREE;
    for (int i = 0; i < 360; i++) step(&s);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_past_a_wall_end_draws_the_eye_in_without_a_jump_at_any_rate),
        cmocka_unit_test(backing_into_a_wall_shortens_the_arm_and_leaves_yaw_alone),
        cmocka_unit_test(no_rate_of_turn_leaves_the_eye_pinned_to_a_wall_far_off_the_arm),
        cmocka_unit_test(a_thin_pole_crosses_the_view_but_a_pillar_draws_the_eye_in),
        cmocka_unit_test(a_thin_wall_seen_end_on_is_not_taken_for_a_pole),
        cmocka_unit_test(a_thin_pole_is_not_left_hiding_a_subject_who_stops_behind_it),
        cmocka_unit_test(the_eye_never_enters_a_thin_pole_in_its_own_path),
        cmocka_unit_test(a_wall_narrows_either_shoulder_alike_and_costs_no_distance),
        cmocka_unit_test(there_is_no_tremble_in_a_corner_or_along_a_low_corridor),
        cmocka_unit_test(spinning_in_a_square_room_goes_in_and_out_once_a_wall),
        cmocka_unit_test(glass_stops_the_eye_but_not_the_sight_and_foliage_stops_neither),
        cmocka_unit_test(rough_play_through_a_host_keeps_sight_and_the_sweep_limit),
        cmocka_unit_test(a_shifted_world_carries_on_as_if_it_had_not_moved),
        cmocka_unit_test(against_a_wall_a_crouch_still_eases_and_zooming_in_does_not_pump),
        cmocka_unit_test(a_ceiling_lower_than_the_head_brings_the_eye_under_it),
        cmocka_unit_test(in_a_pause_the_mouse_still_brings_the_arm_in_and_out),
        cmocka_unit_test(the_eye_stays_inside_a_fast_carriage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
