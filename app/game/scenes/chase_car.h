/* Arcade driving. A car moves in fixed steps and is shown between them, so the frame rate does not
 * change its path. Plain data. */
#pragma once
#include "game/space.h"

#define CAR_TOP_SPEED 26.0f

typedef struct car_controls {
    float throttle; /* From -1, which brakes and then reverses, to 1. */
    float steer;    /* From -1 to 1, to the right. */
    bool handbrake;
} car_controls;

typedef struct car {
    jib_pos feet; /* Now: on the ground, between the wheels. */
    float heading;
    bool grounded;

    jib_pos step_from, step_to;
    float heading_from, heading_to;
    double step_left; /* Seconds until `feet` reaches `step_to`. */
    vec3s velocity, up;
    float wheel; /* Where the steering has got to. */
} car;

car car_at(jib_pos feet, float heading);
void car_update(car *self, jib_world world, car_controls held, float dt);

/* Forward, in metres a second. */
float car_speed(const car *self);

/* A metre along `heading` as seen from above, over ground that faces `up`. */
vec3s car_ahead(float heading, vec3s up);

/* At full lock. */
float car_turning_radius(float speed);

/* What the wheels of a car at `feet` would rest on. */
typedef struct car_ground {
    bool found;
    float rise; /* Above `feet`. */
    vec3s up;
} car_ground;

car_ground car_find_ground(jib_world world, jib_pos feet, float heading);
