/* Which keys and buttons do an action. */
#pragma once
#include <SDL_gamecontroller.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>

/* So that zero can mean no button: PAD(A), PAD(DPAD_UP). */
#define PAD(button) (SDL_CONTROLLER_BUTTON_##button + 1)

/* A mouse button, which is bound as a key is: MOUSE(LEFT), MOUSE(MIDDLE), MOUSE(RIGHT). They take
 * the last scancodes, which SDL leaves unused. */
#define MOUSE_KEY(index) ((SDL_Scancode)(SDL_NUM_SCANCODES - (index)))
#define MOUSE(button) MOUSE_KEY(SDL_BUTTON_##button)

typedef enum mouse_mode {
    MOUSE_LOOKS_WHEN_HELD, /* During ACTION_LOOK, or once the player has captured it. */
    MOUSE_LOOKS,           /* The same, but it starts captured. */
    MOUSE_POINTS           /* A free cursor, whose place is in the controls. */
} mouse_mode;

typedef struct binding {
    int action;
    SDL_Scancode keys[2]; /* By place on the keyboard, whatever its layout. */
    int pad;
} binding;

typedef struct binding_list {
    const binding *items;
    size_t count;
} binding_list;
