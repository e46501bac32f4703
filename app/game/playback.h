/* Runs a scene with no player: along a track, or on the scene's own tour. */
#pragma once
#include "game/scene.h"

typedef struct playback {
    scene *scene;
    const track *track; /* NULL for the tour. */
    size_t frames;      /* Played so far; starts at 0. */
} playback;

/* Plays every frame up to `time` seconds from the start, and always the first. Returns false once a
 * track has run out. */
bool playback_seek(playback *self, double time, float aspect);
