/* Runs assimp on a file. */
#pragma once
#include "model/draft.h"

#include <assimp/scene.h>
#include <glib.h>

/* The formats that need handling of their own. */
typedef enum import_format {
    IMPORT_GLTF,
    IMPORT_OBJ,
    IMPORT_FBX,
    IMPORT_COLLADA,
    IMPORT_OTHER
} import_format;

typedef struct import {
    const struct aiScene *scene; /* Its faces are still polygons. */
    import_format format;
    bool by_blender;
    GHashTable *obj_surfaces; /* As mtl_read gives them. NULL in other formats. */
} import;

/* Of `to`, only the warnings and files are touched. Free the import even if this fails. */
bool import_open(import *self, model_source *source, model *to, problem *why);
void import_free(import *self);
