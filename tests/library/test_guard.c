#include "library/play.h"

TEST(the_eye_never_crosses_a_wall_that_the_probe_starts_in) {
    boxes level = {{{{0.1, -9, -9}, {0.2, 9, 9}}}, 1};
    jib_mesh *mesh = boxes_mesh(&level);
    jib_camera_def def = rigid_def();
    def.lens.near_plane = 0.16f; /* Reaches 0.25 m. */
    def.collision.probe_limit = 1;
    jib_camera camera = camera_of(&def);
    jib_frame frame = {
        .dt = TICK, .aspect = WIDESCREEN, .turn.x = JIB_DEGREE, .world = jib_mesh_world(mesh)};
    for (int i = 0; i < 360; i++) {
        jib_view view = jib_camera_update(&camera, &frame);
        assert_at_most(view.eye.x, 0.1);
        assert_false(boxes_clip(&level, &view));
    }
    jib_mesh_destroy(mesh);
}

/* A host with one wall, at z = 2. */
static bool sweep_wall(const void *context, const jib_sweep *sweep, jib_hit *hit) {
    (void)context;
    float gap = (float)(2 - sweep->from.z) - sweep->radius;
    *hit = (jib_hit){.normal = {0, 0, -1}};
    if (gap < -sweep->radius * JIB_SKIN) {
        hit->depth = -gap;
        return true;
    }
    if (sweep->direction.z <= 0) return false;
    hit->distance = fmaxf(gap, 0) / sweep->direction.z;
    return hit->distance < sweep->distance;
}

TEST(the_margin_is_the_same_through_the_mesh_and_through_a_host) {
    boxes level = {{{{-9, -9, 2}, {9, 9, 3}}}, 1};
    jib_mesh *mesh = boxes_mesh(&level);
    jib_world worlds[] = {jib_mesh_world(mesh), {sweep_wall, NULL}};
    for (int i = 0; i < 2; i++) {
        jib_camera_def def = rigid_def();
        def.collision.margin = 0.3f;
        jib_camera camera = camera_of(&def);
        jib_view view = hold_for(
            &camera, &(jib_frame){.dt = TICK, .aspect = WIDESCREEN, .world = worlds[i]}, 3);
        assert_between(view.probe, 0.1545, 0.16); /* The near plane's corner is 0.1545 m away. */
        assert_near(2 - view.eye.z - view.probe, 0.3, 0.002);
    }
    jib_mesh_destroy(mesh);
}

TEST(a_wide_lens_passes_a_door_by_giving_up_near_plane) {
    boxes level = {{{{-9, 0, -0.2}, {-0.45, 9, 0.2}},
                    {{0.45, 0, -0.2}, {9, 9, 0.2}},
                    {{0.45, 0, 0}, {1, 9, 6}}},
                   3};
    jib_mesh *mesh = boxes_mesh(&level);
    for (int screens = 1; screens <= 2; screens++) {
        jib_camera_def def = rigid_def();
        def.lens.fov = 90 * JIB_DEGREE;
        def.lens.near_plane = 0.3f;
        jib_camera camera = camera_of(&def);
        jib_frame frame = {
            .dt = TICK, .aspect = WIDESCREEN * (float)screens, .world = jib_mesh_world(mesh)};
        float least_near = 1;
        for (int i = 0; i < 400; i++) {
            frame.subject.position.z = 5 - i * 0.05;
            jib_view view = jib_camera_update(&camera, &frame);
            assert_false(boxes_clip(&level, &view));
            assert_int_equal(view.cut, i == 0);
            assert_near(view.eye.z, frame.subject.position.z + 4, 0.01);
            least_near = fminf(least_near, view.lens.near_plane);
        }
        /* The corners reach 0.682 and 1.148 m, and the door leaves 0.45 m. */
        assert_near(least_near, 0.3 * 0.45 / (screens == 1 ? 0.682 : 1.148), 0.01);
        assert_near(camera.view.lens.near_plane, 0.3, 1e-6);
    }
    jib_mesh_destroy(mesh);
}

TEST(the_guard_works_alone_in_a_games_own_axes) {
    boxes level = {{{{-9, -9, -3}, {9, 9, -2}}}, 1};
    jib_conversion there = jib_conversion_between(&jib_axes_opengl, &jib_axes_unreal);
    jib_mesh *mesh = boxes_mesh_in(&level, &there, (jib_pos){0, 0, 0});
    jib_space space = jib_space_of(&jib_axes_unreal);
    jib_collision_settings def = jib_third_person_def().collision;
    jib_guard guard = {0};
    jib_view view = {0};
    for (int x = 0; x <= 240; x += 10) {
        jib_lens lens = {
            .fov = 60 * JIB_DEGREE, .aspect = WIDESCREEN, .near_plane = 10, .far_plane = 1e4f};
        jib_shot shot = jib_shot_from_pose(&space, (jib_pos){x, x, 0}, (jib_vec3){1, 0, 0},
                                           (jib_vec3){0, 0, 1}, lens);
        jib_sensor sensor = jib_sensor_for(&(jib_frame){.world = jib_mesh_world(mesh)}, &space);
        jib_guard_update(&guard, &def, &sensor, &shot);
        view = jib_shot_view(&shot, &space);
    }
    assert_xyz(view.eye, 200 - 15.45, 240, 0, 0.5);
    jib_mesh_destroy(mesh);
}

static bool sweep_nonsense(const void *context, const jib_sweep *sweep, jib_hit *hit) {
    (void)context;
    *hit = (jib_hit){.distance = NAN, .normal = sweep->direction};
    return true;
}

TEST(a_hit_that_makes_no_sense_is_reported_and_ignored) {
    jib_camera_def def = rigid_def();
    jib_camera camera = camera_of(&def);
    jib_view view =
        jib_camera_update(&camera, &(jib_frame){.aspect = 1, .world = {sweep_nonsense, NULL}});
    assert_int_equal(view.status, JIB_BAD_WORLD);
    assert_xyz(view.eye, 0, 1.55, 4, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eye_never_crosses_a_wall_that_the_probe_starts_in),
        cmocka_unit_test(the_margin_is_the_same_through_the_mesh_and_through_a_host),
        cmocka_unit_test(a_wide_lens_passes_a_door_by_giving_up_near_plane),
        cmocka_unit_test(the_guard_works_alone_in_a_games_own_axes),
        cmocka_unit_test(a_hit_that_makes_no_sense_is_reported_and_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
