#include "library/play.h"

static jib_camera watcher(jib_camera_def def, jib_pos eye) {
    jib_camera camera = camera_of(&def);
    jib_camera_place(&camera, eye, (jib_pos){0, 0, 0}, (jib_vec3){0, 0, 0}, NULL);
    return camera;
}

static jib_view watching(jib_camera *camera, jib_pos ship) {
    return jib_camera_update(
        camera, &(jib_frame){.dt = TICK, .aspect = WIDESCREEN, .subject.position = ship});
}

TEST(it_aims_at_where_the_subject_is_in_this_very_frame) {
    jib_camera camera = watcher(jib_watch_def(), (jib_pos){0, 0, 10});
    dice d = {1};
    for (int i = 0; i < 200; i++) {
        jib_pos ship = {dice_between(&d, -9, 9), dice_between(&d, -9, 9), 0};
        jib_view view = watching(&camera, ship);
        assert_xyz(view.eye, 0, 0, 10, 0);
        assert_xyz(on_screen(&view, ship), 0, 0, distance_between(view.eye, ship), 1e-4);
        assert_near(view.right.y, 0, 1e-6);
    }
}

TEST(keys_move_it_along_the_worlds_axes) {
    jib_camera camera = watcher(jib_watch_def(), (jib_pos){0, 0, 10});
    jib_frame frame = {
        .dt = TICK, .aspect = 1, .subject.position = {-20, 5, 0}, .move = {0.6f, 0, 0.8f}};
    assert_xyz(hold_for(&camera, &frame, 1).eye, 6, 0, 2, 1e-4);
}

TEST(a_subject_passing_underneath_causes_no_sudden_spin) {
    for (int miss = 0; miss < 20; miss++) {
        jib_camera camera = watcher(jib_watch_def(), (jib_pos){0, 12, 0});
        jib_view before = watching(&camera, (jib_pos){miss * miss * 0.01, 0, -15});
        for (int i = 1; i <= 600; i++) {
            jib_pos ship = {miss * miss * 0.01, 0, -15 + i * 0.05};
            jib_view view = watching(&camera, ship);
            assert_sound(&view);
            assert_xyz(on_screen(&view, ship), 0, 0, distance_between(view.eye, ship), 1e-4);
            assert_same_xyz(view.right, before.right, 10 * JIB_DEGREE);
            before = view;
        }
        assert_near(before.right.y, 0, 1e-5);
        assert_at_least(before.up.y, 0);
    }
}

TEST(indoors_it_stays_inside_the_walls_and_on_its_subject) {
    boxes hall = boxes_hall(5);
    jib_mesh *mesh = boxes_mesh(&hall);
    jib_camera camera = watcher(jib_watch_def(), (jib_pos){0, 1, 4});
    jib_frame frame = {
        .dt = TICK, .aspect = WIDESCREEN, .move = {0, 0.3f, -0.9f}, .world = jib_mesh_world(mesh)};
    jib_view view = hold_for(&camera, &frame, 3);
    assert_between(view.eye.z, 4, 8 - 0.15);
    assert_between(view.eye.y, 1, 3 - 0.15);
    assert_xyz(on_screen(&view, frame.subject.position), 0, 0,
               distance_between(view.eye, frame.subject.position), 1e-4);
    jib_mesh_destroy(mesh);
}

TEST(it_can_bob_up_and_down) {
    jib_camera_def def = jib_watch_def();
    def.effects.hover_height = 0.5f;
    def.effects.hover_period = 2;
    jib_camera camera = watcher(def, (jib_pos){0, 3, 10});
    for (int i = 1; i <= 120; i++) {
        jib_view view = watching(&camera, (jib_pos){0, 0, 0});
        assert_xyz(view.eye, 0, 3 + 0.5 * sin(i * HALF_TURN / 60), 10, 1e-4);
        assert_near(on_screen(&view, (jib_pos){0, 0, 0}).y, 0, 1e-4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_aims_at_where_the_subject_is_in_this_very_frame),
        cmocka_unit_test(keys_move_it_along_the_worlds_axes),
        cmocka_unit_test(a_subject_passing_underneath_causes_no_sudden_spin),
        cmocka_unit_test(indoors_it_stays_inside_the_walls_and_on_its_subject),
        cmocka_unit_test(it_can_bob_up_and_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
