/* A material as its file gives it. */
#pragma once
#include "model/model.h"

#include <assimp/material.h>

typedef struct surface_map {
    char *name;   /* NULL where there is none. */
    unsigned set; /* Of the mesh's texture coordinates. */
    struct aiUVTransform tiling;
} surface_map;

typedef struct surface {
    vec3s color, glow;
    float opacity;
    surface_map color_map, glow_map;
} surface;
