/* A camera drawn as lines: its frustum, axes, pivot, arm and probe. */
#pragma once
#include "game/scene.h"

static const render_color diagram_frustum_color = {1, 0.85f, 0.1f, 1};

void diagram_add(draw_list *list, const scene *shown);

/* Names the parts, over a picture of the whole screen taken from `outside`. */
void diagram_label(const scene *shown, const jib_view *outside);
