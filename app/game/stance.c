#include "game/stance.h"

#include <math.h>

static const float usual_shoulder = 0.6f; /* Where the settings have none. */
static const float aiming_distance = 2;

static bool is_plain(stance s) {
    return !s.side && !s.aiming;
}

void stance_take(stance_holder *self, jib_camera *camera, stance wanted) {
    if (wanted.side == self->held.side && wanted.aiming == self->held.aiming) return;
    jib_camera_def def = camera->def;
    if (is_plain(self->held)) {
        self->shoulder = def.follow.shoulder;
        self->distance = def.zoom.distance;
    }
    float shoulder = self->shoulder == 0 && !is_plain(wanted) ? usual_shoulder : self->shoulder;
    def.follow.shoulder = wanted.side ? copysignf(shoulder, (float)wanted.side) : shoulder;
    def.zoom.distance = wanted.aiming ? fminf(self->distance, aiming_distance) : self->distance;
    if (jib_camera_set_def(camera, &def, NULL)) self->held = wanted;
}

int stance_next_side(const stance_holder *self, const jib_camera *camera) {
    float set = is_plain(self->held) ? camera->def.follow.shoulder : self->shoulder;
    float now = camera->def.follow.shoulder;
    if (set != 0 || self->held.aiming) return now > 0 ? -1 : 1;
    return now == 0 ? 1 : now > 0 ? -1 : 0;
}
