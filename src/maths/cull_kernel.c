/* Batches of boxes and spheres against a frustum. Every plane is tried, so nothing branches. */
#include "maths/batch.h"
#include "maths/simd_records.h"

#define GROUP 4 /* Vectors that share one load of a plane. */
#define WIDTH ((size_t)GROUP * SIMD_LANES)

typedef struct vplane {
    vfloat3 normal;
    vfloat offset;
    const vfloat *x, *y, *z; /* The rows of `corners` that make the one deepest inside. */
} vplane;

typedef struct sieve {
    vplane planes[JIB_SIDE_COUNT];
    vfloat corners[6][GROUP]; /* Of the boxes in hand: low x, y, z, then high x, y, z. */
} sieve;

SIMD_INLINE vfloat depth(const vplane *p, vfloat x, vfloat y, vfloat z) {
    return vf_madd(p->normal.x, x, vf_madd(p->normal.y, y, vf_madd(p->normal.z, z, p->offset)));
}

/* These give a bit for each of GROUP vectors' lanes. */
SIMD_INLINE uint32_t boxes_seen(sieve *s, const char *boxes, size_t stride) {
    /* The least depth that passes. After one failure it is a NaN, which nothing passes. */
    vfloat least[GROUP], zero = vf_splat(0);
    SIMD_UNROLL
    for (size_t v = 0; v < GROUP; v++) {
        vfloat box[6];
        vf6_gather(item_in(boxes, stride, v * SIMD_LANES), stride, box);
        SIMD_UNROLL
        for (size_t row = 0; row < 6; row++) s->corners[row][v] = box[row];
        least[v] = zero;
    }
    SIMD_UNROLL
    for (int i = 0; i < JIB_SIDE_COUNT; i++) {
        const vplane *p = &s->planes[i];
        SIMD_UNROLL
        for (size_t v = 0; v < GROUP; v++)
            least[v] = vf_nan_unless_at_most(least[v], depth(p, p->x[v], p->y[v], p->z[v]));
    }
    uint32_t bits = 0;
    SIMD_UNROLL
    for (size_t v = 0; v < GROUP; v++)
        bits |= vf_bits(vf_at_most(least[v], zero)) << v * SIMD_LANES;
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
            seen = vf_both(seen, vf_at_most(least, depth(&planes[i], s.x, s.y, s.z)));
        bits |= vf_bits(seen) << v * SIMD_LANES;
    }
    return bits;
}

/* Writes a group's bits as bools, eight at a time, and returns how many are set. */
SIMD_INLINE size_t write_answers(bool *seen, uint32_t bits) {
    static const uint8_t bit_of_byte[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    const uint64_t ones = 0x0101010101010101;
    uint64_t own_bits, sums = 0; /* A count in each byte. */
    memcpy(&own_bits, bit_of_byte, sizeof own_bits);
    SIMD_UNROLL
    for (size_t at = 0; at < WIDTH; at += 8) {
        uint64_t picked = (bits >> at & 255) * ones & own_bits;
        uint64_t answers = (picked + 127 * ones) >> 7 & ones;
        memcpy(seen + at, &answers, WIDTH < 8 ? WIDTH : 8);
        sums += answers;
    }
    return (size_t)(sums * ones >> 56);
}

SIMD_INLINE size_t cull(sieve *s, jib_cull_batch b, bool boxes, size_t stride) {
    size_t total = 0;
    const size_t last = b.count - WIDTH;
    for (size_t at = 0; at < b.count; at += WIDTH) {
        if (at > last) { /* The last group overlaps the one before. */
            for (size_t i = last; i < at; i++) total -= b.seen[i];
            at = last;
        }
        total += write_answers(
            b.seen + at, boxes ? boxes_seen(s, item_in(b.boxes, stride, at), stride)
                               : spheres_seen(s->planes, item_in(b.spheres, stride, at), stride));
    }
    return total;
}

size_t JIB_KERNEL(jib_cull_many)(const jib_frustum *frustum, const jib_cull_batch *batch) {
    sieve s;
    for (int i = 0; i < JIB_SIDE_COUNT; i++) {
        jib_vec3 n = frustum->planes[i].normal;
        s.planes[i] = (vplane){vf3_splat(n.x, n.y, n.z), vf_splat(frustum->planes[i].offset),
                               s.corners[n.x > 0 ? 3 : 0], s.corners[n.y > 0 ? 4 : 1],
                               s.corners[n.z > 0 ? 5 : 2]};
    }
    /* Each call becomes a loop of its own, with its constants folded in. */
    if (!batch->boxes) return cull(&s, *batch, false, batch->stride);
    if (batch->stride == sizeof(jib_box)) return cull(&s, *batch, true, sizeof(jib_box));
    return cull(&s, *batch, true, batch->stride);
}
