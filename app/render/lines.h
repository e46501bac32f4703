/* A pass's coloured lines. */
#pragma once
#include "render/device.h"
#include "render/shaders.h"

typedef struct lines {
    GLuint vertex_array, buffer;
} lines;

void lines_open(lines *self);
/* Expects the pass's uniforms and viewport to be set. */
void lines_draw(const lines *self, shaders *programs, const render_pass *pass);
