/* Batches of boxes and spheres against a frustum. Every plane is tried, so nothing branches. */
#include "maths/batch.h"
#include "maths/simd_records.h"

#define GROUP 4 /* Vectors that share one load of a plane. */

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

/* These give a bit for each of GROUP vectors' lanes. */
SIMD_INLINE uint32_t boxes_seen(const vplane *planes, const char *boxes, size_t stride) {
    vfloat box[GROUP][6], zero = vf_splat(0);
    vmask seen[GROUP];
    SIMD_UNROLL
    for (size_t v = 0; v < GROUP; v++) {
        vf6_gather(item_in(boxes, stride, v * SIMD_LANES), stride, box[v]);
        seen[v] = vf_at_most(zero, zero);
    }
    SIMD_UNROLL
    for (int i = 0; i < JIB_SIDE_COUNT; i++) {
        const vplane *p = &planes[i];
        SIMD_UNROLL
        for (size_t v = 0; v < GROUP; v++)
            seen[v] = vf_both(seen[v], inside(p, box[v][p->x], box[v][p->y], box[v][p->z], zero));
    }
    uint32_t bits = 0;
    SIMD_UNROLL
    for (size_t v = 0; v < GROUP; v++) bits |= vf_bits(seen[v]) << v * SIMD_LANES;
    return bits;
}

SIMD_INLINE uint32_t spheres_seen(const vplane *planes, const char *spheres, size_t stride) {
    uint32_t bits = 0;
    for (size_t v = 0; v < GROUP; v++) {
        vfloat4 s = vf4_gather(item_in(spheres, stride, v * SIMD_LANES), stride);
        vfloat least = vf_sub(vf_splat(0), s.w);
        vmask seen = vf_at_most(least, least);
        SIMD_UNROLL
        for (int i = 0; i < JIB_SIDE_COUNT; i++)
            seen = vf_both(seen, inside(&planes[i], s.x, s.y, s.z, least));
        bits |= vf_bits(seen) << v * SIMD_LANES;
    }
    return bits;
}

/* Writes a group's bits as bools, four at a time, and returns how many are set. */
SIMD_INLINE size_t write_answers(bool *seen, uint32_t bits) {
    static const bool four[16][4] = {{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0},
                                     {0, 0, 1, 0}, {1, 0, 1, 0}, {0, 1, 1, 0}, {1, 1, 1, 0},
                                     {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1},
                                     {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}};
    uint32_t sums = 0; /* A count in each byte. */
    SIMD_UNROLL
    for (size_t i = 0; i < SIMD_LANES; i++) {
        uint32_t answers;
        memcpy(&answers, four[bits >> 4 * i & 15], sizeof answers);
        memcpy(seen + 4 * i, &answers, sizeof answers);
        sums += answers;
    }
    return sums * 0x01010101u >> 24;
}

SIMD_INLINE size_t cull(const vplane *planes, jib_cull_batch b, bool boxes, size_t stride) {
    size_t total = 0;
    for (size_t at = 0; at < b.count; at += (size_t)GROUP * SIMD_LANES)
        total += write_answers(
            b.seen + at, boxes ? boxes_seen(planes, item_in(b.boxes, stride, at), stride)
                               : spheres_seen(planes, item_in(b.spheres, stride, at), stride));
    return total;
}

size_t JIB_KERNEL(jib_cull_many)(const jib_frustum *frustum, const jib_cull_batch *batch) {
    vplane planes[JIB_SIDE_COUNT];
    for (int i = 0; i < JIB_SIDE_COUNT; i++) {
        jib_vec3 n = frustum->planes[i].normal;
        planes[i] = (vplane){vf3_splat(n.x, n.y, n.z), vf_splat(frustum->planes[i].offset),
                             n.x > 0 ? 3 : 0, n.y > 0 ? 4 : 1, n.z > 0 ? 5 : 2};
    }
    /* Each call becomes a loop of its own, with its constants folded in. */
    if (!batch->boxes) return cull(planes, *batch, false, batch->stride);
    if (batch->stride == sizeof(jib_box)) return cull(planes, *batch, true, sizeof(jib_box));
    return cull(planes, *batch, true, batch->stride);
}
