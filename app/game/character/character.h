/* A person who runs, climbs stairs, jumps and falls. It moves in fixed steps and is shown between
 * them, so the frame rate does not change its path. Plain data. */
#pragma once
#include "game/character/body.h"

#define CHARACTER_WALK_SPEED 1.6f
#define CHARACTER_CROUCH_SHARE 0.65f /* Of its head's height. It needs as much room as ever. */
#define CHARACTER_RUN_SPEED 4.5f
#define CHARACTER_JUMP_HEIGHT 1.1f

typedef struct character_intent {
    vec3s velocity; /* Level, in metres a second. */
    bool jump;      /* Pressed during this frame. */
} character_intent;

typedef struct character {
    jib_pos feet; /* Now. */
    float heading;
    bool grounded;

    jib_pos step_from, step_to;
    double step_left; /* Seconds until `feet` reaches `step_to`. */
    vec3s velocity;
    float since_ground, since_jump_press; /* Seconds. */
} character;

character character_at(jib_pos feet, float heading);
void character_update(character *self, jib_world world, character_intent intent, float dt);

/* Moves it with what it stands on. */
void character_carry(character *self, vec3s offset);

/* Pushes it sideways out of `movers`, as far as `walls` allow. False where it is still caught. */
bool character_give_way(character *self, jib_world movers, jib_world walls);

/* As a camera wants it. */
jib_subject character_subject(const character *self);
