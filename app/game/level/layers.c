#include "game/level/layers.h"

#include "support/memory.h"

#include <jib/world.h>
#include <stdlib.h>

uint32_t layer_of_material(const model_material *material, bool trusted) {
    const float clearly_glass = 0.9f; /* Exporters blend many a wall whose opacity is 1. */
    bool translucent = material->alpha == MODEL_TRANSLUCENT;
    if (trusted ? material->alpha == MODEL_OPAQUE : !material->alpha_stated) return JIB_LAYER_SOLID;
    return translucent && (trusted || material->color.w < clearly_glass) ? JIB_LAYER_SEE_THROUGH
                                                                         : JIB_LAYER_FOLIAGE;
}

/* The share of the area that is too steep to stand on, and yet not upright. */
static float leaning_share(const model_geometry *shape) {
    const float upright = 0.17f, walkable = 0.64f; /* The cosines of 80 and 50 degrees. */
    float leaning = 0, all = 0;
    for (size_t i = 0; i < shape->triangle_count; i++) {
        vec3s a = corner_of(shape, i, 0);
        vec3s normal = glms_vec3_cross(glms_vec3_sub(corner_of(shape, i, 1), a),
                                       glms_vec3_sub(corner_of(shape, i, 2), a));
        float area = glms_vec3_norm(normal), level = fabsf(normal.y);
        all += area;
        if (level > upright * area && level < walkable * area) leaning += area;
    }
    return all > 0 ? leaning / all : 0;
}

static int by_coordinates(const void *left, const void *right) {
    const vec3s *a = left, *b = right;
    for (int i = 0; i < 3; i++)
        if (a->raw[i] != b->raw[i]) return a->raw[i] < b->raw[i] ? -1 : 1;
    return 0;
}

/* The share of the triangles' sides that no other has. A side is known by the sum of its ends,
 * since files repeat a vertex wherever its normal or texture changes. */
static float loose_share(const model_geometry *shape) {
    size_t count = 3 * shape->triangle_count, loose = 0;
    vec3s *sides = allocate(count, sizeof *sides);
    for (size_t i = 0; i < count; i++)
        sides[i] =
            glms_vec3_add(corner_of(shape, i / 3, i % 3), corner_of(shape, i / 3, (i + 1) % 3));
    qsort(sides, count, sizeof *sides, by_coordinates);
    for (size_t i = 0; i < count; i++)
        loose += (i == 0 || by_coordinates(&sides[i - 1], &sides[i])) &&
                 (i + 1 == count || by_coordinates(&sides[i], &sides[i + 1]));
    free(sides);
    return (float)loose / (float)count;
}

bool looks_like_leaves(const model_geometry *shape) {
    const size_t fewest_triangles = 32;
    return shape->triangle_count >= fewest_triangles && leaning_share(shape) >= 0.25f &&
           loose_share(shape) >= 0.4f;
}
