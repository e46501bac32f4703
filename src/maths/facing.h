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

/* Near `up`, much of the cross product is rounding noise; along it, all is. */
facing jib_facing_with_care(jib_vec3 z, jib_vec3 up, float ahead);

/* Unit vectors at right angles, whatever it is given. Neither square root waits for the other. */
static inline facing facing_along(jib_vec3 forward, jib_vec3 up, jib_hand hand) {
    float ahead = hand_ahead(hand);
    jib_vec3 x = v3_cross(up, forward);
    float long_squared = v3_dot(forward, forward), wide_squared = v3_dot(x, x);
    if (!(wide_squared > 0.01f * v3_dot(up, up) * long_squared + 1e-30f && wide_squared < 1e30f &&
          long_squared > 1e-30f))
        return jib_facing_with_care(v3_scale(forward, ahead), up, ahead);
    forward = v3_scale(forward, 1 / sqrtf(long_squared));
    x = v3_scale(x, 1 / sqrtf(wide_squared));
    return (facing){v3_scale(x, ahead), v3_cross(forward, x), forward};
}
