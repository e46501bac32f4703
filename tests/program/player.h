/* Plays a scene through the keyboard, as a person would. */
#pragma once
#include "game/scene.h"

static const float wide = 16.0f / 9;

/* Opens it and plays its first frame, or fails the test. */
scene *begin_with(scene_options chosen, renderer *drawn_by);

/* `rate` is in frames a second, and `keys` ends with 0. */
void hold_keys(scene *played, double seconds, int rate, const SDL_Scancode *keys);

#define KEYS(...) ((const SDL_Scancode[]){__VA_ARGS__, 0})

/* One frame that takes no time. */
void play_instant(scene *played, controls input);
