/* The arena scene's state and actions. */
#pragma once
#include "game/character/walker.h"
#include "game/scenes/arena_golem.h"
#include "game/scenes/crew.h"

enum {
    ARENA_GOLEMS = 3
};

/* The hero's cameras, and then the second director's: one behind each golem. */
typedef enum arena_camera {
    ARENA_FOLLOW,
    ARENA_LOCK_ON,
    ARENA_GROUP,
    ARENA_GROUP_BY_ZOOM,
    ARENA_FIRST_RIVAL
} arena_camera;

enum {
    ARENA_SWITCH_LOCK = WALKER_ACTION_END,
    ARENA_NEXT_TARGET,
    ARENA_SWITCH_GROUP,
    ARENA_SWITCH_SPLIT
};

typedef struct arena_state {
    walker walker;
    golem golems[ARENA_GOLEMS];
    const render_model *pieces[GOLEM_PIECE_COUNT];

    arena_camera wanted;
    int target;
    bool split;
    float presence[ARENA_GOLEMS]; /* In the group to be framed, from 0 to 1. */
    jib_target targets[ARENA_GOLEMS];
    jib_subject rival_subjects[ARENA_GOLEMS];
    crew crew, rival_crew;
} arena_state;

controls arena_tour(scene *self, float dt);
