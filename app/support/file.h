/* Whole files in memory. */
#pragma once
#include "support/problem.h"

#include <stddef.h>

/* All of a file or pipe, followed by a zero that `size` does not count. Free it. NULL where it
 * cannot be read or holds more than `limit` bytes. */
char *file_read(const char *path, size_t limit, size_t *size, problem *why);

/* Compares the files and not their names, so that links and other spellings are caught. False
 * where either is NULL or is not there. */
bool file_is_same(const char *a, const char *b);
