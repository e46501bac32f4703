/* Files for one test program, in a folder of its own that is removed when it exits. Paths and texts
 * that these return last until then. Any failure fails the test. */
#pragma once
#include <stddef.h>

/* Where `name` would be. Folders in the name are made. */
const char *scratch_path(const char *name);

/* Each writes a file and returns its path. */
const char *scratch_text(const char *name, const char *text);
const char *scratch_bytes(const char *name, const void *bytes, size_t size);

/* All of any file, followed by a zero. `size` may be NULL. */
const char *scratch_read(const char *path, size_t *size);

/* The path of a real model, such as "levels/zdm2.glb". Skips the test where it is not there. */
const char *shared_model(const char *name);
