/* A mark for where the player aims. */
#pragma once
#include "game/draw_list.h"

/* Four ticks round `at`, the same size on the screen however far away it is. */
void crosshair_draw(draw_list *list, jib_pos at, float angle, render_color color);
