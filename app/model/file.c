#include "model/file.h"

#include "support/memory.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool is_regular_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

static bool measure(const char *path, size_t limit, size_t *size, problem *why) {
    struct stat facts;
    if (stat(path, &facts) != 0) return problem_set(why, "%s", strerror(errno));
    if (S_ISDIR(facts.st_mode)) return problem_set(why, "it is a directory, not a file");
    if (!S_ISREG(facts.st_mode)) return problem_set(why, "it is not a regular file");
    *size = (size_t)facts.st_size;
    if (*size == 0) return problem_set(why, "the file is empty");
    return *size <= limit || problem_set(why, "the file is larger than %zu MiB", limit >> 20);
}

char *read_regular_file(const char *path, size_t limit, size_t *size, problem *why) {
    if (!measure(path, limit, size, why)) return NULL;
    FILE *file = fopen(path, "rb");
    if (!file) {
        problem_set(why, "%s", strerror(errno));
        return NULL;
    }
    char *bytes = allocate(*size + 1, 1);
    bool whole = fread(bytes, 1, *size, file) == *size;
    fclose(file);
    if (whole) return bytes;
    free(bytes);
    problem_set(why, "the file could not be read to its end");
    return NULL;
}

char *percent_decode(const char *name) {
    char *decoded = allocate(strlen(name) + 1, 1);
    for (char *out = decoded; *name; out++) {
        if (name[0] == '%' && isxdigit((unsigned char)name[1]) &&
            isxdigit((unsigned char)name[2])) {
            *out = (char)strtol((char[]){name[1], name[2], 0}, NULL, 16);
            name += 3;
        } else {
            *out = *name++;
        }
    }
    return decoded;
}
