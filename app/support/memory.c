#include "support/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void *or_exit(void *block) {
    if (block) return block;
    fputs("jib: out of memory\n", stderr);
    exit(2);
}

void *allocate(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size));
}

void *reallocate(void *block, size_t count, size_t size) {
    return or_exit(reallocarray(block, count ? count : 1, size));
}

void *reserve(void *block, size_t *capacity, size_t count, size_t size) {
    if (block && count <= *capacity) return block;
    *capacity = count > 2 * *capacity ? count : 2 * *capacity;
    return reallocate(block, *capacity, size);
}

char *format_text(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return or_exit(length < 0 ? NULL : text);
}
