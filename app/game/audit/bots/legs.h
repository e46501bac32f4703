/* How a bot moves. It has the hero's body, but never leaves the mapped floor, and so needs a
 * quarter of the hero's sweeps. */
#pragma once
#include "game/character/body.h"

/* Set `ground` and `feet`, and start the rest as zeros. */
typedef struct legs {
    jib_pos ground; /* Under the body. */
    jib_pos feet;   /* As a camera sees them: eased over steps, and lifted by a hop. */
    vec3s velocity;
    float heading;
    float hop_speed;
    bool hopping;
} legs;

typedef struct stride {
    vec3s velocity;   /* Wanted; level. */
    bool in_the_open; /* No wall is within reach in this frame. */
    bool hop;
} stride;

void legs_move(legs *self, jib_world world, stride wanted, float dt);
