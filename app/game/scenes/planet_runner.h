/* A person who runs and jumps whichever way is up: a ball at the waist, held over the ground by a
 * ray. Plain data. */
#pragma once
#include "game/scenes/planet_laws.h"

#define RUNNER_TICK 0.02f /* Seconds. */
#define RUNNER_WAIST 0.9f
#define FERRY_ID UINT32_MAX

typedef struct runner {
    jib_pos waist;
    jib_vec3 velocity;    /* Over what it stands on. */
    jib_quat orientation; /* Of the figure, which takes a moment to right itself. */
    gravity gravity;
    bool grounded;
    bool aboard;            /* It last stood on the ferry, and is still over it. */
    jib_vec3 carried, spun; /* By the ferry, each second. */
} runner;

typedef struct runner_intent {
    jib_vec3 velocity; /* It is levelled, and keeps its speed. */
    jib_vec3
        gaze; /* When gravity flips, it rolls about this, so the player keeps their bearings. */
    bool jump;
} runner_intent;

/* On top of the planet, facing along the path. */
runner runner_at_start(void);

/* Moves it on by one tick that ends at `time`. The ferry in `world` must be where it then is. */
void runner_tick(runner *self, jib_world world, runner_intent intent, double time);

/* As a camera wants it. */
jib_subject runner_subject(const runner *self);
