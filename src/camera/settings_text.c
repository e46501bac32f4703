/* Settings as people type them. */
#include <jib/settings.h>

#include "maths/error.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_WORD = 63,
    LIST_SIZE = 160
};

/* Trimmed, in lower case, and with '_' for its look-alikes where `is_name`. Not through ctype.h,
 * whose answers depend on the game's locale. Too long a text gives an empty word. */
static void plain_word(const char *text, bool is_name, char word[LONGEST_WORD + 1]) {
    const char *blanks = " \t\r\n";
    text += strspn(text, blanks);
    size_t length = strlen(text);
    while (length && strchr(blanks, text[length - 1])) length--;
    if (length > LONGEST_WORD) length = 0;
    for (size_t i = 0; i < length; i++) {
        char c = text[i];
        if (c >= 'A' && c <= 'Z') c = (char)(c - 'A' + 'a');
        if (is_name && (c == '-' || c == ' ')) c = '_';
        word[i] = c;
    }
    word[length] = '\0';
}

/* Levenshtein's distance. */
static size_t edits_between(const char *word, const char *name) {
    size_t row[LONGEST_WORD + 1], length = strlen(word);
    for (size_t i = 0; i <= length; i++) row[i] = i;
    for (; *name; name++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t best = diagonal + (word[i - 1] != *name);
            diagonal = row[i];
            if (row[i] + 1 < best) best = row[i] + 1;
            row[i] = row[i - 1] + 1 < best ? row[i - 1] + 1 : best;
        }
    }
    return row[length];
}

const jib_setting *jib_setting_find(const char *name, jib_error *error) {
    char word[LONGEST_WORD + 1] = "";
    plain_word(name, true, word);
    size_t count;
    const jib_setting *table = jib_settings(&count), *nearest = table;
    for (size_t i = 0; i < count; i++)
        if (strcmp(word, table[i].name) == 0) return &table[i];

    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        /* "sensitivity" is nearer to "mouse_sensitivity" than its six edits say. */
        bool part = strlen(word) > 3 && strstr(table[i].name, word);
        size_t edits = part ? 2 : edits_between(word, table[i].name);
        if (edits >= fewest) continue;
        fewest = edits;
        nearest = &table[i];
    }
    const char *meant = edits_between(word, "preset") < fewest ? "preset" : nearest->name;
    jib_fail(error, "there is no setting \"%.64s\"; the nearest is \"%s\"", name, meant);
    return NULL;
}

/* strtod takes the locale's decimal sign, so the point is moved into the exponent first. */
static bool read_number(const char *word, double *value) {
    const char *digits = "0123456789", *whole = word + (*word == '-' || *word == '+');
    const char *point = whole + strspn(whole, digits), *fraction = point + (*point == '.');
    int places = (int)strspn(fraction, digits);
    if (point == whole && places == 0) return false;

    const char *rest = fraction + places;
    long exponent = 0;
    if (*rest == 'e') {
        char *end;
        exponent = strtol(rest + 1, &end, 10);
        if (end == rest + 1 || exponent < -999 || exponent > 999) return false;
        rest = end;
    }
    char pointless[LONGEST_WORD + 32];
    snprintf(pointless, sizeof pointless, "%.*s%.*se%ld", (int)(point - word), word, places,
             fraction, exponent - places);
    *value = strtod(pointless, NULL);
    return *rest == '\0';
}

static bool read_choice(const char *word, const char *const *names, size_t count, double *value) {
    for (size_t i = 0; i < count; i++) {
        *value = (double)i;
        if (strcmp(word, names[i]) == 0) return true;
    }
    return false;
}

static void add_to_list(char list[LIST_SIZE], const char *name) {
    size_t used = strlen(list);
    snprintf(list + used, LIST_SIZE - used, "%s%s", used ? ", " : "", name);
}

static bool refuse_choice(const jib_setting *setting, const char *text, jib_error *error) {
    char list[LIST_SIZE] = "";
    for (int i = 0; i <= (int)setting->max; i++) add_to_list(list, setting->choices[i]);
    return jib_fail(error, "%s is \"%.32s\", but must be one of %s", setting->name, text, list);
}

static bool read_value(const jib_setting *setting, const char *text, double *value,
                       jib_error *error) {
    static const char *const switches[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};
    char word[LONGEST_WORD + 1];
    plain_word(text, setting->type == JIB_SETTING_CHOICE, word);
    if (setting->type == JIB_SETTING_CHOICE)
        return read_choice(word, setting->choices, (size_t)setting->max + 1, value) ||
               refuse_choice(setting, text, error);
    if (setting->type == JIB_SETTING_SWITCH) {
        if (!read_choice(word, switches, sizeof switches / sizeof switches[0], value))
            return jib_fail(error, "%s is \"%.32s\", but must be on or off", setting->name, text);
        *value = fmod(*value, 2);
        return true;
    }
    if (setting->type == JIB_SETTING_BITS && strncmp(word, "0x", 2) == 0) {
        char *end;
        *value = (double)strtoull(word, &end, 16);
        if (*end == '\0') return true;
    }
    if (read_number(word, value)) return true;
    if (strchr(word, ','))
        return jib_fail(
            error, "%s is \"%.32s\", which has a comma: write a decimal point, and no separators",
            setting->name, text);
    return jib_fail(error, "%s is \"%.32s\", but must be a plain number from %.10g to %.10g",
                    setting->name, text, setting->min, setting->max);
}

const jib_preset *jib_preset_find(const char *name, jib_error *error) {
    char word[LONGEST_WORD + 1], known[LONGEST_WORD + 1], list[LIST_SIZE] = "";
    plain_word(name, true, word);
    size_t count;
    const jib_preset *presets = jib_presets(&count);
    for (size_t i = 0; i < count; i++) {
        plain_word(presets[i].name, true, known);
        if (strcmp(word, known) == 0) return &presets[i];
        add_to_list(list, presets[i].name);
    }
    jib_fail(error, "preset is \"%.32s\", but must be one of %s", name, list);
    return NULL;
}

static bool take_preset(jib_camera_def *def, const jib_preset *preset) {
    if (!preset) return false;
    jib_axes axes = def->axes;
    *def = preset->def();
    def->axes = axes;
    return true;
}

bool jib_def_parse(jib_camera_def *def, const char *name, const char *value, jib_error *error) {
    char word[LONGEST_WORD + 1];
    plain_word(name, true, word);
    if (strcmp(word, "preset") == 0) return take_preset(def, jib_preset_find(value, error));
    const jib_setting *setting = jib_setting_find(name, error);
    double number = 0;
    return setting && read_value(setting, value, &number, error) &&
           jib_setting_set(setting, def, number, error);
}
