/* The files that a model is made of. A model's text can name any path, so only regular files are
 * opened: a device or a pipe could block, or never end. */
#pragma once
#include <stdbool.h>

bool is_regular_file(const char *path);

/* A device, a pipe or a socket. */
bool is_special_file(const char *path);

/* `name` with "%20" and the like decoded, to be freed. */
char *percent_decode(const char *name);
