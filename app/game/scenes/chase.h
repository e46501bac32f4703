/* The chase scene's state, and the driver of its tour. */
#pragma once
#include "game/character/hero.h"
#include "game/level/route.h"
#include "game/level/scenery.h"
#include "game/level/start.h"
#include "game/scenes/chase_car.h"

/* A bot that drives round a loop. It starts as zeros. */
typedef struct driver {
    size_t next;       /* The point that it is heading for. */
    float stalled_for; /* Seconds since it last passed one. */
} driver;

/* The stick that a player would hold: x steers, and y is the throttle. */
jib_vec2 driver_steer(driver *self, const route *loop, const car *driven, float dt);

typedef struct chase_state {
    level level;
    scenery scenery;
    start_point start;
    car car;
    route lap; /* In a level from a file, it is found when it is first needed. */
    driver driver;
    jib_horizon_settings other_horizon; /* What the key changes it to. */

    /* How the car looks. All of it follows from a track. */
    jib_pos feet;
    float heading;
    vec3s up, ground_up;
    float rolled, steered; /* Radians, of the wheels. */
    hero hero;             /* The user's model, where `has_hero`. It has no wheels that turn. */
    const render_model *body_drawn, *wheel_drawn;
    bool has_hero;
} chase_state;
