#include "render/pacer.h"

#include <math.h>

/* SLOW is more than STEP squared times QUICK, so a step up is not at once taken back. */
static const float SLOW = 1.0f / 28, QUICK = 1.0f / 48, STEP = 1.25f;
static const float LEAST_RESOLUTION = 0.4f;

enum {
    SLOW_FRAMES = 4,
    QUICK_FRAMES = 45
};

pacer pacer_start(void) {
    return (pacer){.resolution = 1};
}

void pacer_note(pacer *self, float seconds) {
    int verdict = (seconds < QUICK) - (seconds > SLOW);
    self->streak = verdict * self->streak > 0 ? self->streak + verdict : verdict;
    if (self->streak > -SLOW_FRAMES && self->streak < QUICK_FRAMES) return;
    float wanted = verdict > 0 ? self->resolution * STEP : self->resolution / STEP;
    *self = (pacer){.resolution = fminf(fmaxf(wanted, LEAST_RESOLUTION), 1)};
}
