/* Words and bars over a scene's picture, which scale with it. */
#pragma once
#include "render/render.h"

/* A line of text, centred near the foot of `area`. */
void caption_draw(renderer *painter, render_rect area, const char *text);

/* Black bars above and below, which are fully in at a `share` of 1. */
void letterbox_draw(renderer *painter, float share);

render_rect whole_screen(const renderer *painter);
