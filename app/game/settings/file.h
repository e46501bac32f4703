/* A settings file in memory: its text as it was typed, and where each setting stands in it.
 * docs/file-formats.md describes the file. */
#pragma once
#include "support/problem.h"

#include <jib/settings.h>

enum {
    SETTINGS_MAX_BYTES = 1 << 20,
    SETTINGS_MAX_SECTIONS = 256,
    SETTINGS_MAX_NAME = 32,
    SETTINGS_MAX_LINE = 1000 /* Without its comment. */
};

typedef struct settings_entry {
    const jib_setting *setting;
    size_t line;
    size_t value_at, value_length; /* In the text, inside any quotes. */
} settings_entry;

typedef struct settings_section {
    char name[SETTINGS_MAX_NAME + 1]; /* Empty for [camera]. */
    const jib_preset *preset;         /* Or NULL. */
    size_t line, preset_line;
    size_t last_line_at; /* Where the line of its last key, or else its heading, starts. */
    settings_entry *entries;
    size_t count, capacity;
} settings_section;

/* Zeros are a file with nothing in it. */
typedef struct settings_file {
    char *name;   /* Its path, or the name of a preset. */
    bool on_disk; /* A regular file, which can be watched and saved. */
    char *text;
    settings_section *sections;
    size_t count, capacity;
} settings_file;

/* Every value is checked against its range. On failure `self` is zeros. */
bool settings_file_parse(settings_file *self, const char *name, const char *text, size_t size,
                         problem *why);
bool settings_file_read(settings_file *self, const char *path, problem *why);
void settings_file_free(settings_file *self);

/* Whether they are the same but for letter case, and for '-', '_' and ' '. */
bool camera_names_match(const char *a, const char *b);

/* Each is NULL where there is none. `section` may be NULL. */
const settings_section *settings_file_section(const settings_file *self, const char *name);
const settings_entry *settings_section_entry(const settings_section *section,
                                             const jib_setting *setting);
