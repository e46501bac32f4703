/* simd.h for SSE2. */
#pragma once
#include <emmintrin.h>

#define JIB_KERNEL(name) name##_sse2
#define SIMD_LANES 4
typedef __m128 vfloat;
typedef __m128 vmask;

static inline vfloat vf_splat(float x) {
    return _mm_set1_ps(x);
}
static inline vfloat vf_load(const float *from) {
    return _mm_loadu_ps(from);
}
static inline void vf_store(float *to, vfloat a) {
    _mm_storeu_ps(to, a);
}
static inline vfloat vf_add(vfloat a, vfloat b) {
    return _mm_add_ps(a, b);
}
static inline vfloat vf_sub(vfloat a, vfloat b) {
    return _mm_sub_ps(a, b);
}
static inline vfloat vf_mul(vfloat a, vfloat b) {
    return _mm_mul_ps(a, b);
}
static inline vfloat vf_div(vfloat a, vfloat b) {
    return _mm_div_ps(a, b);
}
static inline vfloat vf_min(vfloat a, vfloat b) {
    return _mm_min_ps(a, b);
}
static inline vfloat vf_max(vfloat a, vfloat b) {
    return _mm_max_ps(a, b);
}
static inline vfloat vf_madd(vfloat a, vfloat b, vfloat c) {
    return vf_add(vf_mul(a, b), c);
}
static inline vfloat vf_msub(vfloat a, vfloat b, vfloat c) {
    return vf_sub(vf_mul(a, b), c);
}
static inline vfloat vf_abs(vfloat a) {
    return _mm_andnot_ps(vf_splat(-0.0f), a);
}
static inline vfloat vf_sqrt(vfloat a) {
    return _mm_sqrt_ps(a);
}
static inline vfloat vf_flip_sign(vfloat a, vfloat by) {
    return _mm_xor_ps(a, _mm_and_ps(by, vf_splat(-0.0f)));
}
static inline vfloat vf_flip_if_odd(vfloat a, vfloat by) {
    return _mm_xor_ps(a, _mm_castsi128_ps(_mm_slli_epi32(_mm_castps_si128(by), 31)));
}
static inline vfloat vf_nan_unless_at_most(vfloat a, vfloat b) {
    return _mm_cmpnle_ps(a, b);
}
static inline vmask vf_at_most(vfloat a, vfloat b) {
    return _mm_cmple_ps(a, b);
}
static inline vmask vf_both(vmask a, vmask b) {
    return _mm_and_ps(a, b);
}
static inline vfloat vf_select(vmask mask, vfloat yes, vfloat no) {
    return _mm_or_ps(_mm_and_ps(mask, yes), _mm_andnot_ps(mask, no));
}
static inline unsigned vf_bits(vmask mask) {
    return (unsigned)_mm_movemask_ps(mask);
}
static inline vfloat vf_zip_low(vfloat a, vfloat b) {
    return _mm_unpacklo_ps(a, b);
}
static inline vfloat vf_zip_high(vfloat a, vfloat b) {
    return _mm_unpackhi_ps(a, b);
}
#define vf_pick(a, b, i, j, k, l) _mm_shuffle_ps(a, b, _MM_SHUFFLE(l, k, j, i))
