/* A mark for where the player aims. */
#pragma once
#include "game/draw_list.h"

/* Four upright ticks round the middle of the picture. */
void crosshair_draw_ahead(draw_list *list, render_color color);

/* Four slanted ones round `at`, the same size on the screen however far away it is. */
void crosshair_mark(draw_list *list, jib_pos at, render_color color);
