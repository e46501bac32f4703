#include "model/texture/search.h"

#include "model/file.h"
#include "support/memory.h"

#include <ctype.h>
#include <dirent.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    LEVELS_UP = 4,      /* How far above the model a name that has folders may start. */
    MAX_ENTRIES = 20000 /* Directory entries read for one model. */
};

/* Where to look by file name alone, and how many folders down from there. */
static const struct {
    const char *from;
    int depth;
} neighbourhood[] = {{"", 0}, {"", 3}, {"../", 2}, {"../../", 1}};

texture_search texture_search_near(const char *model_path) {
    const char *slash = strrchr(model_path, '/');
    int length = slash ? (int)(slash + 1 - model_path) : 0;
    return (texture_search){.folder = format_text("%.*s", length, model_path)};
}

void texture_search_free(texture_search *search) {
    for (size_t i = 0; i < search->nearby_count; i++) free(search->nearby[i]);
    free(search->nearby);
    if (search->by_name) g_hash_table_unref(search->by_name);
    free(search->folder);
    *search = (texture_search){0};
}

/* A link to a folder is not followed. */
static bool is_folder(const struct dirent *entry, const char *path) {
    struct stat facts;
    if (entry->d_type != DT_UNKNOWN) return entry->d_type == DT_DIR;
    return lstat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

/* `folder` is empty or ends with a slash. */
static void list_folder(texture_search *search, const char *folder, int depth) {
    DIR *listing = opendir(folder[0] ? folder : ".");
    if (!listing) return;
    for (struct dirent *entry; search->entries_seen < MAX_ENTRIES && (entry = readdir(listing));) {
        search->entries_seen++;
        if (entry->d_name[0] == '.') continue;
        char *path = format_text("%s%s", folder, entry->d_name);
        if (!is_folder(entry, path)) {
            search->nearby = reserve(search->nearby, &search->nearby_capacity,
                                     search->nearby_count + 1, sizeof(char *));
            search->nearby[search->nearby_count++] = path;
            continue;
        }
        char *inner = format_text("%s/", path);
        if (depth > 0) list_folder(search, inner, depth - 1);
        free(inner);
        free(path);
    }
    closedir(listing);
}

static int by_length_then_text(const void *a, const void *b) {
    const char *first = *(char *const *)a, *second = *(char *const *)b;
    int longer = (int)strlen(first) - (int)strlen(second);
    return longer ? longer : strcmp(first, second);
}

static void index_by_name(texture_search *search) {
    search->by_name =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (size_t i = 0; i < search->nearby_count; i++) {
        g_autofree char *name = g_ascii_strdown(basename(search->nearby[i]), -1);
        if (!g_hash_table_contains(search->by_name, name))
            g_hash_table_insert(search->by_name, g_strdup(name), g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(search->by_name, name), search->nearby[i]);
    }
}

static void list_nearby(texture_search *search) {
    for (size_t i = 0; i < COUNT_OF(neighbourhood); i++) {
        size_t before = search->nearby_count;
        char *folder = format_text("%s%s", search->folder, neighbourhood[i].from);
        list_folder(search, folder, neighbourhood[i].depth);
        free(folder);
        if (search->nearby_count > before) /* readdir's order differs between machines. */
            qsort(search->nearby + before, search->nearby_count - before, sizeof(char *),
                  by_length_then_text);
    }
    index_by_name(search);
}

/* How many whole names, counted from the end, two paths share in any letter case. */
static int names_in_common(const char *a, const char *b) {
    size_t i = strlen(a), j = strlen(b);
    for (int shared = 0;; i--, j--) {
        bool a_begins = i == 0 || a[i - 1] == '/', b_begins = j == 0 || b[j - 1] == '/';
        if (a_begins && b_begins) shared++;
        if (i == 0 || j == 0) return shared;
        if (tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1])) return shared;
    }
}

static char *find_nearby(texture_search *search, const char *name) {
    if (!search->by_name) list_nearby(search);
    g_autofree char *file_name = g_ascii_strdown(basename(name), -1);
    const GPtrArray *namesakes = g_hash_table_lookup(search->by_name, file_name);
    const char *best = NULL;
    int most = 0;
    for (size_t i = 0; namesakes && i < namesakes->len; i++) {
        int shared = names_in_common(namesakes->pdata[i], name);
        if (shared > most && is_regular_file(namesakes->pdata[i])) {
            best = namesakes->pdata[i];
            most = shared;
        }
    }
    return best ? format_text("%s", best) : NULL;
}

static char *find_as_written(const texture_search *search, const char *name) {
    static const char climb[3 * LEVELS_UP + 1] = "../../../../";
    if (name[0] == '/') return is_regular_file(name) ? format_text("%s", name) : NULL;
    int levels = strchr(name, '/') ? LEVELS_UP : 0;
    for (int up = 0; up <= levels; up++) {
        char *path = format_text("%s%.*s%s", search->folder, 3 * up, climb, name);
        if (is_regular_file(path)) return path;
        free(path);
    }
    return NULL;
}

/* Each run of slashes and backslashes becomes one slash. */
static void straighten_slashes(char *name) {
    char *out = name;
    for (const char *in = name; *in; in++) {
        if (*in != '/' && *in != '\\')
            *out++ = *in;
        else if (out == name || out[-1] != '/')
            *out++ = '/';
    }
    *out = 0;
}

/* A material library's line may end in blanks, or have the name in quotes. */
static char *trimmed(const char *name) {
    static const char padding[] = " \t\"";
    name += strspn(name, padding);
    size_t length = strlen(name);
    while (length && strchr(padding, name[length - 1])) length--;
    return format_text("%.*s", (int)length, name);
}

char *texture_search_find(texture_search *search, const char *name) {
    char *spellings[] = {format_text("%s", name), percent_decode(name), trimmed(name)},
         *path = NULL;
    for (size_t i = 0; i < COUNT_OF(spellings) && !path; i++) {
        straighten_slashes(spellings[i]);
        path = find_as_written(search, spellings[i]);
    }
    for (size_t i = 0; i < COUNT_OF(spellings) && !path; i++)
        path = find_nearby(search, spellings[i]);
    for (size_t i = 0; i < COUNT_OF(spellings); i++) free(spellings[i]);
    return path;
}

char *texture_search_find_converted(texture_search *search, const char *name) {
    static const char *const extensions[] = {"png", "dds", "tga", "jpg", "jpeg", "bmp", "webp"};
    const char *dot = strrchr(name, '.');
    int stem = (int)(dot && !strpbrk(dot, "/\\") ? (size_t)(dot - name) : strlen(name));
    char *path = NULL;
    for (size_t i = 0; i < COUNT_OF(extensions) && !path; i++) {
        char *other = format_text("%.*s.%s", stem, name, extensions[i]);
        path = texture_search_find(search, other);
        free(other);
    }
    return path;
}
