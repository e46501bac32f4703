/* Draws one pass: shadows, solid surfaces, the sky, blended surfaces and lines, in that order. */
#pragma once
#include "render/lines.h"
#include "render/shadows.h"

typedef struct painter {
    const device *target;
    shaders *programs;
    queue work;
    shadows sun;
    lines strokes;
} painter;

void painter_open(painter *self, const device *target, shaders *programs);
void painter_close(painter *self);
render_counts painter_draw(painter *self, const render_pass *pass);
