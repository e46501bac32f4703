/* The arena's enemies. Each paces round its home in any level, and now and then stomps. */
#pragma once
#include "game/character/character.h"
#include "game/draw_list.h"
#include "model/builtin/arena.h"

#define GOLEM_RADIUS 1.5f /* Of a sphere about its middle that holds it. */

typedef struct golem {
    int number; /* From 0. It sets the colour and the timing. */
    jib_pos home;
    character body;
    float stride;      /* Radians through its walk. */
    float swing;       /* Of its limbs, from 0 at rest to 1. */
    float since_stomp; /* Seconds. */
    jib_pos stomped_at;
} golem;

/* At home some way ahead of a hero who starts at `from`, as far as walls and drops allow. */
golem golem_spawn(int number, jib_world world, jib_pos from, float heading);

/* `time` is the scene's, after `dt`. Returns whether it has just stomped. */
bool golem_update(golem *self, jib_world world, double time, float dt);

/* Pushes somebody out of it. */
void golem_shove(const golem *self, character *other, jib_world world);

jib_pos golem_middle(const golem *self);

void golem_draw(const golem *self, const render_model *const pieces[GOLEM_PIECE_COUNT],
                draw_list *list);
void golem_mark(const golem *self, const render_model *const pieces[GOLEM_PIECE_COUNT], double time,
                draw_list *list);
