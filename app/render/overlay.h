/* Text and boxes over the picture. A text is rasterised once, and kept while it is in use. */
#pragma once
#include "render/device.h"
#include "render/shaders.h"

#include <SDL_ttf.h>

enum {
    OVERLAY_FONTS = RENDER_MONO + 1,
    OVERLAY_LABELS = 512
};

typedef struct label {
    char *text;
    render_font font;
    int em; /* In pixels, as are the width and height. */
    int width, height;
    GLuint texture;
    uint64_t last_use;
} label;

typedef struct overlay {
    const device *target;
    shaders *programs;
    TTF_Font *fonts[OVERLAY_FONTS];
    int ems[OVERLAY_FONTS]; /* The size that each font is set to. */
    label labels[OVERLAY_LABELS];
    uint64_t uses;
} overlay;

/* `self` starts zeroed. Close it even where it fails. */
bool overlay_open(overlay *self, const device *target, shaders *programs, problem *why);
void overlay_close(overlay *self);

void overlay_box(const overlay *self, render_rect box, render_color color);
render_size overlay_text(overlay *self, float x, float y, render_style style, const char *text);
render_size overlay_measure(overlay *self, render_style style, const char *text);
