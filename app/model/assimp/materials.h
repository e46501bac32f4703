/* assimp's materials, as a draft's. */
#pragma once
#include "model/assimp/import.h"

/* How a material's texture lies on a mesh. */
typedef struct uv_mapping {
    unsigned set;    /* Which of the mesh's sets of coordinates it uses. */
    mat3s transform; /* From assimp's (u, v, 1) to the model's. */
} uv_mapping;

void read_materials(const struct aiScene *scene, import_format format, model_draft *draft);
uv_mapping read_uv_mapping(const struct aiMaterial *material, import_format format);
