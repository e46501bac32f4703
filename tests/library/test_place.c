/* Starting from a given pose, and doing without a subject, for every rig. */
#include "library/play.h"
#include "library/rigs.h"

static const jib_vec3 usual_up = {0, 0, 0};

/* Those that choose their own distance or height, or that shake, have no one pose to keep. */
static bool keeps_a_pose(const jib_camera_def *def) {
    return def->rig != JIB_RIG_GROUP && !def->lens.orthographic && def->effects.noise_move == 0;
}

static void assert_pose(const jib_view *view, jib_pos eye, jib_pos target) {
    double distance = distance_between(eye, target);
    assert_sound(view);
    assert_same_xyz(view->eye, eye, 1e-4);
    assert_same_xyz(pos_along(eye, view->forward, distance), target, 1e-4);
}

static void assert_kept(const jib_camera_def *def, jib_pos eye, jib_pos target) {
    jib_camera camera = camera_of(def);
    assert_true(jib_camera_place(&camera, eye, target, usual_up, NULL));
    assert_pose(&camera.view, eye, target);
    jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN, .subject.position = target};
    if (def->rig == JIB_RIG_RAIL) frame.subject.position.y -= def->follow.height;
    for (int i = 0; i < 60; i++) {
        jib_view view = jib_camera_update(&camera, &frame);
        assert_int_equal(view.cut, i == 0);
        assert_pose(&view, eye, target);
    }
}

TEST(a_placed_camera_keeps_its_pose_in_every_octant_and_at_the_poles) {
    for (size_t rig = 0; rig < rig_case_count; rig++) {
        jib_camera_def def = rig_cases[rig].def();
        if (!keeps_a_pose(&def)) continue;
        for (int i = 0; i < 8; i++)
            assert_kept(&def, (jib_pos){i & 1 ? 3 : -3, i & 2 ? 4 : -4, i & 4 ? 12 : -12},
                        (jib_pos){0, 0, 0});
        assert_kept(&def, (jib_pos){3, 12, -4}, (jib_pos){3, 0, -4});
        assert_kept(&def, (jib_pos){3, -12, -4}, (jib_pos){3, 0, -4});
    }
}

TEST(a_placed_orbit_circles_its_target_at_that_distance) {
    jib_camera_def def = jib_third_person_def();
    jib_camera camera = camera_of(&def);
    jib_camera_place(&camera, (jib_pos){3, 4, 12}, (jib_pos){0, 0, 0}, usual_up, NULL);
    jib_camera_update(&camera, &(jib_frame){.aspect = 1});
    jib_view view = jib_camera_update(&camera, &(jib_frame){.aspect = 1, .turn.x = JIB_PI});
    assert_pose(&view, (jib_pos){-3, 4, -12}, (jib_pos){0, 0, 0});
}

TEST(an_eye_on_its_target_is_sound_and_a_nan_is_refused) {
    for (size_t rig = 0; rig < rig_case_count; rig++) {
        jib_camera_def def = rig_cases[rig].def();
        jib_camera camera = camera_of(&def);
        jib_pos spot = {1, 2, 3};
        assert_false(jib_camera_place(&camera, (jib_pos){NAN, 0, 0}, spot, usual_up, NULL));
        assert_true(jib_camera_place(&camera, spot, spot, usual_up, NULL));
        jib_view view = hold_for(
            &camera, &(jib_frame){.dt = TICK, .aspect = 1, .subject.position = spot}, 0.1f);
        assert_sound(&view);
    }
}

TEST(without_its_subject_a_camera_holds_and_then_follows_the_next) {
    for (size_t rig = 0; rig < rig_case_count; rig++) {
        jib_camera_def def = rig_cases[rig].def();
        if (!jib_rig_needs_subject(&def, &(jib_frame){0}) || def.effects.noise_move > 0) continue;
        jib_camera camera = camera_of(&def);
        jib_frame frame = {.dt = TICK, .aspect = WIDESCREEN, .subject.position = {1, 0, 0}};
        jib_view before = hold_for(&camera, &frame, 1);
        frame.subject = (jib_subject){.position = {NAN, NAN, NAN}, .absent = true};
        jib_view held = hold_for(&camera, &frame, 1);
        assert_int_equal(held.status, JIB_OK);
        assert_same_xyz(held.eye, before.eye, 0);
        assert_same_xyz(held.forward, before.forward, 0);

        frame.subject = (jib_subject){.position = {1, 0, -30}};
        jib_view after = hold_for(&camera, &frame, 5);
        assert_xyz(after.subject, 1, def.follow.height, -30, 1e-5);
        assert_near(after.pivot.z, -30, 4.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_placed_camera_keeps_its_pose_in_every_octant_and_at_the_poles),
        cmocka_unit_test(a_placed_orbit_circles_its_target_at_that_distance),
        cmocka_unit_test(an_eye_on_its_target_is_sound_and_a_nan_is_refused),
        cmocka_unit_test(without_its_subject_a_camera_holds_and_then_follows_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
