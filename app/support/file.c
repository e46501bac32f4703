#include "support/file.h"

#include "support/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool refuse_size(const char *path, size_t limit, problem *why) {
    return problem_set(why, "%s: larger than the limit of %zu MB", path, limit >> 20);
}

static char *read_all(FILE *file, const char *path, size_t chunk, size_t limit, size_t *size,
                      problem *why) {
    char *bytes = NULL;
    size_t capacity = 0, got;
    *size = 0;
    do {
        bytes = reserve(bytes, &capacity, *size + chunk + 1, 1);
        got = fread(bytes + *size, 1, chunk, file);
        *size += got;
    } while (got == chunk && *size <= limit);
    bytes[*size] = 0;

    if (ferror(file))
        problem_set(why, "%s: %s", path, strerror(errno));
    else if (*size <= limit || refuse_size(path, limit, why))
        return bytes;
    free(bytes);
    return NULL;
}

char *file_read(const char *path, size_t limit, size_t *size, problem *why) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        problem_set(why, "%s: %s", path, strerror(errno));
        return NULL;
    }
    struct stat status;
    char *bytes = NULL;
    size_t known = fstat(fileno(file), &status) == 0 ? (size_t)status.st_size : 0;
    if (known > limit)
        refuse_size(path, limit, why);
    else /* Asking for a byte more than there is finds the end in one read. A pipe has no size. */
        bytes = read_all(file, path, known ? known + 1 : 1 << 16, limit, size, why);
    fclose(file);
    return bytes;
}

bool file_is_same(const char *a, const char *b) {
    struct stat first, second;
    return a && b && !stat(a, &first) && !stat(b, &second) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
