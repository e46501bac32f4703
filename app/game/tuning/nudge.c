#include "game/tuning/nudge.h"

#include <glib.h>
#include <math.h>

/* Near zero, steps stop shrinking at a size that suits the range. */
static double step_at(const jib_setting *setting, double value) {
    double smallest =
        setting->min > 0 ? setting->min : CLAMP((setting->max - setting->min) / 100, 0.1, 1);
    return pow(10, floor(log10(fmax(fabs(value), smallest)) + 1e-9) - 1);
}

static double one_step(const jib_setting *setting, double value, int way, bool fine) {
    const double hair = 1e-3; /* A float's 0.3 counts as on the grid, and 10 steps down to 9.9. */
    double step = step_at(setting, value + way * fabs(value) * 1e-5) / (fine ? 10 : 1);
    return way * (floor(way * value / step + hair) + 1) * step;
}

spelling setting_nudged(const jib_setting *setting, const jib_camera_def *def, int steps,
                        bool fine) {
    double value = jib_setting_get(setting, def);
    if (setting_is_real(setting)) {
        for (int i = 0; i < abs(steps); i++)
            value = one_step(setting, value, steps > 0 ? 1 : -1, fine);
    } else {
        value += steps;
        double count = setting->max + 1;
        if (setting->type != JIB_SETTING_BITS) value -= count * floor(value / count);
    }
    jib_camera_def nudged = *def; /* Adding zero turns -0 into 0. */
    jib_setting_set(setting, &nudged, CLAMP(value + 0.0, setting->min, setting->max), NULL);
    return setting_text(setting, &nudged);
}
