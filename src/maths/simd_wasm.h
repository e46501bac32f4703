/* simd.h for WebAssembly's 128-bit vectors. */
#pragma once
#include <wasm_simd128.h>

#define JIB_KERNEL(name) name##_wasm
#define SIMD_LANES 4
typedef v128_t vfloat;
typedef v128_t vmask;

static inline vfloat vf_splat(float x) {
    return wasm_f32x4_splat(x);
}
static inline vfloat vf_load(const float *from) {
    return wasm_v128_load(from);
}
static inline void vf_store(float *to, vfloat a) {
    wasm_v128_store(to, a);
}
static inline vfloat vf_add(vfloat a, vfloat b) {
    return wasm_f32x4_add(a, b);
}
static inline vfloat vf_sub(vfloat a, vfloat b) {
    return wasm_f32x4_sub(a, b);
}
static inline vfloat vf_mul(vfloat a, vfloat b) {
    return wasm_f32x4_mul(a, b);
}
static inline vfloat vf_div(vfloat a, vfloat b) {
    return wasm_f32x4_div(a, b);
}
static inline vfloat vf_min(vfloat a, vfloat b) {
    return wasm_f32x4_pmin(a, b);
}
static inline vfloat vf_max(vfloat a, vfloat b) {
    return wasm_f32x4_pmax(a, b);
}
static inline vfloat vf_madd(vfloat a, vfloat b, vfloat c) {
    return vf_add(vf_mul(a, b), c);
}
static inline vfloat vf_msub(vfloat a, vfloat b, vfloat c) {
    return vf_sub(vf_mul(a, b), c);
}
static inline vfloat vf_abs(vfloat a) {
    return wasm_f32x4_abs(a);
}
static inline vfloat vf_sqrt(vfloat a) {
    return wasm_f32x4_sqrt(a);
}
static inline vfloat vf_flip_sign(vfloat a, vfloat by) {
    return wasm_v128_xor(a, wasm_v128_and(by, vf_splat(-0.0f)));
}
static inline vfloat vf_flip_if_odd(vfloat a, vfloat by) {
    return wasm_v128_xor(a, wasm_i32x4_shl(by, 31));
}
static inline vfloat vf_nan_unless_at_most(vfloat a, vfloat b) {
    return wasm_v128_not(wasm_f32x4_le(a, b));
}
static inline vmask vf_at_most(vfloat a, vfloat b) {
    return wasm_f32x4_le(a, b);
}
static inline vmask vf_both(vmask a, vmask b) {
    return wasm_v128_and(a, b);
}
static inline vfloat vf_select(vmask mask, vfloat yes, vfloat no) {
    return wasm_v128_bitselect(yes, no, mask);
}
static inline unsigned vf_bits(vmask mask) {
    return (unsigned)wasm_i32x4_bitmask(mask);
}
static inline vfloat vf_zip_low(vfloat a, vfloat b) {
    return wasm_i32x4_shuffle(a, b, 0, 4, 1, 5);
}
static inline vfloat vf_zip_high(vfloat a, vfloat b) {
    return wasm_i32x4_shuffle(a, b, 2, 6, 3, 7);
}
#define vf_pick(a, b, i, j, k, l) wasm_i32x4_shuffle(a, b, i, j, 4 + (k), 4 + (l))
