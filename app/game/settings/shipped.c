#include "game/settings/shipped.h"

#include <glib.h>

static bool refuse_name(const char *name, problem *why) {
    problem_set(why, "--camera %s: there is no such file, and the presets are", name);
    const char *comma = "";
    for (const shipped_file *file = shipped_files; file->name; file++) {
        if (jib_preset_find(file->name, NULL)) continue;
        problem_set(why, "%s%s %s", why->message, comma, file->name);
        comma = ",";
    }
    size_t count;
    const jib_preset *presets = jib_presets(&count);
    for (size_t i = 0; i < count; i++, comma = ",")
        problem_set(why, "%s%s %s", why->message, comma, presets[i].name);
    return false;
}

bool settings_file_find(settings_file *self, const char *name, problem *why) {
    *self = (settings_file){0};
    bool is_file = g_file_test(name, G_FILE_TEST_EXISTS) && !g_file_test(name, G_FILE_TEST_IS_DIR);
    if (is_file || strpbrk(name, "./")) return settings_file_read(self, name, why);

    for (const shipped_file *file = shipped_files; file->name; file++)
        if (camera_names_match(name, file->name))
            return settings_file_parse(self, file->name, file->text, strlen(file->text), why);
    const jib_preset *preset = jib_preset_find(name, NULL);
    if (!preset) return refuse_name(name, why);
    g_autofree char *text = g_strdup_printf("[camera]\npreset = %s\n", preset->name);
    return settings_file_parse(self, preset->name, text, strlen(text), why);
}
