/* Settings as text for people and for compilers. Each function appends to `out`. */
#pragma once
#include "game/camera_settings.h"

#include <glib.h>

/* A line of a settings file, with the setting's help as its comment, and with no line end. */
void print_setting_line(GString *out, const jib_setting *setting, const jib_camera_def *def);

/* A file or C functions that give the same cameras anywhere: each is the nearest of the library's
 * presets, and what differs from it. A file is for editing, so it has all that the rig uses. */
void print_cameras_as_file(GString *out, const camera_set *cameras);
void print_cameras_as_c(GString *out, const camera_set *cameras);

/* Every setting, for a terminal or as docs/settings.md. */
void print_reference(GString *out);
void print_reference_page(GString *out);
