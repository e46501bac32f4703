#include <jib/spring.h>

#include "support/check.h"
#include "support/dice.h"

TEST(a_half_life_closes_half_the_gap_at_any_rate) {
    for (int steps = 1; steps <= 1000; steps *= 10) {
        jib_spring spring = {.offset = 8};
        float damped = 8;
        for (int i = 0; i < steps; i++) {
            jib_spring_update(&spring, 0, 0.3f, 0.3f / (float)steps);
            damped = jib_damp(damped, 0, 0.3f, 0.3f / (float)steps);
        }
        assert_near(spring.offset, 4, 1e-3);
        assert_near(damped, 4, 1e-3);
    }
}

/* The oracle is the differential equation itself, in steps of a microsecond. */
TEST(the_spring_follows_its_equation) {
    double w = 1.678347 / 0.2, x = 1, v = -3, goal = 0;
    jib_spring spring = {.offset = 1, .velocity = -3};
    dice d = {1};
    for (int step = 0; step < 20; step++) {
        int microseconds = 1000 + dice_below(&d, 60000);
        float moved = dice_between(&d, -1, 1);
        for (int i = 0; i < microseconds; i++) {
            goal += (double)moved / microseconds;
            v += (-w * w * (x - goal) - 2 * w * v) * 1e-6;
            x += v * 1e-6;
        }
        jib_spring_update(&spring, moved, 0.2f, (float)microseconds * 1e-6f);
        assert_near(spring.offset, x - goal, 1e-4);
        assert_near(spring.velocity, v, 1e-3);
    }
}

/* Closing 99% in 0.5 s is a time constant of 0.5 / ln 100, which at 20 m/s lags 2.171 m. */
TEST(lag_does_not_wobble_with_frame_time) {
    float half_life = 0.5f * logf(2) / logf(100), damped = 0;
    jib_spring3 spring = {0};
    dice d = {2};
    for (int i = 0; i < 1000; i++) {
        float dt = dice_between(&d, 0.008f, 0.033f);
        damped = jib_damp(damped, 20 * dt, half_life, dt);
        jib_spring3_update(&spring, (jib_vec3){0, 0, 20 * dt}, half_life, dt);
        if (i < 200) continue;
        assert_near(damped, -2.171, 1e-3);
        assert_xyz(spring.offset, 0, 0, -2 * 20 * half_life / 1.678347, 1e-3);
    }
}

TEST(a_stall_ends_where_small_steps_would) {
    jib_spring stalled = {.offset = 2, .velocity = 5}, smooth = stalled;
    jib_spring_update(&stalled, 15, 0.8f, 3);
    for (int i = 0; i < 720; i++) jib_spring_update(&smooth, 15.0f / 720, 0.8f, 3.0f / 720);
    assert_near(stalled.offset, smooth.offset, 1e-3);
    assert_near(stalled.velocity, smooth.velocity, 1e-3);

    jib_spring_update(&stalled, 0, 0.001f, 3e38f);
    assert_near(stalled.offset, 0, 0);
}

TEST(no_time_moves_only_the_goal) {
    jib_spring spring = {.offset = 1, .velocity = 2};
    jib_spring_update(&spring, 3, 0.1f, 0);
    assert_near(spring.offset, -2, 0);
    assert_near(spring.velocity, 2, 0);
}

TEST(no_half_life_is_rigid) {
    jib_spring spring = {.offset = 1};
    jib_spring_update(&spring, 3, 0, 0.5f);
    assert_near(spring.offset, 0, 0);
    assert_near(spring.velocity, 6, 0);
    assert_near(jib_damp(1, 3, 0, 0), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_half_life_closes_half_the_gap_at_any_rate),
        cmocka_unit_test(the_spring_follows_its_equation),
        cmocka_unit_test(lag_does_not_wobble_with_frame_time),
        cmocka_unit_test(a_stall_ends_where_small_steps_would),
        cmocka_unit_test(no_time_moves_only_the_goal),
        cmocka_unit_test(no_half_life_is_rigid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
