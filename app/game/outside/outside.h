/* The outside view: a scene's live camera from beside it, with its picture and matrices. */
#pragma once
#include "game/outside/vantage.h"

/* Starts as zeros. */
typedef struct outside_view {
    vantage stand; /* Update it before each drawing. */
    draw_list drawing;
} outside_view;

/* In place of scene_draw. Returns the part of the screen that its panels leave free. */
render_rect outside_draw(outside_view *self, scene *shown);
void outside_free(outside_view *self);
