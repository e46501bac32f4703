/* How a scene is looked at: through its camera or from outside, and with which switches. */
#pragma once
#include "game/diagnosis.h"
#include "game/outside/outside.h"

/* Starts as zeros, or with `from_outside` set. */
typedef struct viewer {
    bool from_outside;
    outside_view outside;
    diagnosis diagnosis;
} viewer;

/* Takes the keys for the outside view and for the scene's switches. */
void viewer_obey(viewer *self, scene *shown, const controls *input);
/* After each frame of the scene. A `dt` of INFINITY settles it, for a single picture. */
void viewer_update(viewer *self, const scene *shown, float dt);
/* Between render_begin and any overlay. */
void viewer_draw(viewer *self, scene *shown);
void viewer_free(viewer *self);
