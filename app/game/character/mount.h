/* An animal that walks round a route by itself, leaning with the ground, and can be ridden. */
#pragma once
#include "game/character/seat.h"
#include "game/level/route.h"

/* A value that follows a goal with a short lag. */
typedef struct eased {
    double goal;
    jib_spring spring;
} eased;

typedef struct mount {
    hero hero;
    seat seat;
    bool halted; /* Its owner sets this. */

    route loop;
    double *reached; /* Metres along the loop to each point, and then round to the first. */
    double walked;
    float speed;
    eased height, heading, pitch, roll;

    jib_pos feet;
    jib_quat orientation;
} mount;

/* The hero that `chosen` names, or else the built-in tiger, at a horse's size. `self` starts as
 * zeros; free it whether or not this succeeds. */
bool mount_load(mount *self, const scene_options *chosen, problem *why);
void mount_free(mount *self);

/* Takes `loop`, which has at least one point, and stands at its start. */
void mount_set_out(mount *self, route loop, jib_world world);
void mount_update(mount *self, jib_world world, float dt);

/* The item borrows its pose. */
render_item mount_item(mount *self, const render_model *uploaded);

/* For cameras: the middle of its body, and its seat as the animation moves it. */
jib_subject mount_middle(const mount *self);
jib_subject mount_seat(const mount *self);
