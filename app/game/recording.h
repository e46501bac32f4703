/* Records a scene as a track from which scene_replay gives the same camera path. */
#pragma once
#include "game/scene.h"
#include "game/track/recorder.h"

typedef struct recording {
    recorder file;
    bool with_input;
} recording;

/* As recorder_open. Close `file` where this succeeds. */
bool recording_start(recording *self, const scene *played, const char *path, problem *why);
/* Adds the frame that has just been played. */
bool recording_add(recording *self, const scene *played, problem *why);
