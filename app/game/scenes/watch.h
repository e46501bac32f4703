/* The watch scene's state. */
#pragma once
#include "game/level/scenery.h"

enum {
    WATCH_CUBES = 30
};

typedef struct watch_state {
    jib_object ship, cubes[WATCH_CUBES]; /* The first cube spins. */
    jib_box ship_bounds;
    jib_pos ship_start, eye_start;
    float other_bob; /* The height that the bob key changes to. */
    level level;     /* Zeros in open space. */
    scenery scenery;
    const render_model *ship_drawn, *cube_drawn, *space_drawn;
} watch_state;
