/* A subject that stands on something that moves. */
#include "library/play.h"

/* One frame of a ride at `velocity` that began at the origin. `walls` go along if `aboard`. */
static jib_view ride(jib_camera *camera, const boxes *walls, bool aboard, jib_vec3 velocity,
                     int frame, double hop) {
    jib_pos deck = pos_along((jib_pos){0, 0, 0}, velocity, frame / 60.0);
    jib_mesh *mesh = boxes_mesh_in(walls, NULL, aboard ? deck : (jib_pos){0, 0, 0});
    jib_subject subject = {.position = {deck.x, deck.y + hop, deck.z},
                           .platform_velocity = velocity};
    jib_view view = jib_camera_update(camera, &(jib_frame){.dt = TICK,
                                                           .aspect = WIDESCREEN,
                                                           .subject = subject,
                                                           .world = jib_mesh_world(mesh)});
    jib_mesh_destroy(mesh);
    return view;
}

TEST(the_view_in_a_moving_cabin_is_the_one_in_a_cabin_at_rest) {
    boxes cabin = {{{{-2, 2.3, -2}, {2, 2.5, 2}}, {{-2, 0, 1.5}, {2, 2.3, 1.7}}}, 2};
    const jib_vec3 velocities[] = {{0, 3, 0}, {0, -3, 0}, {0, 0, 16}, {0, 0, -16}, {0, 0, -150}};
    jib_camera_def def = jib_third_person_def();
    for (size_t v = 0; v < sizeof velocities / sizeof velocities[0]; v++) {
        jib_camera moving = camera_of(&def), resting = camera_of(&def);
        for (int i = 0; i < 90; i++) {
            jib_pos eye = ride(&resting, &cabin, true, (jib_vec3){0, 0, 0}, i, 0).eye;
            assert_near(distance_between(ride(&moving, &cabin, true, velocities[v], i, 0).eye,
                                         pos_along(eye, velocities[v], i / 60.0)),
                        0, 1e-3);
        }
    }
}

TEST(an_open_deck_does_not_carry_the_eye_through_a_sign_that_it_passes_under) {
    boxes sign = {{{{-9, 2.2, -10.02}, {9, 6, -10}}}, 1};
    jib_camera_def def = jib_third_person_def();
    for (int speed = 4; speed <= 40; speed++) {
        jib_camera camera = camera_of(&def);
        jib_camera_set_look(&camera, (jib_vec2){speed % 2 ? JIB_PI : 0, -25 * JIB_DEGREE});
        for (int i = 0; i < 240; i++) {
            jib_pos before = camera.view.eye;
            jib_view view = ride(&camera, &sign, false, (jib_vec3){0, 0, (float)-speed}, i, 0);
            assert_true(view.cut || !boxes_block(&sign, before, view.eye));
        }
    }
}

TEST(a_jump_in_a_sinking_lift_does_not_heave_the_view) {
    boxes floor = {{{{-9, -1, -9}, {9, 0, 9}}}, 1};
    jib_camera_def def = jib_third_person_def();
    def.look.start_pitch = 0;
    jib_camera camera = camera_of(&def);
    for (int i = 0; i < 90; i++) {
        double t = i / 60.0;
        jib_view view =
            ride(&camera, &floor, true, (jib_vec3){0, -4, 0}, i, fmax(4.5 * t - 5 * t * t, 0));
        assert_near(view.eye.y, 1.55 - 4 * t, 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_in_a_moving_cabin_is_the_one_in_a_cabin_at_rest),
        cmocka_unit_test(an_open_deck_does_not_carry_the_eye_through_a_sign_that_it_passes_under),
        cmocka_unit_test(a_jump_in_a_sinking_lift_does_not_heave_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
