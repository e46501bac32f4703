/* Which way is up round the small planet, and where its ferry is. */
#pragma once
#include "game/space.h"
#include "model/builtin/planet.h"

typedef enum planet_field {
    FIELD_PLANET,
    FIELD_LOOP,
    FIELD_ROOF
} planet_field;

typedef struct gravity {
    planet_field field;
    jib_vec3 up; /* Unit. */
    float lane;  /* The x of the middle of the way, here. */
} gravity;

gravity planet_gravity(jib_pos at);

/* Degrees along the path, from 0 to 360. */
float planet_place_of(jib_pos at);

typedef struct ferry_pose {
    float place;
    jib_pos position;
    jib_quat rotation;
} ferry_pose;

/* It waits at one dock, flies over the lake, waits at the other and comes back. */
ferry_pose planet_ferry_at(double time);
