/* simd.h for 64-bit ARM. */
#pragma once
#include <arm_neon.h>

#define JIB_KERNEL(name) name##_neon
#define SIMD_LANES 4
typedef float32x4_t vfloat;
typedef uint32x4_t vmask;

static inline vfloat vf_splat(float x) {
    return vdupq_n_f32(x);
}
static inline vfloat vf_load(const float *from) {
    return vld1q_f32(from);
}
static inline void vf_store(float *to, vfloat a) {
    vst1q_f32(to, a);
}
static inline vfloat vf_add(vfloat a, vfloat b) {
    return vaddq_f32(a, b);
}
static inline vfloat vf_sub(vfloat a, vfloat b) {
    return vsubq_f32(a, b);
}
static inline vfloat vf_mul(vfloat a, vfloat b) {
    return vmulq_f32(a, b);
}
static inline vfloat vf_div(vfloat a, vfloat b) {
    return vdivq_f32(a, b);
}
static inline vfloat vf_min(vfloat a, vfloat b) {
    return vminq_f32(a, b);
}
static inline vfloat vf_max(vfloat a, vfloat b) {
    return vmaxq_f32(a, b);
}
static inline vfloat vf_madd(vfloat a, vfloat b, vfloat c) {
    return vfmaq_f32(c, a, b);
}
static inline vfloat vf_msub(vfloat a, vfloat b, vfloat c) {
    return vfmaq_f32(vnegq_f32(c), a, b);
}
static inline vfloat vf_abs(vfloat a) {
    return vabsq_f32(a);
}
static inline vfloat vf_sqrt(vfloat a) {
    return vsqrtq_f32(a);
}
static inline vfloat vf_flip_sign(vfloat a, vfloat by) {
    uint32x4_t sign = vandq_u32(vreinterpretq_u32_f32(by), vdupq_n_u32(0x80000000u));
    return vreinterpretq_f32_u32(veorq_u32(vreinterpretq_u32_f32(a), sign));
}
static inline vfloat vf_flip_if_odd(vfloat a, vfloat by) {
    return vreinterpretq_f32_u32(
        veorq_u32(vreinterpretq_u32_f32(a), vshlq_n_u32(vreinterpretq_u32_f32(by), 31)));
}
static inline vfloat vf_nan_unless_at_most(vfloat a, vfloat b) {
    return vreinterpretq_f32_u32(vmvnq_u32(vcleq_f32(a, b)));
}
static inline vmask vf_at_most(vfloat a, vfloat b) {
    return vcleq_f32(a, b);
}
static inline vmask vf_both(vmask a, vmask b) {
    return vandq_u32(a, b);
}
static inline vfloat vf_select(vmask mask, vfloat yes, vfloat no) {
    return vbslq_f32(mask, yes, no);
}
static inline unsigned vf_bits(vmask mask) {
    static const uint32_t weights[4] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(mask, vld1q_u32(weights)));
}
static inline vfloat vf_zip_low(vfloat a, vfloat b) {
    return vzip1q_f32(a, b);
}
static inline vfloat vf_zip_high(vfloat a, vfloat b) {
    return vzip2q_f32(a, b);
}
#define vf_pick(a, b, i, j, k, l)                                                                  \
    vcopyq_laneq_f32(vcopyq_laneq_f32(vcopyq_laneq_f32(vdupq_laneq_f32(a, i), 1, a, j), 2, b, k),  \
                     3, b, l)
