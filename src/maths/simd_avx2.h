/* simd.h for AVX2 with FMA. */
#pragma once
#include <immintrin.h>
#include <stddef.h>

#define JIB_KERNEL(name) name##_avx2
#define SIMD_LANES 8
typedef __m256 vfloat;
typedef __m256 vmask;

static inline vfloat vf_splat(float x) {
    return _mm256_set1_ps(x);
}
static inline vfloat vf_load(const float *from) {
    return _mm256_loadu_ps(from);
}
static inline void vf_store(float *to, vfloat a) {
    _mm256_storeu_ps(to, a);
}
static inline vfloat vf_add(vfloat a, vfloat b) {
    return _mm256_add_ps(a, b);
}
static inline vfloat vf_sub(vfloat a, vfloat b) {
    return _mm256_sub_ps(a, b);
}
static inline vfloat vf_mul(vfloat a, vfloat b) {
    return _mm256_mul_ps(a, b);
}
static inline vfloat vf_div(vfloat a, vfloat b) {
    return _mm256_div_ps(a, b);
}
static inline vfloat vf_min(vfloat a, vfloat b) {
    return _mm256_min_ps(a, b);
}
static inline vfloat vf_max(vfloat a, vfloat b) {
    return _mm256_max_ps(a, b);
}
static inline vfloat vf_madd(vfloat a, vfloat b, vfloat c) {
    return _mm256_fmadd_ps(a, b, c);
}
static inline vfloat vf_msub(vfloat a, vfloat b, vfloat c) {
    return _mm256_fmsub_ps(a, b, c);
}
static inline vfloat vf_abs(vfloat a) {
    return _mm256_andnot_ps(vf_splat(-0.0f), a);
}
static inline vfloat vf_sqrt(vfloat a) {
    return _mm256_sqrt_ps(a);
}
static inline vfloat vf_flip_sign(vfloat a, vfloat by) {
    return _mm256_xor_ps(a, _mm256_and_ps(by, vf_splat(-0.0f)));
}
static inline vfloat vf_flip_if_odd(vfloat a, vfloat by) {
    return _mm256_xor_ps(a, _mm256_castsi256_ps(_mm256_slli_epi32(_mm256_castps_si256(by), 31)));
}
static inline vfloat vf_nan_unless_at_most(vfloat a, vfloat b) {
    return _mm256_cmp_ps(a, b, _CMP_NLE_UQ);
}
static inline vmask vf_at_most(vfloat a, vfloat b) {
    return _mm256_cmp_ps(a, b, _CMP_LE_OQ);
}
static inline vmask vf_both(vmask a, vmask b) {
    return _mm256_and_ps(a, b);
}
static inline vfloat vf_select(vmask mask, vfloat yes, vfloat no) {
    return _mm256_blendv_ps(no, yes, mask);
}
static inline unsigned vf_bits(vmask mask) {
    return (unsigned)_mm256_movemask_ps(mask);
}
static inline vfloat vf_load_quads(const char *from, size_t gap) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps((const float *)from)),
                                _mm_loadu_ps((const float *)(from + gap)), 1);
}
static inline void vf_load_quads_twice(const char *from, size_t gap, vfloat out[2]) {
    vfloat low = vf_load((const float *)from), high = vf_load((const float *)(from + gap));
    out[0] = _mm256_permute2f128_ps(low, high, 0x20);
    out[1] = _mm256_permute2f128_ps(low, high, 0x31);
}
static inline void vf_store_quads(char *to, size_t gap, vfloat a) {
    _mm_storeu_ps((float *)to, _mm256_castps256_ps128(a));
    _mm_storeu_ps((float *)(to + gap), _mm256_extractf128_ps(a, 1));
}
static inline vfloat vf_other_quad(const vfloat *pair, int at) {
    return _mm256_permute2f128_ps(pair[at], pair[at], 1);
}
static inline vfloat vf_zip_quads(const vfloat *pair, int at) {
    return _mm256_permutevar8x32_ps(pair[at], _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}
static inline vfloat vf_zip_low(vfloat a, vfloat b) {
    return _mm256_unpacklo_ps(a, b);
}
static inline vfloat vf_zip_high(vfloat a, vfloat b) {
    return _mm256_unpackhi_ps(a, b);
}
#define vf_pick(a, b, i, j, k, l) _mm256_shuffle_ps(a, b, _MM_SHUFFLE(l, k, j, i))
