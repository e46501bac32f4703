/* Writes changed settings into a file's text, and leaves every other byte as it was typed. */
#pragma once
#include "game/camera_settings.h"

/* The text of `file` once it gives each camera its `def` in place of its `filed`. A value is
 * changed where it stands, a new key goes after its section's last, and a new section at the end.
 * `cameras` must have been made from `file`. Free it with g_free. */
char *settings_file_edited(const settings_file *file, const camera_set *cameras);
