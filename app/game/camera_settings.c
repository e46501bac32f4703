#include "game/camera_settings.h"

#include "game/settings/values.h"

#include <assert.h>
#include <glib.h>

static void list_cameras(camera_set *self, const scene_kind *kind) {
    const named_camera only[] = {{kind->name, kind->camera_def}, {0}};
    *self = (camera_set){0};
    for (const named_camera *one = kind->cameras ? kind->cameras : only; one->name; one++) {
        assert(self->count < SCENE_MAX_CAMERAS);
        self->items[self->count++] = (camera_settings){.name = one->name, .preset = one->def()};
    }
}

static bool is_taken(const camera_set *self, const settings_section *section) {
    for (size_t i = 0; i < self->count; i++)
        if (self->items[i].section == section) return true;
    return false;
}

/* Ends the message with the headings of the sections that no camera has, and returns how many. */
static size_t name_spare_sections(const camera_set *self, const settings_file *file,
                                  problem *text) {
    size_t spare = 0;
    for (size_t i = 0; i < file->count; i++) {
        const char *name = file->sections[i].name;
        if (!is_taken(self, &file->sections[i]))
            problem_set(text, "%s%s [camera%s%s]", text->message, spare++ ? "," : "",
                        *name ? " " : "", name);
    }
    return spare;
}

static void name_cameras(const camera_set *self, problem *text) {
    for (size_t i = 0; i < self->count; i++)
        problem_set(text, "%s%s %s", text->message, i ? "," : "", self->items[i].name);
}

static bool assign_chosen(camera_set *self, const settings_file *file, const char *name,
                          problem *why) {
    self->items[0].section = settings_file_section(file, name);
    if (self->items[0].section) return true;
    problem_set(why, "--section %s: %s has only", name, file->name);
    name_spare_sections(self, file, why);
    return false;
}

/* The first camera has the first of: --section, its own name, [camera], and the file's first
 * section if that is not another camera's. */
static bool assign_sections(camera_set *self, const settings_file *file, const char *chosen,
                            problem *why) {
    if (chosen && !assign_chosen(self, file, chosen, why)) return false;
    for (size_t i = chosen ? 1 : 0; i < self->count; i++) {
        const settings_section *own = settings_file_section(file, self->items[i].name);
        if (own && !is_taken(self, own)) self->items[i].section = own;
    }
    camera_settings *first = self->items;
    if (!first->section) first->section = settings_file_section(file, "");
    if (!first->section && file->count && !is_taken(self, file->sections))
        first->section = file->sections;
    return true;
}

static void advise_of_spares(const camera_set *self, const settings_file *file,
                             const scene_options *chosen) {
    problem note;
    problem_set(&note, "%s: not used:", file->name);
    if (!chosen->advise || chosen->section || !name_spare_sections(self, file, &note)) return;
    problem_set(&note, "%s; --section NAME picks one, and the scene's cameras are", note.message);
    name_cameras(self, &note);
    chosen->advise(note.message);
}

static void apply_section(camera_settings *camera, const settings_file *file) {
    const settings_section *section = camera->section;
    if (section && section->preset)
        jib_def_parse(&camera->preset, "preset", section->preset->name, NULL);
    camera->filed = camera->preset;
    for (size_t i = 0; section && i < section->count; i++) {
        const settings_entry *entry = &section->entries[i];
        g_autofree char *value = g_strndup(file->text + entry->value_at, entry->value_length);
        jib_def_parse(&camera->filed, entry->setting->name, value, NULL); /* Parsing checked it. */
    }
    camera->def = camera->filed;
}

static bool apply_option(camera_set *self, const char *option, problem *why) {
    const char *value = strchr(option, '=') + 1;
    g_autofree char *address = g_strndup(option, (size_t)(value - 1 - option));
    char *dot = strrchr(address, '.');
    if (dot) *dot = 0;
    bool found = false;
    for (camera_settings *camera = self->items; camera < self->items + self->count; camera++) {
        if (dot && !camera_names_match(address, camera->name)) continue;
        found = true;
        jib_error error;
        if (!jib_def_parse(&camera->def, dot ? dot + 1 : address, value, &error))
            return problem_set(why, "--set %s: %s", option, error.message);
    }
    if (found) return true;
    problem_set(why, "--set %s: there is no camera \"%s\"; the scene's cameras are", option,
                address);
    name_cameras(self, why);
    return false;
}

/* The last line without which the file's settings would not fail as they do; 0 for none. */
static size_t line_at_fault(const camera_settings *camera, const jib_error *fault) {
    jib_error error;
    if (jib_def_check(&camera->filed, &error) || strcmp(error.message, fault->message) != 0)
        return 0;
    for (size_t i = camera->section ? camera->section->count : 0; i--;) {
        const settings_entry *entry = &camera->section->entries[i];
        jib_camera_def without = camera->filed;
        setting_copy(entry->setting, &camera->preset, &without);
        if (jib_def_check(&without, &error) || strcmp(error.message, fault->message) != 0)
            return entry->line;
    }
    return 0;
}

/* Each value is in range by now, but some settings bound one another. */
static bool check_together(const camera_settings *camera, const settings_file *file, problem *why) {
    jib_error error;
    if (jib_def_check(&camera->def, &error)) return true;
    size_t line = line_at_fault(camera, &error);
    return line ? problem_set(why, "%s:%zu: %s", file->name, line, error.message)
                : problem_set(why, "--set: %s", error.message);
}

bool camera_set_resolve(camera_set *self, const scene_kind *kind, const scene_options *chosen,
                        problem *why) {
    static const settings_file none;
    const settings_file *file = chosen->camera_file ? chosen->camera_file : &none;
    list_cameras(self, kind);
    if (!assign_sections(self, file, chosen->section, why)) return false;
    for (size_t i = 0; i < self->count; i++) apply_section(&self->items[i], file);
    for (size_t i = 0; i < chosen->settings.count; i++)
        if (!apply_option(self, chosen->settings.items[i], why)) return false;
    for (size_t i = 0; i < self->count; i++)
        if (!check_together(&self->items[i], file, why)) return false;
    if (file->count) advise_of_spares(self, file, chosen);
    return true;
}

bool camera_from_settings(jib_camera *camera, const scene_kind *kind, const scene_options *chosen,
                          problem *why) {
    camera_set cameras;
    if (!camera_set_resolve(&cameras, kind, chosen, why)) return false;
    cameras.items[0].def.axes = jib_axes_opengl;
    return jib_camera_init(camera, &cameras.items[0].def, NULL);
}
