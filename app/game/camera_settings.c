#include "game/camera_settings.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static bool apply_setting(jib_camera_def *def, const char *setting, problem *why) {
    const char *equals = strchr(setting, '=');
    char *name = format_text("%.*s", (int)(equals - setting), setting);
    jib_error error;
    bool applied = jib_def_set(def, name, equals + 1, &error);
    free(name);
    return applied || problem_set(why, "--set %s: %s", setting, error.message);
}

bool camera_from_settings(jib_camera *camera, jib_camera_def def, const scene_options *chosen,
                          problem *why) {
    for (size_t i = 0; i < chosen->settings.count; i++)
        if (!apply_setting(&def, chosen->settings.items[i], why)) return false;
    jib_error error; /* jib_camera_init checks the settings that bound one another. */
    return jib_camera_init(camera, &def, &error) || problem_set(why, "--set: %s", error.message);
}
