/* The planet scene's state. */
#pragma once
#include "game/character/walker.h"
#include "game/scenes/planet_runner.h"

typedef struct planet_state {
    level level;
    scenery scenery;
    jib_mesh *ferry;
    jib_placed_mesh *colliders; /* The level's, and last the ferry. */
    jib_placed_set world;

    runner runner;
    jib_ticker ticker;
    long ticks;
    double jump_until; /* A press waits this long for a tick with the feet on the ground. */

    hero hero;
    jib_quat to_daylight; /* Turns the world so that the hero is on top of the planet. */
    const render_model *hero_drawn, *ferry_drawn, *space_drawn;
} planet_state;

controls planet_tour(scene *self, float dt);
