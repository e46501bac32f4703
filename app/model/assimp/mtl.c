#include "model/assimp/mtl.h"

#include "model/texture/search.h"
#include "support/file.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const size_t max_library_size = (size_t)64 << 20, max_libraries = 1024;
static const char blanks[] = " \t";

/* Steps over the next word if it is `word`, in any letter case. */
static bool take_word(char **at, const char *word) {
    size_t length = strcspn(*at, blanks);
    if (length != strlen(word) || g_ascii_strncasecmp(*at, word, length) != 0) return false;
    *at += length + strspn(*at + length, blanks);
    return true;
}

/* Steps over up to `most` numbers, which may have decimal commas, and returns how many. */
static int take_numbers(char **at, float *to, int most) {
    for (int count = 0; count < most; count++) {
        g_autofree char *word = g_strndup(*at, strcspn(*at, blanks));
        char *end;
        float value = strtof(g_strdelimit(word, ",", '.'), &end);
        if (end == word || *end || !isfinite(value)) return count;
        to[count] = value;
        *at += strlen(word) + strspn(*at + strlen(word), blanks);
    }
    return most;
}

static void read_color(char *at, vec3s *color) {
    if (take_numbers(&at, color->raw, 3) == 1) *color = glms_vec3_fill(color->x);
}

static bool take_option(char **at, float *scale, float *offset) {
    static const char *const with_one_word[] = {"-blendu", "-blendv",  "-bm",     "-boost", "-cc",
                                                "-clamp",  "-imfchan", "-texres", "-type"};
    float unused[3];
    float *numbers = take_word(at, "-s")                           ? scale
                     : take_word(at, "-o")                         ? offset
                     : take_word(at, "-t") || take_word(at, "-mm") ? unused
                                                                   : NULL;
    if (numbers) take_numbers(at, numbers, 3);
    for (size_t i = 0; !numbers && i < COUNT_OF(with_one_word); i++) {
        if (!take_word(at, with_one_word[i])) continue;
        *at += strcspn(*at, blanks);
        *at += strspn(*at, blanks);
        return true;
    }
    return numbers;
}

static void read_map(char *at, surface_map *map) {
    float scale[3] = {1, 1}, offset[3] = {0};
    while (take_option(&at, scale, offset)) continue;
    char *comment = strstr(at, " # "); /* 3ds Max's names, such as "Map #2", have no blank after. */
    if (comment) *comment = 0;
    if (!*at) return;
    free(map->name);
    *map = (surface_map){format_text("%s", at),
                         .tiling = {{offset[0], offset[1]}, {scale[0], scale[1]}, 0}};
}

static void read_statement(char *at, surface *to) {
    float clearness;
    if (take_word(&at, "Kd")) {
        read_color(at, &to->color);
    } else if (take_word(&at, "Ke")) {
        read_color(at, &to->glow);
    } else if (take_word(&at, "d")) {
        take_numbers(&at, &to->opacity, 1);
    } else if (take_word(&at, "Tr")) { /* Exporters disagree on its sense, so d comes first. */
        if (to->opacity == 0 && take_numbers(&at, &clearness, 1)) to->opacity = 1 - clearness;
    } else if (take_word(&at, "map_Kd")) {
        read_map(at, &to->color_map);
    } else if (take_word(&at, "map_Ke")) {
        read_map(at, &to->glow_map);
    }
}

static void read_library(const char *path, GHashTable *surfaces, model *to) {
    problem why;
    size_t size;
    char *text = file_read(path, max_library_size, &size, &why), *state;
    model_note_file(to, path);
    if (!text) {
        model_warn(to, format_text("%s", why.message));
        return;
    }
    surface *current = NULL;
    char *start = text + (g_str_has_prefix(text, "\xef\xbb\xbf") ? 3 : 0);
    for (char *at = strtok_r(start, "\r\n", &state); at; at = strtok_r(NULL, "\r\n", &state)) {
        g_strstrip(at);
        if (take_word(&at, "newmtl")) {
            current = allocate(1, sizeof *current);
            current->color = glms_vec3_fill(0.6f);
            g_hash_table_replace(surfaces, g_strdup(at), current);
        } else if (current) {
            read_statement(at, current);
        }
    }
    free(text);
}

static bool add_found(texture_search *search, const char *name, GPtrArray *paths) {
    char *path = name[0] ? texture_search_find(search, name) : NULL;
    bool found = path;
    if (found && !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
        g_ptr_array_add(paths, g_steal_pointer(&path));
    free(path);
    return found;
}

/* The line is one name with blanks in it, or several. People rename an OBJ and its library
 * together, which leaves the old name inside. */
static bool find_libraries(texture_search *search, const char *line, const char *obj_path,
                           GPtrArray *paths) {
    if (add_found(search, line, paths)) return true;
    bool found = false;
    g_auto(GStrv) words = g_strsplit_set(line, blanks, 16);
    for (char **word = words; *word; word++) found |= add_found(search, *word, paths);
    const char *name = basename(obj_path);
    g_autofree char *namesake = g_strdup_printf("%.*s.mtl", (int)(strrchr(name, '.') - name), name);
    return found || add_found(search, namesake, paths);
}

static void free_surface(void *pointer) {
    surface *self = pointer;
    free(self->color_map.name);
    free(self->glow_map.name);
    free(self);
}

GHashTable *mtl_read(const GPtrArray *names, const char *obj_path, model *to) {
    texture_search search = texture_search_near(obj_path);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < names->len && g_hash_table_size(seen) < max_libraries; i++) {
        const char *name = names->pdata[i];
        if (g_hash_table_add(seen, names->pdata[i]) &&
            !find_libraries(&search, name, obj_path, paths))
            model_warn(to, format_text("the material library %s is missing, so its surfaces are "
                                       "drawn in a plain colour",
                                       name));
    }
    texture_search_free(&search);

    GHashTable *surfaces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_surface);
    for (size_t i = 0; i < paths->len; i++) read_library(paths->pdata[i], surfaces, to);
    return surfaces;
}
