/* Products and inverses of 4x4 matrices. The inverse fuses nothing: it has no batch form in which
 * to name an instruction set, so SSE2 and AVX2 must give the same bits. */
#include "maths/batch.h"
#include "maths/matrix.h"
#include "maths/simd_records.h"

#if SIMD_LANES == 1
#define CGLM_ALL_UNALIGNED
#include <cglm/mat4.h>
#endif

/* SIMD_LANES floats of a product, from `at` on. */
SIMD_INLINE vfloat product_lanes(const float *first, const float *second, int at) {
    vfloat4 weights = vf4_spread_quads(first, at);
    vfloat sum = vf_mul(weights.x, vf_repeat_quad(second, at));
    sum = vf_madd(weights.y, vf_repeat_quad(second + 4, at), sum);
    sum = vf_madd(weights.z, vf_repeat_quad(second + 8, at), sum);
    return vf_madd(weights.w, vf_repeat_quad(second + 12, at), sum);
}

SIMD_INLINE void multiply(const float *first, const float *second, float *out) {
    vfloat product[16 / SIMD_LANES]; /* Held back, since `out` may be either factor. */
    SIMD_UNROLL
    for (int i = 0; i < 16 / SIMD_LANES; i++)
        product[i] = product_lanes(first, second, i * SIMD_LANES);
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
                     (float *)item_out(b.out, b.out_stride, i));
        return;
    }
    for (size_t i = 0; i < b.count; i++)
        multiply((const float *)item_in(first, b.first_stride, i),
                 (const float *)item_in(b.seconds, b.second_stride, i),
                 (float *)item_out(b.out, b.out_stride, i));
}

void JIB_KERNEL(jib_multiply_one)(const jib_mat4 *first, const jib_mat4 *second,
                                  jib_mat4 *product) {
    multiply(first->m, second->m, product->m);
}

#if SIMD_LANES == 1

bool JIB_KERNEL(jib_invert_one)(const jib_mat4 *matrix, jib_mat4 *inverse) {
    jib_mat4 result;
    glm_mat4_inv((vec4 *)matrix->m, (vec4 *)result.m);
    if (!floats_are_finite(result.m, 16) || !isfinite(glm_mat4_det((vec4 *)matrix->m)))
        return false;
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

/* As they load, columns 0 and 2 are in one quad, and columns 1 and 3 in the other. */
typedef struct halves {
    vfloat3 left[PAIR], right[PAIR]; /* `others` of each quad's two columns, */
    vfloat xy[PAIR], xz[PAIR];       /* and their 2x2 minors. */
} halves;

SIMD_INLINE void split(const float *m, halves *h) {
    SIMD_UNROLL
    for (size_t i = 0; i < PAIR; i++) {
        vfloat3 a = others(vf_load(m + i * SIMD_LANES));
        vfloat3 b = others(vf_load(m + 8 + i * SIMD_LANES));
        h->left[i] = a;
        h->right[i] = b;
        h->xy[i] = determinant_2x2(a.x, a.y, b.x, b.y);
        h->xz[i] = determinant_2x2(a.x, a.z, b.x, b.z);
    }
}

/* Negated in the odd lanes. It comes from the minors alone, so the division need not wait for the
 * cofactors. The order of its sum rounds the same in every lane, or unprojecting would suffer. */
SIMD_INLINE vfloat determinant(const halves *h) {
    vfloat adjacent = vf_mul(others(h->xy[0]).y, vf_other_quad(h->xy, 0));
    vfloat opposite = vf_mul(others(h->xz[0]).x, vf_other_quad(h->xz, 0));
    adjacent = vf_add(adjacent, others(adjacent).y);
    return vf_sub(vf_sub(opposite, others(opposite).x), vf_sub(adjacent, others(adjacent).x));
}

/* Each quad expands its columns along the other's minors. That gives the inverse's rows, but for
 * their scale and signs, and zipping is the first half of turning those into columns. */
SIMD_INLINE void zipped_cofactors(const halves *h, vfloat low[PAIR], vfloat high[PAIR]) {
    SIMD_UNROLL
    for (int i = 0; i < PAIR; i++) {
        vfloat3 a = h->left[i], b = h->right[i];
        vfloat xy = vf_other_quad(h->xy, i), xz = vf_other_quad(h->xz, i), yz = others(xy).x;
        vfloat upper = vf_add(determinant_2x2(b.x, b.y, xz, yz), vf_mul(b.z, xy));
        vfloat lower = vf_sub(determinant_2x2(a.y, a.x, yz, xz), vf_mul(a.z, xy));
        low[i] = vf_zip_low(upper, lower);
        high[i] = vf_zip_high(upper, lower);
    }
}

bool JIB_KERNEL(jib_invert_one)(const jib_mat4 *matrix, jib_mat4 *inverse) {
    static const float signs[8] = {1, -1, 1, -1, -1, 1, -1, 1};
    halves h;
    split(matrix->m, &h);
    vfloat divisor = determinant(&h), low[PAIR], high[PAIR], first[PAIR], last[PAIR];
    vfloat zero = vf_sub(divisor, divisor); /* Or a NaN, where the determinant overflows. */
    zipped_cofactors(&h, low, high);
    SIMD_UNROLL
    for (int i = 0; i < PAIR; i++) {
        vfloat scale = vf_div(vf_load(signs + i * SIMD_LANES), divisor);
        first[i] = vf_mul(vf_zip_quads(low, i), scale);
        last[i] = vf_mul(vf_zip_quads(high, i), scale);
        vmask finite = vf_at_most(vf_mul(first[i], zero), vf_sub(last[i], last[i]));
        if (vf_bits(finite) != (1u << SIMD_LANES) - 1) return false;
    }
    SIMD_UNROLL
    for (int i = 0; i < PAIR; i++) {
        vf_store(inverse->m + i * SIMD_LANES, first[i]);
        vf_store(inverse->m + 8 + i * SIMD_LANES, last[i]);
    }
    return true;
}

#endif
