/* Which keys and buttons do an action. */
#pragma once
#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

/* So that zero can mean no button: PAD(A), PAD(DPAD_UP). */
#define PAD(button) (SDL_CONTROLLER_BUTTON_##button + 1)

typedef struct binding {
    int action;
    SDL_Scancode keys[2]; /* By place on the keyboard, whatever its layout. */
    int pad;
} binding;

typedef struct binding_list {
    const binding *items;
    size_t count;
} binding_list;
