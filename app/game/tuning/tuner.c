#include "game/tuning/tuner.h"

#include "game/settings/edit.h"
#include "game/settings/values.h"
#include "support/file.h"
#include "support/replace.h"

#include <glib.h>
#include <math.h>

static const float look_interval = 0.1f, notice_time = 4, error_time = 8;

void tuner_tell(tuner *self, const char *text) {
    self->notice = (tuner_notice){.seconds_left = notice_time};
    problem_set(&self->notice.text, "%s", text);
}

static bool complain(tuner *self, const char *text) {
    tuner_tell(self, text);
    self->notice.is_error = true;
    self->notice.seconds_left = error_time;
    return false;
}

static void advise(const tuner *self, const problem *text) {
    if (self->options.advise) self->options.advise(text->message);
}

/* The cameras that `text` would give. Free `file` whether or not this succeeds. */
static bool try_text(const tuner *self, const char *name, const char *text, size_t size,
                     settings_file *file, camera_set *cameras, problem *why) {
    scene_options with_it = self->options;
    with_it.camera_file = file;
    return settings_file_parse(file, name, text, size, why) &&
           camera_set_resolve(cameras, self->kind, &with_it, why);
}

static void adopt(tuner *self, const settings_file *file, const camera_set *cameras) {
    settings_file_free(&self->file);
    self->file = *file;
    self->file.on_disk = true;
    self->given = *cameras;
    self->file_error.seconds_left = 0;
}

bool tuner_open(tuner *self, const scene_kind *kind, const scene_options *chosen, problem *why) {
    *self = (tuner){.kind = kind, .options = *chosen};
    const settings_file *file = chosen->camera_file;
    if (file && !settings_file_parse(&self->file, file->name, file->text, strlen(file->text), why))
        return false;
    self->file.on_disk = file && file->on_disk;
    self->options.camera_file = &self->file;
    self->options.advise = NULL; /* The scene has given it. */
    if (!camera_set_resolve(&self->given, kind, &self->options, why)) return false;
    self->options.advise = chosen->advise;
    for (size_t i = 0; i < self->given.count; i++)
        self->tuned[i] = self->opened[i] = self->running[i] = self->given.items[i].def;
    return true;
}

static void advise_of_unsaved(const tuner *self) {
    static const char start[] = "these changes were not saved:";
    problem text;
    problem_set(&text, start);
    for (size_t i = 0; i < self->given.count; i++) {
        const camera_settings *camera = &self->given.items[i];
        bool several = self->given.count > 1;
        FOR_EACH_SETTING(setting) {
            if (!setting_differs(setting, &self->tuned[i], &camera->def) ||
                !setting_differs(setting, &self->tuned[i], &camera->filed))
                continue;
            problem_set(&text, "%s --set %s%s%s=%s", text.message, several ? camera->name : "",
                        several ? "." : "", setting->name,
                        setting_text(setting, &self->tuned[i]).text);
        }
    }
    if (strlen(text.message) > strlen(start)) advise(self, &text);
}

void tuner_close(tuner *self) {
    advise_of_unsaved(self);
    settings_file_free(&self->file);
    g_free(self->last_seen);
}

/* What was tuned and not saved stays, unless the file changes it too or it no longer fits. */
static bool reload(tuner *self, const char *text, size_t size, problem *why) {
    settings_file file;
    camera_set cameras;
    if (!try_text(self, self->file.name, text, size, &file, &cameras, why)) {
        settings_file_free(&file);
        return false;
    }
    for (size_t i = 0; i < cameras.count; i++) {
        settings_carry_over(&self->given.items[i].def, &cameras.items[i].def, &self->tuned[i]);
        if (!jib_def_check(&self->tuned[i], NULL)) self->tuned[i] = cameras.items[i].def;
    }
    adopt(self, &file, &cameras);
    g_autofree char *news = g_strdup_printf("Reloaded %s", file.name);
    tuner_tell(self, news);
    return true;
}

static char *read_from_disk(const tuner *self, size_t *size, problem *why) {
    const char *path = self->file.name;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return file_read(path, SETTINGS_MAX_BYTES, size, why);
    problem_set(why, "%s: the file is gone", path);
    return NULL;
}

static bool is_as_loaded(const tuner *self, const char *text, size_t size) {
    return text && size == strlen(self->file.text) && !strcmp(text, self->file.text);
}

/* Editors save by renaming, by truncating or in pieces, and a file's time can miss a quick second
 * save. So its content is compared, and is judged once two looks in a row have found the same. */
static void look_at_file(tuner *self) {
    problem why;
    size_t size = 0;
    g_autofree char *text = read_from_disk(self, &size, &why);
    char *seen = text ? g_compute_checksum_for_string(G_CHECKSUM_MD5, text, (gssize)size)
                      : g_strdup(why.message);
    bool is_new = g_strcmp0(seen, self->last_seen) != 0, due = self->unjudged && !is_new;
    g_free(self->last_seen);
    self->last_seen = seen;
    self->unjudged = is_new;
    if (!due) return;

    self->file_error.seconds_left = 0;
    if (is_as_loaded(self, text, size) || (text && reload(self, text, size, &why))) return;
    self->notice.seconds_left = 0;
    self->file_error = (tuner_notice){.is_error = true, .seconds_left = INFINITY};
    problem_set(&self->file_error.text, "%s; the last good settings stay", why.message);
    advise(self, &self->file_error.text);
}

/* A stance is laid over the settings, and puts back the ones that it found. */
static void hand_over(tuner *self, scene *played, size_t index) {
    stance held = played->stance.held;
    stance_take(&played->stance, &played->camera, (stance){0});
    jib_camera_def def = played->cameras[index].def;
    settings_carry_over(&self->running[index], &self->tuned[index], &def);
    jib_error error;
    if (!jib_camera_set_def(&played->cameras[index], &def, &error)) complain(self, error.message);
    self->running[index] = self->tuned[index];
    stance_take(&played->stance, &played->camera, held);
}

void tuner_update(tuner *self, scene *played, float dt) {
    self->notice.seconds_left -= dt;
    self->since_look += dt;
    if (self->file.on_disk && self->since_look >= look_interval) {
        self->since_look = 0;
        look_at_file(self);
    }
    for (size_t i = 0; i < self->given.count; i++)
        if (settings_differing(&self->running[i], &self->tuned[i])) hand_over(self, played, i);
}

void tuner_rewind(tuner *self) {
    memcpy(self->running, self->opened, sizeof self->running);
}

static bool accept(tuner *self, size_t camera, const jib_camera_def *def) {
    jib_error error;
    if (!jib_def_check(def, &error)) return complain(self, error.message);
    self->tuned[camera] = *def;
    self->notice.seconds_left = 0;
    return true;
}

bool tuner_set(tuner *self, size_t camera, const jib_setting *setting, const char *value) {
    jib_camera_def def = self->tuned[camera];
    jib_error error;
    return jib_def_parse(&def, setting->name, value, &error) ? accept(self, camera, &def)
                                                             : complain(self, error.message);
}

bool tuner_reset(tuner *self, size_t camera, const jib_setting *setting) {
    jib_camera_def def = self->tuned[camera];
    setting_copy(setting, &self->given.items[camera].preset, &def);
    return accept(self, camera, &def);
}

camera_set tuner_cameras(const tuner *self) {
    camera_set cameras = self->given;
    for (size_t i = 0; i < cameras.count; i++) cameras.items[i].def = self->tuned[i];
    return cameras;
}

size_t tuner_unsaved(const tuner *self) {
    size_t count = 0;
    for (size_t i = 0; i < self->given.count; i++)
        count += settings_differing(&self->tuned[i], &self->given.items[i].filed);
    return count;
}

static bool is_in_use(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

static char *path_to_save_to(const tuner *self) {
    if (self->file.on_disk) return g_strdup(self->file.name);
    char *path = g_strdup_printf("%s.ini", self->kind->name);
    for (int number = 2; is_in_use(path); number++) {
        g_free(path);
        path = g_strdup_printf("%s-%d.ini", self->kind->name, number);
    }
    return path;
}

static bool may_replace(const tuner *self, problem *why) {
    if (!self->file.on_disk || !g_file_test(self->file.name, G_FILE_TEST_EXISTS)) return true;
    size_t size = 0;
    g_autofree char *text = read_from_disk(self, &size, why);
    if (!text || is_as_loaded(self, text, size)) return text;
    return problem_set(why,
                       self->file_error.seconds_left > 0
                           ? "%s has an error; mend that first"
                           : "%s has just changed on disk; save again once it has reloaded",
                       self->file.name);
}

bool tuner_save(tuner *self) {
    camera_set tuned = tuner_cameras(self), cameras;
    g_autofree char *path = path_to_save_to(self);
    g_autofree char *text = settings_file_edited(&self->file, &tuned);
    settings_file file;
    problem outcome;
    bool saved = try_text(self, path, text, strlen(text), &file, &cameras, &outcome) &&
                 may_replace(self, &outcome) && file_replace(path, text, strlen(text), &outcome);
    if (saved) {
        adopt(self, &file, &cameras);
        problem_set(&outcome, "Saved %s", path);
        tuner_tell(self, outcome.message);
    } else {
        settings_file_free(&file);
        problem_set(&outcome, "Not saved: %s", outcome.message);
        complain(self, outcome.message);
    }
    advise(self, &outcome);
    return saved;
}
