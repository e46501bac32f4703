/* Between arrays of structs and lanes. Each function takes SIMD_LANES records, `stride` bytes
 * apart, and writes only the floats that it names. */
#pragma once
#include "maths/simd.h"

#include <string.h>

/* Left as calls or as loops, short runs of vector code pass their values through memory. */
#ifdef _MSC_VER
#define SIMD_INLINE static __forceinline
#define SIMD_UNROLL
#else
#define SIMD_INLINE static inline __attribute__((always_inline))
#define SIMD_UNROLL _Pragma("GCC unroll 16")
#endif

typedef struct vfloat4 {
    vfloat x, y, z, w;
} vfloat4;

#if SIMD_LANES == 1

SIMD_INLINE vfloat4 vf4_gather(const char *from, size_t stride) {
    (void)stride;
    const float *f = (const float *)from;
    return (vfloat4){f[0], f[1], f[2], f[3]};
}
SIMD_INLINE void vf4_scatter(char *to, size_t stride, vfloat4 v) {
    (void)stride;
    memcpy(to, &v, sizeof v);
}
SIMD_INLINE vfloat3 vf3_gather(const char *from, size_t stride) {
    (void)stride;
    const float *f = (const float *)from;
    return (vfloat3){f[0], f[1], f[2]};
}
SIMD_INLINE void vf3_scatter(char *to, size_t stride, vfloat3 v) {
    (void)stride;
    memcpy(to, &v, sizeof v);
}
SIMD_INLINE vfloat vf_repeat_quad(const float *quad, int at) {
    return quad[at % 4];
}
SIMD_INLINE vfloat4 vf4_spread_quads(const float *quads, int at) {
    return vf4_gather((const char *)(quads + at / 4 * 4), 0);
}

#else

/* Four floats for each four lanes, `gap` bytes apart. AVX2, with two such quads, has its own. */
#if SIMD_LANES == 4
SIMD_INLINE vfloat vf_load_quads(const char *from, size_t gap) {
    (void)gap;
    return vf_load((const float *)from);
}
/* The same, and again for the quads that follow those. It halves the loads in AVX2. */
SIMD_INLINE void vf_load_quads_twice(const char *from, size_t gap, vfloat out[2]) {
    out[0] = vf_load_quads(from, gap);
    out[1] = vf_load_quads(from + 4 * sizeof(float), gap);
}
SIMD_INLINE void vf_store_quads(char *to, size_t gap, vfloat a) {
    (void)gap;
    vf_store((float *)to, a);
}

/* Two quads are a pair of vectors here, and one vector in AVX2. These give vector `at` of the pair
 * with its quads exchanged, and with them interleaved: a0 b0 a1 b1, a2 b2 a3 b3. */
SIMD_INLINE vfloat vf_other_quad(const vfloat *pair, int at) {
    return pair[1 - at];
}
SIMD_INLINE vfloat vf_zip_quads(const vfloat *pair, int at) {
    return at ? vf_zip_high(pair[0], pair[1]) : vf_zip_low(pair[0], pair[1]);
}
#endif

SIMD_INLINE vfloat4 vf4_transpose(vfloat a, vfloat b, vfloat c, vfloat d) {
    vfloat ab_low = vf_zip_low(a, b), ab_high = vf_zip_high(a, b);
    vfloat cd_low = vf_zip_low(c, d), cd_high = vf_zip_high(c, d);
    return (vfloat4){vf_pick(ab_low, cd_low, 0, 1, 0, 1), vf_pick(ab_low, cd_low, 2, 3, 2, 3),
                     vf_pick(ab_high, cd_high, 0, 1, 0, 1), vf_pick(ab_high, cd_high, 2, 3, 2, 3)};
}

SIMD_INLINE vfloat4 vf4_gather(const char *from, size_t stride) {
    size_t gap = 4 * stride;
    return vf4_transpose(vf_load_quads(from, gap), vf_load_quads(from + stride, gap),
                         vf_load_quads(from + 2 * stride, gap),
                         vf_load_quads(from + 3 * stride, gap));
}

SIMD_INLINE void vf4_scatter(char *to, size_t stride, vfloat4 v) {
    vfloat4 records = vf4_transpose(v.x, v.y, v.z, v.w);
    vf_store_quads(to, 4 * stride, records.x);
    vf_store_quads(to + stride, 4 * stride, records.y);
    vf_store_quads(to + 2 * stride, 4 * stride, records.z);
    vf_store_quads(to + 3 * stride, 4 * stride, records.w);
}

/* Packed, four records are three quads: xyzx yzxy zxyz. Otherwise each is read with a float from
 * between the records, after it or, for the fourth, before it. */
SIMD_INLINE vfloat3 vf3_gather(const char *from, size_t stride) {
    size_t gap = 4 * stride;
    vfloat a = vf_load_quads(from, gap), d = vf_load_quads(from + 3 * stride - sizeof(float), gap);
    if (stride == 3 * sizeof(float)) {
        vfloat b = vf_load_quads(from + 4 * sizeof(float), gap);
        vfloat xyxy = vf_pick(b, d, 2, 3, 1, 2), yzyz = vf_pick(a, b, 1, 2, 0, 1);
        return (vfloat3){vf_pick(a, xyxy, 0, 3, 0, 2), vf_pick(yzyz, xyxy, 0, 2, 1, 3),
                         vf_pick(yzyz, d, 1, 3, 0, 3)};
    }
    vfloat4 v = vf4_transpose(a, vf_load_quads(from + stride, gap),
                              vf_load_quads(from + 2 * stride, gap), vf_pick(d, d, 1, 2, 3, 3));
    return (vfloat3){v.x, v.y, v.z};
}

SIMD_INLINE void vf3_scatter(char *to, size_t stride, vfloat3 v) {
    if (stride == 3 * sizeof(float)) {
        vfloat xxyy = vf_pick(v.x, v.y, 0, 2, 0, 2), yyzz = vf_pick(v.y, v.z, 1, 3, 1, 3);
        vfloat zzxx = vf_pick(v.z, v.x, 0, 2, 1, 3);
        vf_store_quads(to, 4 * stride, vf_pick(xxyy, zzxx, 0, 2, 0, 2));
        vf_store_quads(to + 4 * sizeof(float), 4 * stride, vf_pick(yyzz, xxyy, 0, 2, 1, 3));
        vf_store_quads(to + 8 * sizeof(float), 4 * stride, vf_pick(zzxx, yyzz, 1, 3, 1, 3));
        return;
    }
    float records[SIMD_LANES][4];
    vf4_scatter((char *)records, sizeof *records, (vfloat4){v.x, v.y, v.z, v.z});
    SIMD_UNROLL
    for (size_t lane = 0; lane < SIMD_LANES; lane++)
        memcpy(to + lane * stride, records[lane], 3 * sizeof(float));
}

/* For work on an array of quads as it lies, where the lanes stand for its floats from `at` on. This
 * gives each lane the float in the same place of one other quad. */
SIMD_INLINE vfloat vf_repeat_quad(const float *quad, int at) {
    (void)at;
    return vf_load_quads((const char *)quad, 0);
}

/* And this gives each lane all four floats of its own quad. */
SIMD_INLINE vfloat4 vf4_spread_quads(const float *quads, int at) {
    vfloat q = vf_load(quads + at);
    return (vfloat4){vf_pick(q, q, 0, 0, 0, 0), vf_pick(q, q, 1, 1, 1, 1),
                     vf_pick(q, q, 2, 2, 2, 2), vf_pick(q, q, 3, 3, 3, 3)};
}

#endif

/* Records of six floats, such as boxes. Packed, two are three quads: 0123 4501 2345. */
SIMD_INLINE void vf6_gather(const char *from, size_t stride, vfloat out[6]) {
#if SIMD_LANES > 1
    if (stride == 6 * sizeof(float)) {
        vfloat quads[6];
        SIMD_UNROLL
        for (size_t i = 0; i < 6; i += 2)
            vf_load_quads_twice(from + i * 4 * sizeof(float), 4 * stride, quads + i);
        vfloat pairs[2][3]; /* 0101, 2323 and 4545, of the first two records and of the last. */
        SIMD_UNROLL
        for (size_t half = 0; half < 2; half++) {
            vfloat a = quads[3 * half], b = quads[3 * half + 1], c = quads[3 * half + 2];
            pairs[half][0] = vf_pick(a, b, 0, 1, 2, 3);
            pairs[half][1] = vf_pick(a, c, 2, 3, 0, 1);
            pairs[half][2] = vf_pick(b, c, 0, 1, 2, 3);
        }
        SIMD_UNROLL
        for (size_t i = 0; i < 3; i++) {
            out[2 * i] = vf_pick(pairs[0][i], pairs[1][i], 0, 2, 0, 2);
            out[2 * i + 1] = vf_pick(pairs[0][i], pairs[1][i], 1, 3, 1, 3);
        }
        return;
    }
#endif
    vfloat4 low = vf4_gather(from, stride), high = vf4_gather(from + 2 * sizeof(float), stride);
    out[0] = low.x, out[1] = low.y, out[2] = low.z, out[3] = low.w, out[4] = high.z,
    out[5] = high.w;
}
