#pragma once
#include <glib.h>
#include <jansson.h>

/* JSON holds only UTF-8, and old files' names are often in a code page. */
static inline json_t *json_of_text(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}
