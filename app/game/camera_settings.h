/* From a scene's cameras, the user's file and --set to the settings that each camera gets. */
#pragma once
#include "game/scene.h"
#include "game/settings/file.h"

typedef struct camera_settings {
    const char *name;                /* The scene's for it. */
    const settings_section *section; /* Or NULL. It points into the file. */
    jib_camera_def preset;           /* The section's, or else the scene's own. */
    jib_camera_def filed;            /* With the section's keys. */
    jib_camera_def def;              /* With --set too. It passes jib_def_check. */
} camera_settings;

typedef struct camera_set {
    camera_settings items[SCENE_MAX_CAMERAS];
    size_t count;
} camera_set;

/* `chosen->advise` hears of sections that no camera takes. */
bool camera_set_resolve(camera_set *self, const scene_kind *kind, const scene_options *chosen,
                        problem *why);

/* Starts the kind's first camera alone, in the program's axes. */
bool camera_from_settings(jib_camera *camera, const scene_kind *kind, const scene_options *chosen,
                          problem *why);
