/* Writes a track as it is played. Each row reaches the file at once and whole, so the file is a
 * good track however the program ends. */
#pragma once
#include "game/track/track.h"

#include <sys/types.h>

typedef struct recorder {
    const char *path; /* Borrowed. */
    int descriptor;
    off_t size;
} recorder;

/* Replaces an earlier recording, and refuses to replace any other file. */
bool recorder_open(recorder *self, const char *path, problem *why);
bool recorder_add(recorder *self, const track_row *row, problem *why);

/* The same pair for a track that holds the controls too. */
bool recorder_open_with_input(recorder *self, const char *path, problem *why);
bool recorder_add_with_input(recorder *self, const track_row *row, const controls *input,
                             problem *why);

void recorder_close(recorder *self);
