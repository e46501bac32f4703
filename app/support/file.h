/* Whole files in memory. */
#pragma once
#include "support/problem.h"

#include <stddef.h>

/* All of a file or pipe, followed by a zero that `size` does not count. Free it. NULL where it
 * cannot be read or holds more than `limit` bytes. */
char *file_read(const char *path, size_t limit, size_t *size, problem *why);
