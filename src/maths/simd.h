/* The vector arithmetic of *_kernel.c files. A vfloat holds SIMD_LANES floats (1, 4 or 8), and a
 * vmask a yes or no for each. Every back end has the same functions:
 *
 *   vf_splat, vf_load, vf_store       addresses need no alignment
 *   vf_add, vf_sub, vf_mul, vf_div, vf_abs, vf_sqrt
 *   vf_min, vf_max                    what a NaN gives differs between back ends
 *   vf_madd, vf_msub                  a b + c and a b - c, fused where the processor can
 *   vf_flip_sign                      negates the lanes in which `by` has its sign bit set
 *   vf_flip_if_odd                    and those in which it has its lowest bit set
 *   vf_nan_unless_at_most             0 where a is at most b, and a NaN elsewhere
 *   vf_at_most, vf_both, vf_select    make, combine and use masks; a NaN is never at most
 *   vf_bits                           a mask as an integer, with lane 0 in bit 0
 *
 * Those with lanes to shuffle have these too, for simd_records.h. Each works within every four:
 *
 *   vf_zip_low, vf_zip_high           a0 b0 a1 b1, and a2 b2 a3 b3
 *   vf_pick                           ai aj bk bl; a macro, since the lanes must be constants */
#pragma once

#if defined(JIB_SIMD_AVX2)
#include "maths/simd_avx2.h"
#elif defined(JIB_SIMD_SSE2)
#include "maths/simd_sse2.h"
#elif defined(JIB_SIMD_NEON)
#include "maths/simd_neon.h"
#elif defined(JIB_SIMD_WASM)
#include "maths/simd_wasm.h"
#else
#include "maths/simd_plain.h"
#endif

#ifdef _MSC_VER
#include <intrin.h>
#endif

/* The first lane that is set in what vf_bits gave, which must not be 0. */
static inline unsigned first_lane(unsigned bits) {
#ifdef _MSC_VER
    unsigned long lane;
    _BitScanForward(&lane, bits);
    return lane;
#else
    return (unsigned)__builtin_ctz(bits);
#endif
}

static inline vfloat vf_min3(vfloat a, vfloat b, vfloat c) {
    return vf_min(vf_min(a, b), c);
}
static inline vfloat vf_max3(vfloat a, vfloat b, vfloat c) {
    return vf_max(vf_max(a, b), c);
}

/* One three-dimensional vector in each lane. */
typedef struct vfloat3 {
    vfloat x, y, z;
} vfloat3;

static inline vfloat3 vf3_splat(float x, float y, float z) {
    return (vfloat3){vf_splat(x), vf_splat(y), vf_splat(z)};
}
static inline vfloat3 vf3_sub(vfloat3 a, vfloat3 b) {
    return (vfloat3){vf_sub(a.x, b.x), vf_sub(a.y, b.y), vf_sub(a.z, b.z)};
}
static inline vfloat vf3_dot(vfloat3 a, vfloat3 b) {
    return vf_madd(a.x, b.x, vf_madd(a.y, b.y, vf_mul(a.z, b.z)));
}
static inline vfloat3 vf3_cross(vfloat3 a, vfloat3 b) {
    return (vfloat3){vf_msub(a.y, b.z, vf_mul(a.z, b.y)), vf_msub(a.z, b.x, vf_mul(a.x, b.z)),
                     vf_msub(a.x, b.y, vf_mul(a.y, b.x))};
}
