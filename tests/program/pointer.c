#include "program/pointer.h"

#include "game/input/devices.h"
#include "support/check.h"

#include <SDL.h>

void use_mouse(scene *played, double seconds, int button, jib_vec2 from, jib_vec2 to,
               float notches) {
    devices board = {.scene_bindings = played->kind->bindings,
                     .mode = played->kind->mouse,
                     .captured = played->kind->mouse == MOUSE_LOOKS,
                     .looking = played->kind->mouse == MOUSE_LOOKS,
                     .picture = {0, 0, POINTER_WIDTH, POINTER_HEIGHT}};
    if (button)
        devices_handle(
            &board, &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = (Uint8)button}});
    devices_handle(&board, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches}});
    SDL_MouseMotionEvent motion = {.type = SDL_MOUSEMOTION, .x = (int)from.x, .y = (int)from.y};
    for (long i = 1, frames = lround(seconds * 60); i <= frames; i++) {
        float share = (float)i / (float)frames;
        motion.xrel = (int)lroundf(glm_lerp(from.x, to.x, share)) - motion.x;
        motion.yrel = (int)lroundf(glm_lerp(from.y, to.y, share)) - motion.y;
        motion.x += motion.xrel;
        motion.y += motion.yrel;
        devices_handle(&board, &(SDL_Event){.motion = motion});
        controls input = devices_take(&board);
        scene_play(played, &input, 1.0f / 60, wide);
    }
}

jib_vec2 pixel_of(const scene *played, jib_pos point) {
    jib_screen_point at =
        jib_view_to_screen(&played->own_view, jib_clip_opengl,
                           (jib_viewport){0, 0, POINTER_WIDTH, POINTER_HEIGHT}, point);
    assert_true(at.visible);
    return at.pixel;
}
