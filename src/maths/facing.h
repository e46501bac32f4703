/* The axes of a view, from where it looks. */
#pragma once
#include "maths/rotation.h"

#include <jib/axes.h>

/* The sign of view-space Z in front of the eye. */
static inline float hand_ahead(jib_hand hand) {
    return hand == JIB_LEFT_HANDED ? 1.0f : -1.0f;
}

typedef struct facing {
    jib_vec3 right, up, forward;
} facing;

/* Unit vectors at right angles, whatever it is given. */
static inline facing facing_along(jib_vec3 forward, jib_vec3 up, jib_hand hand) {
    float ahead = hand_ahead(hand);
    jib_vec3 z = v3_unit_or(v3_scale(forward, ahead), v3(0, 0, 1)), x = v3_cross(up, z);
    float squared = v3_dot(x, x);
    if (squared > 0.01f * v3_dot(up, up) + 1e-30f && squared < 1e30f) {
        x = v3_scale(x, 1 / sqrtf(squared));
    } else {
        /* Near `up`, much of the cross product is rounding noise; along it, all is. */
        x = v3_cross(v3_unit_or(up, v3(0, 1, 0)), z);
        if (v3_length(x) < 1e-5f) x = jib_perpendicular(z);
        x = v3_unit_or(v3_flatten(x, z), x);
    }
    return (facing){x, v3_cross(z, x), v3_scale(z, ahead)};
}
