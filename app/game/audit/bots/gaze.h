/* How a bot looks about: after its own movement, not at all, or round the room. */
#pragma once
#include "game/space.h"

#include <glib.h>

/* In radians. Set `mouse` and the angles, and start the rest as zeros. */
typedef struct gaze {
    bool mouse; /* Quick, with flicks; otherwise a stick. */
    double yaw, pitch, yaw_rate, pitch_rate;
    bool trailing; /* Turning to look where it runs. */
    double sweep_rate, pitch_goal, seconds_left;
} gaze;

void gaze_update(gaze *self, GRand *dice, vec3s velocity, double dt);
