/* The files that a model is made of. A model's text can name any path, so only regular files are
 * opened: a device or a pipe could block, or never end. */
#pragma once
#include "support/problem.h"

#include <stddef.h>

bool is_regular_file(const char *path);

/* The whole file and an extra 0, to be freed. Or NULL, with the cause but not the path in `why`. */
char *read_regular_file(const char *path, size_t limit, size_t *size, problem *why);

/* `name` with "%20" and the like decoded, to be freed. */
char *percent_decode(const char *name);
