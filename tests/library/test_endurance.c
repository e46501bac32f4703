/* A day of play. A camera is plain data of a fixed size, so what could grow is its error. */
#include "library/play.h"

enum {
    RATE = 10,
    LAP = 16 * RATE,
    LAPS = 24 * 3600 * RATE / LAP
};

/* Round a small planet and round the compass, zooming in and out, once a lap. */
static jib_frame lap_frame(int tick) {
    double angle = 2 * HALF_TURN * (tick % LAP) / LAP;
    jib_vec3 up = {0, (float)cos(angle), (float)-sin(angle)};
    return (jib_frame){.dt = 1.0f / RATE,
                       .aspect = WIDESCREEN,
                       .subject = {.position = pos_along((jib_pos){1e6, 0, 0}, up, 20), .up = up},
                       .turn.x = (tick % LAP < LAP / 2 ? 1.0f : -1.0f) / 8,
                       .zoom_rate = tick % LAP < LAP / 2 ? -0.05f : 0.05f};
}

TEST(the_last_lap_of_a_day_is_the_same_as_the_third) {
    int laps = 3 + soak(LAPS);
    jib_camera_def (*const presets[])(void) = {jib_third_person_def, jib_chase_def, jib_group_def};
    for (int i = 0; i < 3; i++) {
        jib_camera_def def = presets[i]();
        def.effects.hover_height = 0.1f;
        def.effects.hover_period = 4;
        jib_camera camera = camera_of(&def);
        jib_pos third[LAP];
        for (int tick = 0; tick < laps * LAP; tick++) {
            jib_frame frame = lap_frame(tick);
            jib_view view = jib_camera_update(&camera, &frame);
            if (tick / LAP == 2) third[tick % LAP] = view.eye;
            if (tick / LAP == laps - 1) assert_same_xyz(view.eye, third[tick % LAP], 0.005);
        }
        assert_sound(&camera.view);
    }
}

TEST(a_day_of_tumbling_leaves_the_basis_square_and_the_tremor_smooth) {
    jib_camera_def def = jib_fly_def();
    def.fly.six_axes = true;
    def.effects.noise_move = 0.1f;
    jib_camera camera = camera_of(&def);
    jib_frame frame = {.dt = 1, .aspect = 1, .look_rate = {0.3f, 0.7f}, .roll_rate = 0.5f};
    jib_view before = hold_for(&camera, &frame, 24 * 3600);
    for (int i = 0; i < 1000; i++) {
        jib_view view = jib_camera_update(&camera, &(jib_frame){.dt = 0.001f, .aspect = 1});
        assert_sound(&view);
        assert_between(distance_between(view.eye, before.eye), 1e-8, 1e-3);
        before = view;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_lap_of_a_day_is_the_same_as_the_third),
        cmocka_unit_test(a_day_of_tumbling_leaves_the_basis_square_and_the_tremor_smooth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
