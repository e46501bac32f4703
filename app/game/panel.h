/* The look that all text over a scene shares. Lengths are in points. */
#pragma once
#include "render/render.h"

static const float panel_margin = 12, panel_padding = 10;
static const render_color panel_color = {0.05f, 0.06f, 0.09f, 0.84f};
static const render_style panel_heading = {RENDER_BOLD, 13, {1, 0.85f, 0.5f, 1}};
static const render_style panel_text = {RENDER_SANS, 13, {0.95f, 0.95f, 0.95f, 1}};
static const render_style panel_figures = {RENDER_MONO, 13, {0.95f, 0.95f, 0.95f, 1}};

/* Turns spaces into line breaks, so that `text` fits `width` in the style of panel_text. */
void panel_wrap(renderer *drawn_by, char *text, float width);
