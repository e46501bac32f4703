/* What a part of a level blocks. */
#pragma once
#include "model/geometry.h"

/* One JIB_LAYER_*, going by the material alone. It never depends on a texture's pixels, so it is
 * the same whether or not they were loaded. With `trusted`, the material's alpha is believed. */
uint32_t layer_of_material(const model_material *material, bool trusted);

/* Whether these triangles, with Y up, are loose cards at all angles, as leaves are. Floors, walls,
 * fences and ground are not. */
bool looks_like_leaves(const model_geometry *shape);

static inline vec3s corner_of(const model_geometry *shape, size_t triangle, size_t corner) {
    const float *xyz = shape->positions + 3 * (size_t)shape->indices[3 * triangle + corner];
    return (vec3s){{xyz[0], xyz[1], xyz[2]}};
}
