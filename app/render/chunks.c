#include "render/chunks.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALL_ENOUGH = 512, /* Triangles; below this a draw call costs more than culling saves. */
    DEEPEST_SPLIT = 12  /* Bounds the draw calls for a huge mesh. */
};

typedef struct triangle {
    vec3s centre;
    const uint32_t *corners;
} triangle;

/* Moves to the front the triangles that lie below the mean along the axis of greatest spread, and
 * returns how many they are. The mean, unlike the middle, is not led astray by a far-flung few. */
static size_t partition(triangle *triangles, size_t count) {
    double sum[3] = {0}, spread[3] = {0};
    for (size_t i = 0; i < count; i++)
        for (int k = 0; k < 3; k++) sum[k] += triangles[i].centre.raw[k];
    for (size_t i = 0; i < count; i++)
        for (int k = 0; k < 3; k++)
            spread[k] += fabs(triangles[i].centre.raw[k] - sum[k] / (double)count);
    int axis = spread[1] > spread[0];
    if (spread[2] > spread[axis]) axis = 2;

    size_t below = 0;
    for (size_t i = 0; i < count; i++) {
        triangle here = triangles[i];
        if (here.centre.raw[axis] >= sum[axis] / (double)count) continue;
        triangles[i] = triangles[below];
        triangles[below++] = here;
    }
    return below;
}

static void split(chunks *out, triangle *all, size_t first, size_t count, int splits_left) {
    size_t below = count > SMALL_ENOUGH && splits_left ? partition(all + first, count) : 0;
    if (below > 0 && below < count) {
        split(out, all, first, below, splits_left - 1);
        split(out, all, first + below, count - below, splits_left - 1);
    } else if (count) {
        out->list = reserve(out->list, &out->capacity, out->count + 1, sizeof *out->list);
        out->list[out->count++] = (chunk){first, count, bounds_empty()};
    }
}

/* Back into the file's order, which suits the vertex cache and decides between coplanar faces. */
static int by_place_in_file(const void *a, const void *b) {
    const uint32_t *left = ((const triangle *)a)->corners, *right = ((const triangle *)b)->corners;
    return (left > right) - (left < right);
}

chunks chunks_of(const model_mesh *mesh, uint32_t *indices) {
    triangle *triangles = allocate(mesh->triangle_count, sizeof *triangles);
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        triangles[i].corners = mesh->indices + 3 * i;
        for (int k = 0; k < 3; k++)
            triangles[i].centre = glms_vec3_muladds(
                mesh->vertices[triangles[i].corners[k]].position, 1.0f / 3, triangles[i].centre);
    }
    chunks out = {0};
    split(&out, triangles, 0, mesh->triangle_count, mesh->bone_count ? 0 : DEEPEST_SPLIT);

    for (size_t c = 0; c < out.count; c++) {
        chunk *piece = &out.list[c];
        qsort(triangles + piece->first, piece->count, sizeof *triangles, by_place_in_file);
        for (size_t i = 3 * piece->first; i < 3 * (piece->first + piece->count); i++) {
            indices[i] = triangles[i / 3].corners[i % 3];
            piece->box = bounds_with(piece->box, mesh->vertices[indices[i]].position);
        }
    }
    free(triangles);
    return out;
}
