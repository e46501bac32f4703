/* Writes the plainest kind of .x file: text, with one mesh and a subset for each material. */
#pragma once
#include "model/model.h"

/* The file's text, to be freed with g_free. It is left-handed, and lengths are multiplied by
 * `scale`. Nodes, bones and clips are left out, and textures are only named. */
char *write_x(const model *subject, float scale);
