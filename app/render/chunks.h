/* Cuts a mesh into runs of neighbouring triangles, so that most of a large one can be culled. */
#pragma once
#include "model/model.h"
#include "render/bounds.h"

typedef struct chunk {
    size_t first, count; /* Triangles. */
    bounds box;
} chunk;

typedef struct chunks {
    chunk *list;
    size_t count, capacity;
} chunks;

/* Writes the mesh's indices to `indices` in the chunks' order. A skinned mesh stays in one piece.
 * The caller frees the list. */
chunks chunks_of(const model_mesh *mesh, uint32_t *indices);
