/* A hero on foot in a level, led by a player, a tour or a track: the part that scenes share. */
#pragma once
#include "game/character/character.h"
#include "game/character/guide.h"
#include "game/character/hero.h"
#include "game/level/scenery.h"
#include "game/level/start.h"
#include "game/scene.h"

enum {
    WALKER_JUMP = ACTION_OF_SCENE,
    WALKER_WALK,
    WALKER_RESPAWN,
    WALKER_CROUCH,
    WALKER_ACTION_END /* A scene's own actions start here. */
};

/* Rows for a scene's bindings. */
// clang-format off
#define WALKER_BINDINGS \
    {WALKER_JUMP, {SDL_SCANCODE_SPACE}, PAD(A)}, \
    {WALKER_WALK, {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}, PAD(B)}, \
    {WALKER_CROUCH, {SDL_SCANCODE_C}, PAD(X)}, \
    {WALKER_RESPAWN, {SDL_SCANCODE_BACKSPACE}, PAD(BACK)}
// clang-format on

typedef struct walker {
    level level;
    start_point start;
    character character;
    hero hero;
    float stoop; /* The share of its height that the hero has lost by crouching. */
    scenery scenery;
    const render_model *hero_drawn;
    route tour; /* Found when it is first needed. */
    guide guide;
} walker;

/* Loads the level and hero for `owner`, and points its camera the way that the hero faces. `self`
 * starts as zeros; close it whether or not this succeeds. */
bool walker_open(walker *self, scene *owner, const scene_options *chosen, problem *why);
/* The second half of that, for a walker that has been given its hero, level and start. */
void walker_enter(walker *self, scene *owner);
void walker_close(walker *self);

/* Each does the job of the scene_kind member of its name. */
void walker_play(walker *self, scene *owner, const controls *input, jib_frame *frame);
void walker_replay(walker *self, const scene *owner, jib_frame *frame);
controls walker_tour(walker *self, const scene *owner, float dt);
void walker_draw(walker *self, const scene *owner, draw_list *list);
