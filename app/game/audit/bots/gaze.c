#include "game/audit/bots/gaze.h"

static const double fastest_stick = 200 * DEGREE, fastest_flick = 800 * DEGREE;

static void change_mind(gaze *self, GRand *dice) {
    double choice = g_rand_double(dice), side = g_rand_boolean(dice) ? 1 : -1;
    bool sweeping = choice < 0.35, flicking = self->mouse && choice < 0.18;
    self->trailing = choice > 0.55;
    if (!sweeping) {
        self->sweep_rate = 0;
        self->pitch_goal = g_rand_double_range(dice, -28, -4) * DEGREE;
        self->seconds_left = g_rand_double_range(dice, 0.8, 3.5);
        return;
    }
    double turn = g_rand_double_range(dice, 40, flicking ? 170 : 270) * DEGREE;
    double rate = g_rand_double_range(dice, 0.35, 1) * (flicking ? fastest_flick : fastest_stick);
    self->sweep_rate = side * rate;
    self->pitch_goal = g_rand_double_range(dice, -55, 30) * DEGREE;
    self->seconds_left = turn / rate;
}

void gaze_update(gaze *self, GRand *dice, vec3s velocity, double dt) {
    const double eagerness = 2.5, gentle = 130 * DEGREE, gentle_tilt = 70 * DEGREE;
    self->seconds_left -= dt;
    if (self->seconds_left <= 0) change_mind(self, dice);

    double yaw_rate = self->sweep_rate;
    if (self->trailing && glms_vec3_norm(flattened(velocity)) > 0.5f) {
        double behind = remainder(heading_of_direction(velocity) - self->yaw, 2 * M_PI);
        yaw_rate = CLAMP(eagerness * behind, -gentle, gentle);
    }
    double pitch_rate = eagerness * (self->pitch_goal - self->pitch);
    pitch_rate = CLAMP(pitch_rate, -gentle_tilt, gentle_tilt);

    double hand_lag = self->mouse ? 0.015 : 0.045, response = 1 - exp2(-dt / hand_lag);
    self->yaw_rate += (yaw_rate - self->yaw_rate) * response;
    self->pitch_rate += (pitch_rate - self->pitch_rate) * response;
    self->yaw = remainder(self->yaw + self->yaw_rate * dt, 2 * M_PI);
    self->pitch += self->pitch_rate * dt;
}
