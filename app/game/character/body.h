/* The room that a person takes: a column of spheres from the knees to the top of the head, which
 * floats over a probe for the ground. Stairs pass under the column. */
#pragma once
#include "game/space.h"

#define BODY_HEIGHT 1.75f
#define BODY_RADIUS 0.3f
#define BODY_STEP 0.55f /* The highest that is climbed without a jump. */

typedef struct ground {
    float rise;    /* Of where the feet would rest, above where they are. */
    vec3s normal;  /* Of the contact. */
    bool walkable; /* It slopes by 50 degrees or less. */
    uint64_t id;   /* Of the object. */
} ground;

/* Looks for ground from the knees to `depth` below the feet. */
bool body_find_ground(jib_world world, jib_pos feet, float depth, ground *found);

/* The first thing that the column meets on the way, or the deepest that it starts in. */
bool body_sweep(jib_world world, jib_pos feet, vec3s motion, jib_hit *hit);

/* Where the feet end up after `motion`, sliding along what is in the way. Level motion stays so. */
jib_pos body_slide(jib_world world, jib_pos feet, vec3s motion);
