/* The settings reader, and the saving of a change into whatever it accepts. */
#include "fuzz/fuzz.h"
#include "game/scenes/scenes.h"
#include "game/settings/edit.h"
#include "game/settings/shipped.h"
#include "game/settings/values.h"

#include <glib.h>

void fuzz_make_seeds(void) {
    static const char typed[] = "\xEF\xBB\xBF# two\r\n [Camera \"watch\"] ;x\r\n\tFOV: '75'#y\r\n"
                                "[camera]\rpreset=lock on\reye_layers = 0xff\rcollide = no";
    fuzz_seed(typed, sizeof typed - 1);
    for (const shipped_file *file = shipped_files; file->name; file++)
        fuzz_seed(file->text, strlen(file->text));
}

static void expect_changes_to_read_back(const settings_file *file, camera_set *cameras) {
    for (size_t i = 0; i < cameras->count; i++) {
        jib_camera_def *def = &cameras->items[i].def;
        def->collision.enabled = !def->collision.enabled;
        jib_def_parse(def, "fov", "33.3", NULL);
    }
    g_autofree char *text = settings_file_edited(file, cameras);
    settings_file saved;
    camera_set again;
    problem why;
    if (!settings_file_parse(&saved, "saved.ini", text, strlen(text), &why)) {
        fuzz_expect(strstr(why.message, "limit"));
        return;
    }
    fuzz_expect(
        camera_set_resolve(&again, &watch_scene, &(scene_options){.camera_file = &saved}, &why));
    for (size_t i = 0; i < cameras->count; i++)
        fuzz_expect(!settings_differing(&again.items[i].def, &cameras->items[i].def));
    settings_file_free(&saved);
}

void fuzz_one(char *bytes, size_t size) {
    settings_file file;
    camera_set cameras;
    problem why;
    if (settings_file_parse(&file, "fuzzed.ini", bytes, size, &why) &&
        camera_set_resolve(&cameras, &watch_scene, &(scene_options){.camera_file = &file}, &why))
        expect_changes_to_read_back(&file, &cameras);
    else
        fuzz_expect(g_str_has_prefix(why.message, "fuzzed.ini:"));
    settings_file_free(&file);
}
