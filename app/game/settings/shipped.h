/* The settings files that come with the program. */
#pragma once
#include "game/settings/file.h"

typedef struct shipped_file {
    const char *name, *text;
} shipped_file;

/* Built in from presets/ by Presets.cmake. Ends with a row of NULLs. */
extern const shipped_file shipped_files[];

/* The file at `name`, or else the shipped file or the library's preset that is called so. */
bool settings_file_find(settings_file *self, const char *name, problem *why);
