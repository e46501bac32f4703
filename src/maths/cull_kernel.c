/* Batches of boxes and spheres against a frustum. Every plane is tried, so nothing branches. */
#include "maths/batch.h"
#include "maths/simd_records.h"

typedef struct vplane {
    vfloat3 normal;
    vfloat offset;
    size_t x, y, z; /* Which of a box's six floats make the corner that is deepest inside. */
} vplane;

SIMD_INLINE vmask inside(const vplane *p, vfloat x, vfloat y, vfloat z, vfloat least) {
    vfloat depth =
        vf_madd(p->normal.x, x, vf_madd(p->normal.y, y, vf_madd(p->normal.z, z, p->offset)));
    return vf_at_most(least, depth);
}

SIMD_INLINE unsigned boxes_seen(const vplane *planes, const char *boxes, size_t stride) {
    vfloat4 low = vf4_gather(boxes, stride), high = vf4_gather(boxes + 2 * sizeof(float), stride);
    const vfloat box[6] = {low.x, low.y, low.z, low.w, high.z, high.w}, zero = vf_splat(0);
    vmask seen = vf_at_most(zero, zero);
    SIMD_UNROLL
    for (int i = 0; i < JIB_SIDE_COUNT; i++) {
        const vplane *p = &planes[i];
        seen = vf_both(seen, inside(p, box[p->x], box[p->y], box[p->z], zero));
    }
    return vf_bits(seen);
}

SIMD_INLINE unsigned spheres_seen(const vplane *planes, const char *spheres, size_t stride) {
    vfloat4 s = vf4_gather(spheres, stride);
    vfloat least = vf_sub(vf_splat(0), s.w);
    vmask seen = vf_at_most(least, least);
    SIMD_UNROLL
    for (int i = 0; i < JIB_SIDE_COUNT; i++)
        seen = vf_both(seen, inside(&planes[i], s.x, s.y, s.z, least));
    return vf_bits(seen);
}

/* Writes a block's bits as bools, and returns how many are set. */
SIMD_INLINE size_t write_answers(bool *seen, unsigned bits) {
    static const bool four[16][4] = {{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0},
                                     {0, 0, 1, 0}, {1, 0, 1, 0}, {0, 1, 1, 0}, {1, 1, 1, 0},
                                     {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1},
                                     {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}};
    static const uint8_t set[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    memcpy(seen, four[bits & 15], sizeof *four);
    memcpy(seen + 4, four[bits >> 4], sizeof *four);
    return (size_t)set[bits & 15] + set[bits >> 4];
}

size_t JIB_KERNEL(jib_cull_many)(const jib_frustum *frustum, const jib_cull_batch *batch) {
    vplane planes[JIB_SIDE_COUNT];
    for (int i = 0; i < JIB_SIDE_COUNT; i++) {
        jib_vec3 n = frustum->planes[i].normal;
        planes[i] = (vplane){vf3_splat(n.x, n.y, n.z), vf_splat(frustum->planes[i].offset),
                             n.x > 0 ? 3 : 0, n.y > 0 ? 4 : 1, n.z > 0 ? 5 : 2};
    }
    const jib_cull_batch b = *batch;
    size_t total = 0;
    for (size_t at = 0; at < b.count; at += BATCH_BLOCK) {
        unsigned bits = 0;
        for (size_t lane = 0; lane < BATCH_BLOCK; lane += SIMD_LANES)
            bits |=
                (b.boxes ? boxes_seen(planes, item_in(b.boxes, b.stride, at + lane), b.stride)
                         : spheres_seen(planes, item_in(b.spheres, b.stride, at + lane), b.stride))
                << lane;
        total += write_answers(b.seen + at, bits);
    }
    return total;
}
