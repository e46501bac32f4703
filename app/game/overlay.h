/* The text over a scene in a window. */
#pragma once
#include "game/scene.h"

typedef struct overlay {
    bool hide_help;
    bool crowded;      /* A panel is open, and with the help too there would be no picture left. */
    float frame_time;  /* The mean over the last moment, which is slow enough to read. */
    float time_summed; /* Toward the next mean. */
    int frames_summed;
} overlay;

/* `frame_time` is in seconds. */
void overlay_update(overlay *self, const controls *input, float frame_time);
void overlay_draw(const overlay *self, const scene *shown);
