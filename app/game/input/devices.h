/* Turns SDL's keyboard, mouse and gamepad events into controls. */
#pragma once
#include "game/input/binding.h"
#include "game/input/controls.h"

#include <SDL_events.h>
#include <SDL_rect.h>

enum {
    DEVICES_MAX_PADS = 8
};

typedef struct devices {
    binding_list scene_bindings; /* They take a key or button from the common ones. */
    bool keys[SDL_NUM_SCANCODES];
    SDL_GameController *pads[DEVICES_MAX_PADS];
    mouse_mode mode;
    SDL_FRect picture; /* Its place, in the mouse's own measure. The owner keeps it up to date. */
    jib_vec2 cursor;
    bool looking, dragging, captured;
    controls gathered; /* Presses and movement since the last devices_take. */
} devices;

/* Gamepads may come and go afterwards. Where SDL has no gamepad support, the rest still works. */
void devices_open(devices *self, binding_list scene_bindings);
void devices_close(devices *self);

void devices_handle(devices *self, const SDL_Event *event);

/* The controls for this frame. Call it once, after the frame's events. */
controls devices_take(devices *self);

void devices_use_mouse(devices *self, mouse_mode mode);

/* A captured mouse looks round with no button held. */
void devices_capture_mouse(devices *self, bool captured);
