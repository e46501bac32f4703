/* Products and inverses of 4x4 matrices. Single calls fuse nothing, so that a processor's vector
 * width does not change their bits. */
#include "maths/batch.h"
#include "maths/matrix.h"
#include "maths/simd_records.h"

#include <float.h>

#if SIMD_LANES == 1
#define CGLM_ALL_UNALIGNED
#include <cglm/mat4.h>
#endif

SIMD_INLINE vfloat add_product(vfloat a, vfloat b, vfloat sum, bool fused) {
    return fused ? vf_madd(a, b, sum) : vf_add(vf_mul(a, b), sum);
}

/* SIMD_LANES floats of a product, from `at` on. */
SIMD_INLINE vfloat product_lanes(const float *first, const float *second, int at, bool fused) {
    vfloat4 weights = vf4_spread_quads(first, at);
    vfloat sum = vf_mul(weights.x, vf_repeat_quad(second, at));
    sum = add_product(weights.y, vf_repeat_quad(second + 4, at), sum, fused);
    sum = add_product(weights.z, vf_repeat_quad(second + 8, at), sum, fused);
    return add_product(weights.w, vf_repeat_quad(second + 12, at), sum, fused);
}

SIMD_INLINE void multiply(const float *first, const float *second, float *out, bool fused) {
    vfloat product[16 / SIMD_LANES]; /* Held back, since `out` may be either factor. */
    SIMD_UNROLL
    for (int i = 0; i < 16 / SIMD_LANES; i++)
        product[i] = product_lanes(first, second, i * SIMD_LANES, fused);
    SIMD_UNROLL
    for (int i = 0; i < 16 / SIMD_LANES; i++) vf_store(out + i * SIMD_LANES, product[i]);
}

void JIB_KERNEL(jib_multiply_many)(const jib_product_batch *batch) {
    const jib_product_batch b = *batch;
    const char *first = (const char *)b.firsts;
    if (b.second_is_shared) {
        const jib_mat4 second = *b.seconds; /* A copy can stay in registers. */
        for (size_t i = 0; i < b.count; i++)
            multiply((const float *)item_in(first, b.first_stride, i), second.m,
                     (float *)item_out(b.out, b.out_stride, i), true);
        return;
    }
    for (size_t i = 0; i < b.count; i++)
        multiply((const float *)item_in(first, b.first_stride, i),
                 (const float *)item_in(b.seconds, b.second_stride, i),
                 (float *)item_out(b.out, b.out_stride, i), true);
}

jib_mat4 JIB_KERNEL(jib_multiply_one)(const jib_mat4 *first, const jib_mat4 *second) {
    jib_mat4 product;
    multiply(first->m, second->m, product.m, false);
    return product;
}

#if SIMD_LANES == 1

bool JIB_KERNEL(jib_invert_one)(const jib_mat4 *matrix, jib_mat4 *inverse) {
    jib_mat4 result;
    glm_mat4_inv((vec4 *)matrix->m, (vec4 *)result.m);
    if (!floats_are_finite(result.m, 16)) return false;
    *inverse = result;
    return true;
}

#else

#define PAIR (8 / SIMD_LANES) /* The vectors that hold two quads. */

/* In each lane, the three other floats of its quad, from the next one on. */
SIMD_INLINE vfloat3 others(vfloat q) {
    return (vfloat3){vf_pick(q, q, 1, 2, 3, 0), vf_pick(q, q, 2, 3, 0, 1),
                     vf_pick(q, q, 3, 0, 1, 2)};
}

SIMD_INLINE vfloat determinant_2x2(vfloat a, vfloat b, vfloat c, vfloat d) {
    return vf_sub(vf_mul(a, d), vf_mul(b, c));
}

/* By cofactors. Columns 0 and 1 are in one quad and columns 2 and 3 in the other, and each quad
 * expands its columns along the other's 2x2 minors. That gives the inverse's rows. */
SIMD_INLINE void inverse_rows(const float *m, vfloat even_rows[PAIR], vfloat odd_rows[PAIR]) {
    vfloat even[PAIR], minors_xy[PAIR], minors_xz[PAIR], terms[PAIR];
    vfloat3 a[PAIR], b[PAIR];
    SIMD_UNROLL
    for (size_t i = 0; i < PAIR; i++) {
        even[i] = vf_load_quads((const char *)(m + 8 * i), 8 * sizeof *m);
        a[i] = others(even[i]);
        b[i] = others(vf_load_quads((const char *)(m + 8 * i + 4), 8 * sizeof *m));
        minors_xy[i] = determinant_2x2(a[i].x, a[i].y, b[i].x, b[i].y);
        minors_xz[i] = determinant_2x2(a[i].x, a[i].z, b[i].x, b[i].z);
    }
    SIMD_UNROLL
    for (int i = 0; i < PAIR; i++) {
        vfloat xy = vf_other_quad(minors_xy, i), xz = vf_other_quad(minors_xz, i);
        vfloat yz = others(xy).x;
        even_rows[i] = vf_add(determinant_2x2(b[i].x, b[i].y, xz, yz), vf_mul(b[i].z, xy));
        odd_rows[i] = vf_sub(determinant_2x2(a[i].y, a[i].x, yz, xz), vf_mul(a[i].z, xy));
        terms[i] = vf_mul(even_rows[i], even[i]);
    }
    /* Twice the determinant, with the signs that the cofactors lack. */
    vfloat sum = vf_add(terms[0], vf_other_quad(terms, 0));
    sum = vf_add(sum, others(sum).y);
    vfloat scale = vf_div(vf_splat(2), vf_sub(sum, others(sum).x));
    SIMD_UNROLL
    for (int i = 0; i < PAIR; i++) {
        even_rows[i] = vf_mul(even_rows[i], scale);
        odd_rows[i] = vf_mul(odd_rows[i], scale);
    }
}

bool JIB_KERNEL(jib_invert_one)(const jib_mat4 *matrix, jib_mat4 *inverse) {
    vfloat even[PAIR], odd[PAIR], low[PAIR], high[PAIR];
    inverse_rows(matrix->m, even, odd);
    SIMD_UNROLL
    for (int i = 0; i < PAIR; i++) {
        vfloat sum = vf_add(even[i], odd[i]); /* Not finite if either is not. */
        if (vf_bits(vf_at_most(vf_abs(sum), vf_splat(FLT_MAX))) != (1u << SIMD_LANES) - 1)
            return false;
        low[i] = vf_zip_low(even[i], odd[i]);
        high[i] = vf_zip_high(even[i], odd[i]);
    }
    SIMD_UNROLL
    for (int i = 0; i < PAIR; i++) {
        vf_store(inverse->m + i * SIMD_LANES, vf_zip_quads(low, i));
        vf_store(inverse->m + 8 + i * SIMD_LANES, vf_zip_quads(high, i));
    }
    return true;
}

#endif
