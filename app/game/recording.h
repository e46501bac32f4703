/* Records a scene as a track from which scene_replay gives the same camera path. */
#pragma once
#include "game/scene.h"
#include "game/track/recorder.h"

/* recorder_open, with the controls if the scene needs them. */
bool recording_start(recorder *file, const scene *played, const char *path, problem *why);
/* Adds the frame that has just been played. */
bool recording_add(recorder *file, const scene *played, problem *why);
