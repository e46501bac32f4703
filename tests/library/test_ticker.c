/* Fixed-step subjects, and a stick held across a cut. */
#include "library/play.h"

/* Draws frame `frame` of a game that ticks at `tick_rate` and draws at `frame_rate`. */
static jib_subject drawn(jib_ticker *ticker, int *ticks, int frame, int tick_rate, int frame_rate,
                         jib_subject (*at_tick)(int)) {
    for (; *ticks * frame_rate <= frame * tick_rate; ++*ticks) {
        jib_subject subject = at_tick(*ticks);
        jib_ticker_push(ticker, &subject);
    }
    return jib_ticker_sample(ticker, (float)(frame * tick_rate % frame_rate) / (float)frame_rate);
}

static jib_subject running(int tick) {
    return (jib_subject){.position.x = tick * 6.0 / 50, .orientation = turned(tick * 7.2, 0, 0)};
}

TEST(a_ticking_subject_moves_evenly_and_look_shows_at_once) {
    jib_camera_def def = jib_third_person_def();
    jib_camera camera = camera_of(&def);
    jib_ticker ticker = {0};
    assert_true(jib_ticker_sample(&ticker, 0).absent);
    for (int frame = 0, ticks = 0; frame < 300; frame++) {
        jib_subject subject = drawn(&ticker, &ticks, frame, 50, 144, running);
        double before = camera.view.pivot.x;
        jib_view view = jib_camera_update(
            &camera,
            &(jib_frame){.dt = 1.0f / 144, .aspect = 1, .subject = subject, .turn.x = 0.001f});
        assert_near(view.right.z, -sin(0.001 * (frame + 1)), 1e-5);
        if (frame < 100) continue;
        assert_near(view.pivot.x - before, 0.04167, 1e-5);
        assert_near(fabsf(subject.orientation.y), fabsf(turned(frame * 2.5 - 7.2, 0, 0).y), 1e-4);
    }
}

static jib_subject warping(int tick) {
    return (jib_subject){.position.x = tick < 10 ? 0 : 200, .teleported = tick == 10};
}

TEST(no_frame_lies_between_the_two_sides_of_a_teleport) {
    jib_camera_def def = jib_third_person_def();
    jib_camera camera = camera_of(&def);
    jib_ticker ticker = {0};
    for (int frame = 0, ticks = 0; frame < 80; frame++) {
        jib_view view = jib_camera_update(
            &camera, &(jib_frame){.dt = 1.0f / 120,
                                  .aspect = 1,
                                  .subject = drawn(&ticker, &ticks, frame, 30, 120, warping)});
        assert_near(view.eye.x, frame < 40 ? 0 : 200, 1e-6);
        assert_int_equal(view.cut, frame == 0 || frame == 40);
    }
}

TEST(a_shifted_ticker_carries_on_between_the_same_ticks) {
    jib_ticker ticker = {0};
    for (int tick = 0; tick < 2; tick++)
        jib_ticker_push(&ticker, &(jib_subject){.position.x = tick});
    jib_ticker_shift(&ticker, (jib_pos){1000, 0, 0});
    assert_near(jib_ticker_sample(&ticker, 0.25f).position.x, 1000.25, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ticking_subject_moves_evenly_and_look_shows_at_once),
        cmocka_unit_test(no_frame_lies_between_the_two_sides_of_a_teleport),
        cmocka_unit_test(a_shifted_ticker_carries_on_between_the_same_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
