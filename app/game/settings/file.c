/* inih is fed a line at a time, because it tells of neither lines nor columns. */
#include "game/settings/file.h"

#include "support/file.h"
#include "support/memory.h"

#include <glib.h>
#include <ini.h>
#include <stdlib.h>

static const char blanks[] = " \t";

typedef struct parser {
    settings_file *file;
    const char *text; /* The file's, with plain spaces in place of no-break ones. */
    problem *why;
    bool failed;
    size_t line, line_at, next_at; /* The line's number, and where it and the next one start. */
    const char *copy;              /* inih's copy of that line. */
    bool after_heading;
} parser;

static char plain_letter(char c) {
    return (char)(c == '_' || c == ' ' ? '-' : g_ascii_tolower(c));
}

bool camera_names_match(const char *a, const char *b) {
    while (*a && plain_letter(*a) == plain_letter(*b)) a++, b++;
    return !*a && !*b;
}

const settings_section *settings_file_section(const settings_file *self, const char *name) {
    for (size_t i = 0; i < self->count; i++)
        if (camera_names_match(self->sections[i].name, name)) return &self->sections[i];
    return NULL;
}

const settings_entry *settings_section_entry(const settings_section *section,
                                             const jib_setting *setting) {
    for (size_t i = 0; section && i < section->count; i++)
        if (section->entries[i].setting == setting) return &section->entries[i];
    return NULL;
}

/* Trims `text` in place, and returns where it now starts. */
static char *unquote(char *text) {
    text += strspn(text, blanks);
    size_t length = strlen(g_strchomp(text));
    if (length < 2 || !strchr("\"'", *text) || text[length - 1] != *text) return text;
    text[length - 1] = 0;
    return text + 1;
}

static bool take_heading(parser *p, const char *heading) {
    static const char word[] = "camera";
    settings_file *file = p->file;
    g_autofree char *typed = g_strstrip(g_strdup(heading));
    if (g_ascii_strncasecmp(typed, word, strlen(word)) != 0 || !strchr(blanks, typed[strlen(word)]))
        return problem_set(p->why, "the section [%s] must be [camera] or [camera NAME]", heading);
    const char *name = unquote(typed + strlen(word));
    const size_t kept_by_inih = 49;
    if (strlen(name) > SETTINGS_MAX_NAME || strlen(heading) >= kept_by_inih)
        return problem_set(p->why, "a camera's name is limited to %d bytes", SETTINGS_MAX_NAME);
    const settings_section *twin = settings_file_section(file, name);
    if (twin) return problem_set(p->why, "[%s] is already on line %zu", heading, twin->line);
    if (file->count == SETTINGS_MAX_SECTIONS)
        return problem_set(p->why, "more than the limit of %d sections", SETTINGS_MAX_SECTIONS);

    file->sections =
        reserve(file->sections, &file->capacity, file->count + 1, sizeof *file->sections);
    settings_section *section = &file->sections[file->count++];
    *section = (settings_section){.line = p->line, .last_line_at = p->line_at};
    g_strlcpy(section->name, name, sizeof section->name);
    return true;
}

static bool refuse_repeat(parser *p, const char *key, size_t first_line) {
    return problem_set(p->why, "%s is already set on line %zu; keep one of them", key, first_line);
}

static bool take_preset(parser *p, settings_section *section, const char *value) {
    if (section->preset) return refuse_repeat(p, "preset", section->preset_line);
    jib_error error;
    section->preset = jib_preset_find(value, &error);
    section->preset_line = p->line;
    return section->preset || problem_set(p->why, "%s", error.message);
}

static bool take_key(parser *p, const char *typed_key, const char *typed_value) {
    if (!p->file->count)
        return problem_set(p->why, "%.64s is outside any section; put [camera] above it",
                           typed_key);
    settings_section *section = &p->file->sections[p->file->count - 1];
    section->last_line_at = p->line_at;
    g_autofree char *key_copy = g_strdup(typed_key);
    g_autofree char *value_copy = g_strdup(typed_value);
    const char *key = unquote(key_copy), *value = unquote(value_copy);
    if (!g_ascii_strcasecmp(key, "preset")) return take_preset(p, section, value);

    jib_error error;
    jib_camera_def trial = jib_third_person_def();
    if (!jib_def_parse(&trial, key, value, &error)) return problem_set(p->why, "%s", error.message);
    const jib_setting *setting = jib_setting_find(key, NULL);
    if (!setting) return take_preset(p, section, value); /* Padded inside its quotes. */
    const settings_entry *twin = settings_section_entry(section, setting);
    if (twin) return refuse_repeat(p, setting->name, twin->line);

    size_t column = (size_t)(typed_value - p->copy) + (size_t)(value - value_copy);
    section->entries =
        reserve(section->entries, &section->capacity, section->count + 1, sizeof *section->entries);
    section->entries[section->count++] =
        (settings_entry){setting, p->line, p->line_at + column, strlen(value)};
    return true;
}

static int on_key(void *context, const char *heading, const char *key, const char *value) {
    parser *p = context;
    p->failed = !(p->after_heading ? take_heading(p, heading) : take_key(p, key, value));
    p->after_heading = false;
    return !p->failed;
}

/* inih would drop the rest of the line without a word. */
static bool check_heading(parser *p, const char *line) {
    const char *end = strchr(line, ']');
    if (!end) return problem_set(p->why, "the section's heading has no closing ]");
    return !end[1 + strspn(end + 1, blanks)] ||
           problem_set(p->why, "a section's heading must be alone on its line");
}

/* No key or value holds ';' or '#', so a comment needs no space before it.
 * A comment may be of any length. */
static char *next_line(char *copy, int room, void *context) {
    parser *p = context;
    p->copy = copy;
    if (p->after_heading) { /* inih tells of a section only along with a key. */
        g_strlcpy(copy, "=", (size_t)room);
        return copy;
    }
    const char *start = p->text + p->next_at;
    if (!*start) return NULL;
    size_t length = strcspn(start, ";#\r\n"), whole = strcspn(start, "\r\n");
    whole += start[whole] == '\r';
    whole += start[whole] == '\n';
    p->line++;
    p->line_at = p->next_at;
    p->next_at += whole;
    while (length && strchr(blanks, start[length - 1])) length--;
    if (length >= (size_t)room || length > SETTINGS_MAX_LINE) {
        p->failed = !problem_set(p->why, "longer than the limit of %d bytes before a comment",
                                 SETTINGS_MAX_LINE);
        return NULL;
    }
    memcpy(copy, start, length);
    copy[length] = 0;
    p->after_heading = copy[strspn(copy, " \t\v\f")] == '[';
    p->failed = p->after_heading && !check_heading(p, copy);
    return p->failed ? NULL : copy;
}

static bool parse_text(settings_file *self, problem *why) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    ini_allow_bom = ini_allow_multiline = false;
    ini_stop_on_first_error = true;
    ini_max_line = SETTINGS_MAX_LINE + 3;
    g_autofree char *plain = g_strdup(self->text);
    for (char *at = plain; (at = strstr(at, "\xC2\xA0"));) at[0] = at[1] = ' ';
    parser p = {.file = self, .text = plain, .why = why};
    if (g_str_has_prefix(self->text, byte_order_mark)) p.next_at = strlen(byte_order_mark);
    if (ini_parse_stream(next_line, &p, on_key, &p) != 0 && !p.failed)
        p.failed = !problem_set(
            why, "expected KEY = VALUE, a [camera] heading, or a comment after ; or #");
    if (p.failed) return problem_set(why, "%s:%zu: %s", self->name, p.line, why->message);
    return self->count || problem_set(why, "%s: it has no [camera] section", self->name);
}

bool settings_file_parse(settings_file *self, const char *name, const char *text, size_t size,
                         problem *why) {
    *self = (settings_file){0};
    if (g_str_has_prefix(text, "\xFF\xFE") || g_str_has_prefix(text, "\xFE\xFF"))
        return problem_set(why, "%s: it is UTF-16; save it as UTF-8", name);
    if (strlen(text) < size)
        return problem_set(
            why, "%s: it has zero bytes, so it is UTF-16 or not text; save it as UTF-8", name);
    self->name = g_strdup(name);
    self->text = g_strdup(text);
    if (parse_text(self, why)) return true;
    settings_file_free(self);
    return false;
}

bool settings_file_read(settings_file *self, const char *path, problem *why) {
    *self = (settings_file){0};
    size_t size;
    g_autofree char *text = file_read(path, SETTINGS_MAX_BYTES, &size, why);
    if (!text || !settings_file_parse(self, path, text, size, why)) return false;
    self->on_disk = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    return true;
}

void settings_file_free(settings_file *self) {
    for (size_t i = 0; i < self->count; i++) free(self->sections[i].entries);
    free(self->sections);
    g_free(self->text);
    g_free(self->name);
    *self = (settings_file){0};
}
