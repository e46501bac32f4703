/* Runs assimp on a file. */
#pragma once
#include "model/draft.h"

#include <assimp/scene.h>

/* The formats that need handling of their own. */
typedef enum import_format {
    IMPORT_GLTF,
    IMPORT_OBJ,
    IMPORT_FBX,
    IMPORT_COLLADA,
    IMPORT_OTHER
} import_format;

import_format import_format_of(const model_source *source);

/* Release the scene with aiReleaseImport. Its faces may still be polygons, to be fanned. Of `to`,
 * only the warnings and files are touched. */
const struct aiScene *import_scene(model_source *source, import_format format, model *to,
                                   problem *why);
