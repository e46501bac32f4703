/* assimp's materials, as a draft's. */
#pragma once
#include "model/assimp/import.h"

/* How a material's texture lies on a mesh. */
typedef struct uv_mapping {
    unsigned set;    /* Which of the mesh's sets of coordinates it uses. */
    mat3s transform; /* From assimp's (u, v, 1) to the model's. */
} uv_mapping;

/* Returns each material's mapping, to be freed. One that no mesh uses is left plain. */
uv_mapping *read_materials(const import *file, model_draft *draft);
