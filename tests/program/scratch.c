#include "program/scratch.h"

#include "support/check.h"
#include "support/memory.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char *folder;
static char **kept;
static size_t kept_count, kept_capacity;

/* Holds `text` until the program exits. */
static char *keep(char *text) {
    kept = reserve(kept, &kept_capacity, kept_count + 1, sizeof *kept);
    return kept[kept_count++] = text;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void) {
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name) {
    if (!folder) {
        const char *parent = getenv("TMPDIR");
        folder = format_text("%s/jib-test-XXXXXX", parent ? parent : "/tmp");
        assert_non_null(mkdtemp(folder));
        atexit(remove_folder);
    }
    char *path = keep(format_text("%s/%s", folder, name));
    for (char *slash = path + strlen(folder); (slash = strchr(slash + 1, '/'));) {
        *slash = 0;
        mkdir(path, 0700);
        *slash = '/';
    }
    return path;
}

const char *scratch_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_text(const char *name, const char *text) {
    return scratch_bytes(name, text, strlen(text));
}

const char *scratch_read(const char *path, size_t *size) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *text = keep(allocate((size_t)status.st_size + 1, 1));
    size_t got = fread(text, 1, (size_t)status.st_size, file);
    fclose(file);
    if (size) *size = got;
    return text;
}

const char *shared_model(const char *name) {
    const char *path = keep(format_text("%s/%s", JIB_SHARED_MODELS, name));
    if (access(path, R_OK)) skip();
    return path;
}
