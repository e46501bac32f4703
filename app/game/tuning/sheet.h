/* The tuning panel: a list of one camera's settings down the right of the window. */
#pragma once
#include "game/tuning/tuner.h"

#include <SDL_events.h>

/* Starts as zeros, with a tuner. */
typedef struct sheet {
    tuner *tuner;
    render_size screen; /* In points. The owner keeps it up to date. */
    bool open;
    bool show_unused; /* The settings that the camera's rig ignores. */
    size_t camera;
    size_t selected; /* In the settings table. */
    int first_row;   /* The top one in view. */

    bool typing;
    char typed[24];
    bool dragging;
    float dragged, scrolled; /* What is left over of a step, and of a row. */
    SDL_FPoint cursor;
} sheet;

/* Returns whether the event was the panel's, and so is not the game's. F7 opens it on `live`, the
 * camera that is being shown. */
bool sheet_handle(sheet *self, const SDL_Event *event, size_t live);

/* Where the game is drawn: the window, or while the panel is open, the same shape beside it. */
render_rect sheet_game_area(const sheet *self);

/* The tuner's notices are drawn even while it is closed. */
void sheet_draw(const sheet *self, renderer *drawn_by);
