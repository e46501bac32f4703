#include "model/assimp/mend.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_NUMBERS = 6 /* A position and a colour. */
};

static const char blanks[] = " \t";

/* Cuts the next line from `*rest`, joined with any that a backslash continues it on. */
static char *take_line(char **rest, size_t *line_number) {
    char *line = *rest + strspn(*rest, blanks);
    for (char *end = line;; *end = ' ') {
        end += strcspn(end, "\r\n");
        ++*line_number;
        bool continued = *end && end > line && end[-1] == '\\' && line[0] != '#';
        if (end[0] == '\r' && end[1] == '\n') *end++ = continued ? ' ' : 0;
        if (continued) {
            *(char *)memrchr(line, '\\', (size_t)(end - line)) = ' ';
            continue;
        }
        *rest = *end ? end + 1 : end;
        *end = 0;
        return line;
    }
}

/* Also makes a decimal comma a point. */
static bool is_number(char *word) {
    char *end, *comma = strchr(word, ',');
    if (comma) *comma = '.';
    return isfinite(strtof(word, &end)) && !*end && !strpbrk(word, "xX");
}

static int split_words(char *text, char **words) {
    int count = 0;
    char *state, *word = strtok_r(text, blanks, &state);
    for (; word && word[0] != '#' && count < MAX_NUMBERS; word = strtok_r(NULL, blanks, &state))
        words[count++] = word;
    return count;
}

static void write_number(const char *word, FILE *to) {
    fputs(word[0] == '.' ? " 0" : " ", to);
    fputs(word, to);
}

static bool write_position(char *numbers, FILE *to) {
    char *words[MAX_NUMBERS];
    int count = split_words(numbers, words);
    if (count < 3) return false;
    fputs("v", to);
    /* A fourth number alone is a weight for curves, which does not move a polygon's corner. */
    for (int i = 0; i < (count == MAX_NUMBERS ? count : 3); i++) {
        bool good = is_number(words[i]);
        if (!good && i < 3) return false;
        write_number(good ? words[i] : "1", to);
    }
    return true;
}

/* A broken texture coordinate or normal costs only looks, so it becomes 0. */
static void write_attribute(const char *keyword, char *numbers, int wanted, FILE *to) {
    char *words[MAX_NUMBERS];
    int count = split_words(numbers, words);
    fputs(keyword, to);
    for (int i = 0; i < wanted; i++)
        write_number(i < count && is_number(words[i]) ? words[i] : "0", to);
}

static bool has_keyword(const char *line, const char *keyword) {
    size_t length = strlen(keyword);
    return strcspn(line, blanks) == length && strncmp(line, keyword, length) == 0;
}

static bool write_line(char *line, GPtrArray *libraries, FILE *to) {
    if (has_keyword(line, "v")) return write_position(line + 1, to);
    if (has_keyword(line, "mtllib"))
        g_ptr_array_add(libraries, g_strstrip(g_strdup(line + strlen("mtllib"))));
    else if (has_keyword(line, "vt"))
        write_attribute("vt", line + 2, 2, to);
    else if (has_keyword(line, "vn"))
        write_attribute("vn", line + 2, 3, to);
    else
        fwrite(line, 1, line[0] == 'f' || line[0] == '#' ? strcspn(line, "#") : strlen(line), to);
    return true;
}

bool mend_obj(model_source *source, GPtrArray *libraries, problem *why) {
    if (strlen(source->bytes) + 1 < source->size)
        return problem_set(why, "it is not ASCII or UTF-8 text, as an OBJ file must be");
    model_source mended = {.path = source->path};
    FILE *to = open_memstream(&mended.bytes, &mended.size);
    if (!to) return problem_set(why, "out of memory");

    /* With no texture coordinates at all, assimp drops faces such as 1/1/1. */
    if (!strstr(source->bytes, "vt ") && !strstr(source->bytes, "vt\t")) fputs("vt 0 0\n", to);
    bool ok = true;
    size_t line_number = 0;
    for (char *rest = source->bytes; ok && *rest; fputc('\n', to))
        ok = write_line(take_line(&rest, &line_number), libraries, to);
    if (!ok) problem_set(why, "line %zu: a vertex needs three finite numbers", line_number);
    bool full = ferror(to);
    if (fclose(to) != 0 || full) ok = problem_set(why, "out of memory");
    free(source->bytes);
    *source = mended;
    return ok;
}
