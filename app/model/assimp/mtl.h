/* An OBJ's material libraries. assimp 5.2.5 misses one whose name is not exact, ignores tiling, and
 * refuses the model, or crashes, over a line that it does not expect. */
#pragma once
#include "model/assimp/surface.h"

#include <glib.h>

/* From each material's name to its surface. `names` is what follows each "mtllib". Of `to`, only
 * the warnings and files are touched. */
GHashTable *mtl_read(const GPtrArray *names, const char *obj_path, model *to);
