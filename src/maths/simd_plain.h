/* simd.h in C alone, one lane wide. */
#pragma once
#include <math.h>
#include <stdint.h>
#include <string.h>

#define JIB_KERNEL(name) name##_plain
#define SIMD_LANES 1
typedef float vfloat;
typedef unsigned vmask;

static inline vfloat vf_splat(float x) {
    return x;
}
static inline vfloat vf_load(const float *from) {
    return *from;
}
static inline void vf_store(float *to, vfloat a) {
    *to = a;
}
static inline vfloat vf_add(vfloat a, vfloat b) {
    return a + b;
}
static inline vfloat vf_sub(vfloat a, vfloat b) {
    return a - b;
}
static inline vfloat vf_mul(vfloat a, vfloat b) {
    return a * b;
}
static inline vfloat vf_div(vfloat a, vfloat b) {
    return a / b;
}
static inline vfloat vf_min(vfloat a, vfloat b) {
    return a < b ? a : b;
}
static inline vfloat vf_max(vfloat a, vfloat b) {
    return a > b ? a : b;
}
static inline vfloat vf_madd(vfloat a, vfloat b, vfloat c) {
    return a * b + c;
}
static inline vfloat vf_msub(vfloat a, vfloat b, vfloat c) {
    return a * b - c;
}
static inline vfloat vf_abs(vfloat a) {
    return fabsf(a);
}
static inline vfloat vf_sqrt(vfloat a) {
    return sqrtf(a);
}
static inline vfloat vf_flip_sign(vfloat a, vfloat by) {
    return signbit(by) ? -a : a;
}
static inline vfloat vf_flip_if_odd(vfloat a, vfloat by) {
    uint32_t bits;
    memcpy(&bits, &by, sizeof bits);
    return bits & 1 ? -a : a;
}
static inline vfloat vf_nan_unless_at_most(vfloat a, vfloat b) {
    return a <= b ? 0 : NAN;
}
static inline vmask vf_at_most(vfloat a, vfloat b) {
    return a <= b;
}
static inline vmask vf_both(vmask a, vmask b) {
    return a & b;
}
static inline vfloat vf_select(vmask mask, vfloat yes, vfloat no) {
    return mask ? yes : no;
}
static inline unsigned vf_bits(vmask mask) {
    return mask;
}
