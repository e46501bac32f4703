/* Sine and cosine in every lane. */
#pragma once
#include "maths/simd.h"

#include <math.h>
#include <stddef.h>

/* Up to here, the whole half turns in an angle fit in 12 bits. */
#define VF_QUICK_ANGLE 8192.0f

typedef struct vturn {
    vfloat sin, cos;
} vturn;

static inline vfloat vf_cubic(vfloat x, float c0, float c1, float c2, float c3) {
    vfloat sum = vf_madd(vf_splat(c3), x, vf_splat(c2));
    return vf_madd(vf_madd(sum, x, vf_splat(c1)), x, vf_splat(c0));
}

/* Takes off whole half turns with pi in three parts, the first two short enough for their products
 * to be exact (Cody and Waite). Minimax polynomials cover the rest. */
static inline vturn vf_quick_sincos(vfloat angle) {
    const vfloat big = vf_splat(12582912.0f); /* Adding 1.5 x 2^23 leaves no bits for a fraction. */
    vfloat rounded = vf_madd(angle, vf_splat(0.318309886f), big), halves = vf_sub(rounded, big);
    vfloat x = vf_madd(halves, vf_splat(-3.140625f), angle);
    x = vf_madd(halves, vf_splat(-9.67502594e-4f), x);
    x = vf_madd(halves, vf_splat(-1.50995799e-7f), x);
    vfloat sign = vf_flip_if_odd(vf_splat(1), rounded);

    vfloat square = vf_mul(x, x), signed_square = vf_flip_if_odd(square, rounded);
    vfloat sin_rest =
        vf_cubic(square, -1.66666570e-01f, 8.33301586e-03f, -1.98065108e-04f, 2.59982263e-06f);
    vfloat cos_rest =
        vf_cubic(square, -4.99999319e-01f, 4.16639773e-02f, -1.38558281e-03f, 2.31919979e-05f);
    return (vturn){vf_madd(vf_mul(x, signed_square), sin_rest, vf_flip_if_odd(x, rounded)),
                   vf_madd(signed_square, cos_rest, sign)};
}

/* For any angles: libm does the lanes that are too large. */
static inline void vf_sincos(const vfloat *angles, vturn *turns, size_t count) {
    vmask small = vf_at_most(vf_splat(0), vf_splat(0));
    for (size_t i = 0; i < count; i++) {
        turns[i] = vf_quick_sincos(angles[i]);
        small = vf_both(small, vf_at_most(vf_abs(angles[i]), vf_splat(VF_QUICK_ANGLE)));
    }
    if (vf_bits(small) == (1u << SIMD_LANES) - 1) return;

    for (size_t i = 0; i < count; i++) {
        float angle[SIMD_LANES], sine[SIMD_LANES], cosine[SIMD_LANES];
        vf_store(angle, angles[i]);
        vf_store(sine, turns[i].sin);
        vf_store(cosine, turns[i].cos);
        for (int lane = 0; lane < SIMD_LANES; lane++) {
            if (fabsf(angle[lane]) <= VF_QUICK_ANGLE) continue;
            sine[lane] = sinf(angle[lane]);
            cosine[lane] = cosf(angle[lane]);
        }
        turns[i] = (vturn){vf_load(sine), vf_load(cosine)};
    }
}
