/* Skips from brace to brace, and reads each object's header backward from its brace. That passes
 * over numbers at the speed of strcspn, and lets a name hold almost any character, as real ones do.
 * Comments are overwritten with spaces, so that nothing later meets one. */
#include "model/x/outline.h"

#include <ctype.h>
#include <string.h>

enum {
    GUID_LENGTH = 38 /* With its angle brackets. */
};

static bool is_blank(char c) {
    return (unsigned char)c <= ' ';
}

static bool is_in(const char *set, char c) {
    return c && strchr(set, c);
}

/* Without the blanks, quotes and separators around it, or a <GUID> after it. */
static x_text name_between(const char *start, const char *end) {
    while (start < end && (is_blank(*start) || *start == '"')) start++;
    while (end > start && (is_blank(end[-1]) || is_in("\";,", end[-1]))) end--;
    if (end - start >= GUID_LENGTH && end[-1] == '>' && *(end - GUID_LENGTH) == '<')
        for (end -= GUID_LENGTH; end > start && is_blank(end[-1]);) end--;
    return (x_text){start, (size_t)(end - start)};
}

/* The first word that is not a value left without its semicolon, or `brace`. */
static const char *find_type(const char *at, const char *brace) {
    while (at < brace && !isalpha((unsigned char)*at) && *at != '_') {
        if (*at == '"' || *at == '<') {
            const char *close = memchr(at + 1, *at == '<' ? '>' : '"', (size_t)(brace - at - 1));
            at = close ? close + 1 : brace;
        } else if (isdigit((unsigned char)*at)) {
            while (at < brace && !is_blank(*at) && *at != ',') at++;
        } else {
            at++;
        }
    }
    return at;
}

/* `floor` is just after the brace before this one. */
static void begin(x_document *file, const char *floor, const char *brace) {
    const char *semicolon = memrchr(floor, ';', (size_t)(brace - floor));
    const char *type = find_type(semicolon ? semicolon + 1 : floor, brace), *type_end = type;
    while (type_end < brace && !is_blank(*type_end)) type_end++;
    x_kind kind =
        type == brace ? X_REFERENCE : x_kind_named((x_text){type, (size_t)(type_end - type)});
    x_begin_object(file, kind, name_between(type_end, brace), type, brace + 1);
}

/* An object's GUID comes before its values, and a reference's after its name. */
static x_text guid_of(const x_object *object) {
    const char *at = object->values, *end = object->values_end;
    while (at < end && (object->kind == X_REFERENCE ? *at != '<' : is_blank(*at))) at++;
    return (x_text){at, end - at >= GUID_LENGTH && *at == '<' ? GUID_LENGTH : 0};
}

static void end(x_document *file, const char *brace) {
    x_object *object = &file->objects[file->open];
    if (object->kind == X_REFERENCE && object->first_child == MODEL_NONE)
        object->name = name_between(object->values, brace);
    x_end_object(file, brace);
    if (object->kind != X_FILE) object->guid = guid_of(object);
}

/* `rest` is all that follows the last brace. */
static void check_end(x_document *file, const char *rest) {
    rest += strspn(rest, " \t\r\n;,");
    x_text word = {rest, strcspn(rest, " \t\r\n")};
    if (rest[word.length] ? x_kind_named(word) != X_UNKNOWN : x_begins_kind_name(word))
        x_fail_in_header(file, rest);
}

/* A # also stands in 1.#QNAN, and in the names that 3ds Max gives, such as "Material #25". */
static bool begins_comment(const char *at) {
    if (*at == '/') return at[1] == '/';
    char before = at[at[-1] == ' ' && isdigit((unsigned char)at[1]) ? -2 : -1];
    return is_blank(before) || is_in(";,{}\"", before);
}

/* In Shift JIS a character's second byte may be a brace, as in the words for bone and material. */
static bool is_inside_wide_name(const char *at) {
    return (*at == '{' || *at == '}') && (unsigned char)at[-1] > 0x80 &&
           (unsigned char)at[1] > 0x80;
}

static char *blank_line(char *at) {
    size_t length = strcspn(at, "\r\n");
    return (char *)memset(at, ' ', length) + length;
}

/* Strings have no escapes, and stay on one line. A lone quote is an ordinary character. */
static char *skip_string(char *quote) {
    char *close = quote + 1 + strcspn(quote + 1, "\"\r\n");
    return *close == '"' ? close + 1 : quote + 1;
}

void x_outline_text(x_document *file) {
    char *at = file->bytes + X_HEADER_SIZE;
    const char *floor = at, *file_end = file->bytes + file->size;
    at[-1] = ' '; /* The header's last digit is no part of a name. */
    while (!file->failed) {
        at += strcspn(at, "{}\"#/");
        if (at == file_end) check_end(file, floor);
        if (at == file_end || (!*at && file->depth == 0 && file->object_count > 1)) return;
        if (is_inside_wide_name(at)) {
            at++;
        } else if (*at == '{') {
            begin(file, floor, at);
            floor = ++at;
        } else if (*at == '}') {
            end(file, at);
            floor = ++at;
        } else if (*at == '"') {
            at = skip_string(at);
        } else {
            at = *at && begins_comment(at) ? blank_line(at) : at + 1;
        }
    }
}
