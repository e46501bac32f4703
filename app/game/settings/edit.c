#include "game/settings/edit.h"

#include "game/settings/print.h"
#include "game/settings/values.h"

typedef struct editor {
    GString *out;
    const char *text;
    size_t copied; /* Of `text`. */
    const char *line_end;
} editor;

static void copy_up_to(editor *e, size_t end) {
    g_string_append_len(e->out, e->text + e->copied, (gssize)(end - e->copied));
    e->copied = end;
}

/* Each goes on a new line, after what has been written. */
static void add_keys(editor *e, const camera_settings *camera, const jib_camera_def *base,
                     const char *indent, int width) {
    FOR_EACH_SETTING(setting) {
        if (!setting_differs(setting, &camera->def, base) ||
            settings_section_entry(camera->section, setting))
            continue;
        g_string_append_printf(e->out, "%s%.*s", e->line_end, width, indent);
        print_setting_line(e->out, setting, &camera->def);
    }
}

/* A comment that was padded out to a column stays in it. */
static void replace_value(editor *e, const settings_entry *entry, const char *value) {
    copy_up_to(e, entry->value_at);
    size_t width = entry->value_length, gap = strspn(e->text + e->copied + width, " ");
    char next = e->text[e->copied + width + gap];
    bool padded = gap > 1 && (next == ';' || next == '#');
    if (padded) width += gap - 1;
    g_string_append_printf(e->out, "%-*s", padded ? (int)width : 0, value);
    e->copied += width;
}

static void edit_section(editor *e, const camera_settings *camera) {
    const settings_section *section = camera->section;
    for (size_t i = 0; i < section->count; i++) {
        const settings_entry *entry = &section->entries[i];
        if (setting_differs(entry->setting, &camera->def, &camera->filed))
            replace_value(e, entry, setting_text(entry->setting, &camera->def).text);
    }
    const char *last_line = e->text + section->last_line_at;
    copy_up_to(e, section->last_line_at + strcspn(last_line, "\r\n"));
    add_keys(e, camera, &camera->filed, last_line, (int)strspn(last_line, " \t"));
}

/* It relies on none of the scene's values, which a game does not have. `name` is NULL for a scene's
 * only camera. */
static void add_section(editor *e, const camera_settings *camera, const char *name) {
    if (e->out->len && !g_str_has_suffix(e->out->str, e->line_end))
        g_string_append(e->out, e->line_end);
    if (e->out->len) g_string_append(e->out, e->line_end);
    g_string_append_printf(e->out, "[camera%s%s]", name ? " " : "", name ? name : "");
    const jib_preset *preset = nearest_preset(&camera->def);
    jib_camera_def base = preset->def();
    g_string_append_printf(e->out, "%spreset = %s", e->line_end, preset->name);
    add_keys(e, camera, &base, "", 0);
    g_string_append(e->out, e->line_end);
}

char *settings_file_edited(const settings_file *file, const camera_set *cameras) {
    editor e = {.out = g_string_new(""), .text = file->text ? file->text : ""};
    e.line_end = strstr(e.text, "\r\n") ? "\r\n" : strchr(e.text, '\r') ? "\r" : "\n";
    const camera_settings *end = cameras->items + cameras->count;
    for (size_t i = 0; i < file->count; i++)
        for (const camera_settings *camera = cameras->items; camera < end; camera++)
            if (camera->section == &file->sections[i]) edit_section(&e, camera);
    copy_up_to(&e, strlen(e.text));
    for (const camera_settings *camera = cameras->items; camera < end; camera++)
        if (!camera->section && (!file->count || settings_differing(&camera->def, &camera->filed)))
            add_section(&e, camera, cameras->count > 1 ? camera->name : NULL);
    return g_string_free(e.out, FALSE);
}
