/* The command line. To add an option, add a field here and a row to the table in options.c. */
#pragma once
#include "game/scene_options.h"
#include "game/settings/file.h"

#include <stdio.h>

typedef struct picture_size {
    int width, height;
} picture_size;

/* The strings are borrowed from the command line, and are NULL where not given. */
typedef struct options {
    const char *operand; /* The file after the command's name. */
    scene_options scene;
    const char *out, *track, *record, *camera;
    settings_file camera_file; /* What `camera` names, which `scene` points to. */
    double time;               /* Seconds; negative where not given. */
    double aspect;
    picture_size size;
    jib_pos from; /* NaN where not given. */
    double minutes;
    double seed; /* A whole number; negative where not given. */
    bool no_pictures, outside;
    bool json, as_c, markdown, help;
} options;

/* `arguments[0]` is the command's name. Free `chosen` whether or not this succeeds. */
bool options_parse(options *chosen, int count, char **arguments, problem *why);
void options_free(options *chosen);

/* Lists the options that the named command takes. */
void options_describe(const char *command_name, FILE *to);
