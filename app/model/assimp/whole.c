#include "model/assimp/whole.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_PROPERTIES = 256
};

typedef struct ply_body {
    const char *at, *end;
    bool text, big_endian;
} ply_body;

/* The sizes in bytes of a property's values, and of their count if it is a list. */
typedef struct ply_property {
    size_t size, count_size;
} ply_property;

typedef struct ply_element {
    char name[32];
    size_t count, property_count;
    ply_property properties[MOST_PROPERTIES];
} ply_element;

static size_t size_of_type(const char *type) {
    if (strstr(type, "double") || strstr(type, "64")) return 8;
    if (strstr(type, "short") || strstr(type, "16")) return 2;
    return strstr(type, "char") || strchr(type, '8') ? 1 : 4;
}

/* `value` is right only for a whole number. */
static bool take_value(ply_body *body, size_t size, uint64_t *value) {
    if (body->text) {
        body->at += strspn(body->at, " \t\r\n");
        *value = g_ascii_strtoull(body->at, NULL, 10);
        size = strcspn(body->at, " \t\r\n");
    }
    if (!size || size > (size_t)(body->end - body->at)) return false;
    if (!body->text) *value = 0;
    for (size_t i = 0; !body->text && i < size; i++)
        *value = *value << 8 | (uint8_t)body->at[body->big_endian ? i : size - 1 - i];
    body->at += size;
    return true;
}

static bool take_element(ply_body *body, const ply_element *element, problem *why) {
    for (size_t i = 0; element->property_count && i < element->count; i++) {
        for (size_t j = 0; j < element->property_count; j++) {
            ply_property property = element->properties[j];
            uint64_t left = 1, skipped;
            bool there = !property.count_size || take_value(body, property.count_size, &left);
            while (there && left--) there = take_value(body, property.size, &skipped);
            if (!there)
                return problem_set(why, "the file ends inside %s %zu of %zu", element->name, i + 1,
                                   element->count);
        }
    }
    return true;
}

static void add_property(ply_element *element, const char *line) {
    char first[16], second[16];
    ply_property *next = &element->properties[element->property_count];
    if (element->property_count == MOST_PROPERTIES) return;
    if (sscanf(line, " property list %15s %15s", first, second) == 2)
        *next = (ply_property){size_of_type(second), size_of_type(first)};
    else if (sscanf(line, " property %15s", first) == 1)
        *next = (ply_property){size_of_type(first), 0};
    else
        return;
    element->property_count++;
}

static bool check_ply(const model_source *source, problem *why) {
    const char *last_line = strstr(source->bytes, "end_header");
    if (!last_line) return problem_set(why, "the file ends inside its header");
    g_autofree char *header = g_strndup(source->bytes, (size_t)(last_line - source->bytes));
    ply_body body = {last_line + strcspn(last_line, "\r\n"), source->bytes + source->size,
                     !strstr(header, "format binary"), strstr(header, "format binary_big")};
    body.at += *body.at == '\r';
    body.at += *body.at == '\n';

    g_auto(GStrv) lines = g_strsplit_set(header, "\r\n", 0);
    ply_element element = {0};
    for (char **line = lines; *line; line++) {
        char name[sizeof element.name], count[32];
        add_property(&element, *line);
        if (sscanf(*line, " element %31s %31s", name, count) != 2) continue;
        if (!take_element(&body, &element, why)) return false;
        element = (ply_element){.count = g_ascii_strtoull(count, NULL, 10)};
        g_strlcpy(element.name, name, sizeof name);
    }
    return take_element(&body, &element, why);
}

/* A binary one may begin with "solid" too, but has zeros in its count of triangles. */
static bool is_text_stl(const model_source *source) {
    return g_str_has_prefix(source->bytes, "solid") && strlen(source->bytes) == source->size;
}

bool check_whole(const model_source *source, problem *why) {
    if (!g_ascii_strncasecmp(source->bytes, "ply", 3) && g_ascii_isspace(source->bytes[3]))
        return check_ply(source, why);
    return !is_text_stl(source) || strcasestr(source->bytes, "endsolid") ||
           problem_set(why, "the file ends before its \"endsolid\"");
}
