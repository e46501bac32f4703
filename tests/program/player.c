#include "program/player.h"

#include "game/input/devices.h"
#include "support/check.h"

#include <SDL.h>

scene *begin_with(scene_options chosen, renderer *drawn_by) {
    problem why;
    scene *opened = scene_open(&chosen, drawn_by, &why);
    if (!opened) fail_msg("%s", why.message);
    scene_play(opened, &(controls){0}, 0, wide);
    return opened;
}

void hold_keys(scene *played, double seconds, int rate, const SDL_Scancode *keys) {
    devices board = {.scene_bindings = played->kind->bindings};
    for (; *keys; keys++)
        devices_handle(&board,
                       &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = *keys}});
    for (long i = 0; i < lround(seconds * rate); i++) {
        controls input = devices_take(&board);
        scene_play(played, &input, 1.0f / (float)rate, wide);
    }
}

void play_instant(scene *played, controls input) {
    scene_play(played, &input, 0, wide);
}
