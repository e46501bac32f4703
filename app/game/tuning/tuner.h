/* The settings of a scene that is being played: changed one at a time, reloaded when their file is
 * saved, and saved to it. */
#pragma once
#include "game/camera_settings.h"

typedef struct tuner_notice {
    problem text;
    bool is_error;
    float seconds_left; /* Not above 0 where there is nothing to show. */
} tuner_notice;

/* It points into itself, so it cannot be moved. */
typedef struct tuner {
    const scene_kind *kind;
    scene_options options;
    settings_file file; /* The last that was good. */
    camera_set given;   /* By that file and --set. */
    jib_camera_def tuned[SCENE_MAX_CAMERAS];
    jib_camera_def opened[SCENE_MAX_CAMERAS];  /* What the scene starts with. */
    jib_camera_def running[SCENE_MAX_CAMERAS]; /* What it has been handed since. */

    char *last_seen; /* A digest of what was on disk at the last look. */
    bool unjudged;   /* That was new, and may have been half written. */
    float since_look;
    tuner_notice notice, file_error;
} tuner;

/* `chosen` is what the scene was opened with. Close it whether or not this succeeds. */
bool tuner_open(tuner *self, const scene_kind *kind, const scene_options *chosen, problem *why);
/* Tells `advise` of any changes that were not saved. */
void tuner_close(tuner *self);

/* Before each frame: watches the file, and hands what has changed to the scene's cameras. Settings
 * that the scene has changed by itself are left alone until they are tuned. */
void tuner_update(tuner *self, scene *played, float dt);
/* The scene has gone back to how it was opened. */
void tuner_rewind(tuner *self);

/* Each returns false, with a notice, for a value that the camera would refuse. */
bool tuner_set(tuner *self, size_t camera, const jib_setting *setting, const char *value);
bool tuner_reset(tuner *self, size_t camera, const jib_setting *setting);

/* How many settings saving would change in the file. */
size_t tuner_unsaved(const tuner *self);
/* With no file on disk, it makes SCENE.ini or SCENE-2.ini and so on, in the current folder. It
 * refuses a file that is not as it was last loaded. Either way there is a notice. */
bool tuner_save(tuner *self);

/* The cameras as they are tuned. */
camera_set tuner_cameras(const tuner *self);
/* Shows `text` for a few seconds. */
void tuner_tell(tuner *self, const char *text);
