/* A track's name holds a digest of its text. So it never replaces a different file, an earlier page
 * stays whole until the new one takes its place, and one that was edited is never cleared away. */
#include "game/audit/report/page.h"
#include "game/scenes/scenes.h"
#include "game/track/recorder.h"
#include "support/file.h"
#include "support/memory.h"
#include "support/replace.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LARGEST_TRACK = 1 << 30
};

char *report_page_path(const char *folder) {
    return g_build_filename(folder, "index.html", NULL);
}

static bool is_page_or_absent(const char *path) {
    struct stat status;
    if (lstat(path, &status)) return true;
    char start[sizeof PAGE_START] = "";
    FILE *file = S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file) return false;
    bool ours = fread(start, sizeof start - 1, 1, file) && !strcmp(start, PAGE_START);
    fclose(file);
    return ours;
}

bool report_prepare(const char *folder, problem *why) {
    if (g_mkdir_with_parents(folder, 0777) || access(folder, W_OK))
        return problem_set(why, "%s: cannot write a report there: %s", folder, strerror(errno));
    g_autofree char *page = report_page_path(folder);
    return is_page_or_absent(page) ||
           problem_set(why, "%s: it exists and is not an audit's page; choose another --out", page);
}

/* The path that the track now at `path` should have. NULL where it cannot be read. */
static char *path_by_content(const char *folder, const char *path, unsigned number, problem *why) {
    size_t size;
    g_autofree char *text = file_read(path, LARGEST_TRACK, &size, why);
    if (!text) return NULL;
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, (gssize)size);
    g_autofree char *name = format_text("place-%u-%.8s.csv", number, digest);
    return g_build_filename(folder, name, NULL);
}

static bool write_track(const track *rows, const char *path, problem *why) {
    recorder file;

    if (!recorder_open(&file, path, rows->inputs ? scene_kind_at(0)->name : NULL, why))
        return false;
    bool written = true;
    for (size_t i = 0; written && i < rows->count; i++) {
        controls input = track_input(rows, i);
        written = recorder_add(&file, &rows->rows[i], &input, why);
    }
    recorder_close(&file);
    return written;
}

static bool put_in_place(const char *draft, place *one, const char *folder, unsigned number,
                         problem *why) {
    const char *path = one->track_path;
    one->track_is_new = access(path, F_OK);
    if (one->track_is_new)
        return !rename(draft, path) || problem_set(why, "%s: %s", path, strerror(errno));
    g_autofree char *deserved = path_by_content(folder, path, number, why);
    return !g_strcmp0(deserved, path) ||
           problem_set(why, "%s: it has been edited; rename it, or choose another --out", path);
}

static bool save_track(place *one, const char *folder, unsigned number, problem *why) {
    g_autofree char *draft = format_text("%s/place.%ld.part", folder, (long)getpid());
    if (write_track(&one->excerpt, draft, why))
        one->track_path = path_by_content(folder, draft, number, why);
    bool saved = one->track_path && put_in_place(draft, one, folder, number, why);
    remove(draft);
    return saved;
}

static bool is_in_use(const report *self, const char *path) {
    for (size_t i = 0; i < self->places.count; i++)
        if (!strcmp(path, self->places.items[i].track_path)) return true;
    return file_is_same(path, self->track_path);
}

static void remove_old_tracks(const report *self, const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!g_pattern_match_simple("place-?-????????.csv", name)) continue;
        problem unread;
        unsigned number = (unsigned)g_ascii_digit_value(name[strlen("place-")]);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *deserved = path_by_content(folder, path, number, &unread);
        if (!g_strcmp0(deserved, path) && !is_in_use(self, path)) remove(path);
    }
}

static bool save_files(report *self, const char *folder, problem *why) {
    for (unsigned i = 0; i < self->places.count; i++)
        if (!save_track(&self->places.items[i], folder, i + 1, why)) return false;
    g_autoptr(GString) page = page_compose(self);
    g_autofree char *path = report_page_path(folder);
    return file_replace(path, page->str, page->len, why);
}

bool report_save(report *self, const char *folder, problem *why) {
    if (save_files(self, folder, why)) {
        remove_old_tracks(self, folder);
        return true;
    }
    for (size_t i = 0; i < self->places.count; i++)
        if (self->places.items[i].track_is_new) remove(self->places.items[i].track_path);
    return false;
}
