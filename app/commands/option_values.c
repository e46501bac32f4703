#include "commands/option_values.h"

#include "commands/options.h"
#include "model/encoding.h"
#include "support/memory.h"
#include "support/number.h"

#include <ctype.h>
#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool parse_between(const char *text, double *value, double low, double high) {
    return number_parse(text, value) && *value >= low && *value <= high;
}

/* Two numbers with one of `separators` between them. */
static bool parse_pair(const char *text, const char *separators, double pair[2]) {
    size_t length = strcspn(text, separators);
    if (!text[length]) return false;
    char *first = format_text("%.*s", (int)length, text);
    bool parsed = number_parse(first, &pair[0]) && number_parse(text + length + 1, &pair[1]);
    free(first);
    return parsed;
}

static bool parse_switch(const char *text, void *field) {
    (void)text;
    *(bool *)field = true;
    return true;
}
const option_value value_switch = {parse_switch, NULL};

static bool parse_on_off(const char *text, void *field) {
    return (*(int *)field = !strcasecmp(text, "on") - !strcasecmp(text, "off"));
}
const option_value value_on_off = {parse_on_off, "on or off"};

static bool parse_text(const char *text, void *field) {
    *(const char **)field = text;
    return *text;
}
const option_value value_text = {parse_text, "a name"};

static bool parse_encoding(const char *text, void *field) {
    return parse_text(text, field) && is_encoding(text);
}
const option_value value_encoding = {parse_encoding, "a name that `iconv -l` lists, such as CP932"};

static bool parse_setting(const char *text, void *field) {
    text_list *list = field;
    list->items = reallocate(list->items, list->count + 1, sizeof *list->items);
    list->items[list->count++] = text;
    return strchr(text, '=');
}
const option_value value_setting = {parse_setting, "KEY=VALUE, such as fov=75"};

static bool parse_seconds(const char *text, void *field) {
    return parse_between(text, field, 0, 86400);
}
const option_value value_seconds = {parse_seconds, "a number of seconds from 0 to 86400"};

static bool parse_minutes(const char *text, void *field) {
    return parse_between(text, field, 0.01, 6000);
}
const option_value value_minutes = {parse_minutes, "a number of minutes from 0.01 to 6000"};

static bool parse_seed(const char *text, void *field) {
    return parse_between(text, field, 0, UINT32_MAX) && fmod(*(double *)field, 1) == 0;
}
const option_value value_seed = {parse_seed, "a whole number from 0 to 4294967295"};

static bool parse_scale(const char *text, void *field) {
    return parse_between(text, field, 1e-6, 1e6);
}
const option_value value_scale = {parse_scale, "a number from 0.000001 to 1000000"};

static bool parse_aspect(const char *text, void *field) {
    double pair[2] = {0, 1};
    if (!parse_pair(text, ":/", pair) && !number_parse(text, &pair[0])) return false;
    if (pair[1] <= 0) return false;
    double aspect = *(double *)field = pair[0] / pair[1];
    return aspect >= 1e-3 && aspect <= 1e3;
}
const option_value value_aspect = {parse_aspect,
                                   "width over height from 0.001 to 1000, such as 1.778 or 16:9"};

static bool parse_axis(const char *text, void *field) {
    float sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    int axis = tolower((unsigned char)*text) - 'x';
    if (axis < 0 || axis > 2 || text[1]) return false;
    float along[3] = {0};
    along[axis] = sign;
    *(jib_vec3 *)field = (jib_vec3){along[0], along[1], along[2]};
    return true;
}
const option_value value_axis = {parse_axis, "one of x, y, z, -x, -y and -z"};

static bool parse_facing(const char *text, void *field) {
    *(bool *)field = !strcmp(text, "camera");
    return *(bool *)field || !strcmp(text, "movement");
}
const option_value value_facing = {parse_facing, "camera or movement"};

static bool parse_place(const char *text, void *field) {
    g_auto(GStrv) parts = g_strsplit(text, ",", 0);
    double xyz[3];
    if (g_strv_length(parts) != 3) return false;
    for (int i = 0; i < 3; i++)
        if (!parse_between(g_strstrip(parts[i]), &xyz[i], -JIB_WORLD_LIMIT, JIB_WORLD_LIMIT))
            return false;
    *(jib_pos *)field = (jib_pos){xyz[0], xyz[1], xyz[2]};
    return true;
}
const option_value value_place = {parse_place, "three numbers of metres, such as 12,0,-3.5"};

static bool parse_size(const char *text, void *field) {
    double pair[2];
    if (!parse_pair(text, "xX", pair)) return false;
    for (int i = 0; i < 2; i++)
        if (pair[i] < 16 || pair[i] > 8192 || pair[i] != floor(pair[i])) return false;
    *(picture_size *)field = (picture_size){(int)pair[0], (int)pair[1]};
    return true;
}
const option_value value_size = {parse_size, "WIDTHxHEIGHT, each from 16 to 8192 pixels"};
