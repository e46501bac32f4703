/* Allocation that cannot fail: out of memory, the program says so and exits with status 2. Check a
 * count from a file against the file's size before asking for it. Free with free(). */
#pragma once
#include <stddef.h>

/* `count` zeroed items; never NULL, even for none. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));

/* Resizes `block`, which may be NULL. New items are not zeroed. */
void *reallocate(void *block, size_t count, size_t size) __attribute__((returns_nonnull));

/* Returns `block` with room for at least `count` items, doubling `*capacity` as needed. */
void *reserve(void *block, size_t *capacity, size_t count, size_t size)
    __attribute__((returns_nonnull));

char *format_text(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])
