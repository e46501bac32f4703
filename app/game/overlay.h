/* The text over a scene in a window. */
#pragma once
#include "game/scene.h"

/* What the text depends on, apart from the scene. */
typedef struct overlay_context {
    bool tuning, from_outside, captured, recording;
    const track *replayed; /* Or NULL. */
} overlay_context;

typedef struct overlay {
    bool hide_help;
    bool help_outside; /* It starts hidden there, since it would cover the camera. */
    const char *news;
    float news_age;
    float frame_time;  /* The mean over the last moment, which is slow enough to read. */
    float time_summed; /* Toward the next mean. */
    int frames_summed;
} overlay;

/* Takes the scene's news. `frame_time` is in seconds. */
void overlay_update(overlay *self, scene *shown, overlay_context now, const controls *input,
                    float frame_time);
void overlay_draw(const overlay *self, const scene *shown, overlay_context now);
