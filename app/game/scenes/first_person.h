/* The first-person scene's state, for its tests. */
#pragma once
#include "game/character/walker.h"

enum {
    FIRST_PERSON_MARKS = 32 /* Then the oldest goes. */
};

/* Where a shot landed, in the frame of the collider that it hit, so that it moves with a door. */
typedef struct shot_mark {
    size_t collider;
    jib_vec3 place, direction;
} shot_mark;

typedef struct first_person_state {
    walker walker;
    double reloaded_at;
    size_t hit_count;
    shot_mark marks[FIRST_PERSON_MARKS];
    float other_comfort; /* What the comfort key changes it to. */
    const render_model *crossbow, *bolt;
} first_person_state;
