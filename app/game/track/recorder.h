/* Writes a track as it is played. Each row reaches the file at once and whole, so the file is a
 * good track however the program ends. */
#pragma once
#include "game/track/track.h"
#include "support/replace.h"

#include <sys/types.h>

typedef struct recorder {
    const char *path;  /* Borrowed. */
    const char *scene; /* Borrowed. */
    replacement draft; /* Holds the track until its first row is in. */
    int descriptor;
    off_t size;
} recorder;

/* An earlier recording at `path` stays until the first row has been written, and any other file is
 * refused. With the name of a `scene`, the track holds that scene's controls too. Close it where
 * this succeeds. */
bool recorder_open(recorder *self, const char *path, const char *scene, problem *why);
/* `input` is read only where there is a scene. */
bool recorder_add(recorder *self, const track_row *row, const controls *input, problem *why);
void recorder_close(recorder *self);
