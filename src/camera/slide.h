/* Collide and slide, for the eye. */
#pragma once
#include "camera/sensor.h"

typedef struct jib_slide {
    jib_pos at;      /* In a straight, free line from the start. */
    float clearance; /* Known to be empty round it: the probe's radius, unless it did not fit. */
    bool arrived;
} jib_slide;

/* Moves `probe` from `from` toward `to` with at most `sweeps` sweeps, which is 1 or more. One that
 * starts inside something is pushed out, and made smaller where there is no room. */
jib_slide jib_slide_to(jib_sensor *sensor, jib_probe probe, jib_pos from, jib_pos to, int sweeps);
