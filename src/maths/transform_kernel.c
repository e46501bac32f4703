/* Batches of world matrices and points. Each copies its batch first: any store might alias the
 * caller's, which would then be read again for every item. */
#include "maths/batch.h"
#include "maths/matrix.h"
#include "maths/simd_records.h"
#include "maths/simd_sincos.h"

/* The formula of jib_mat4_compose. */
SIMD_INLINE void compose_lanes(const jib_compose_batch *b, size_t at, vturn x, vturn y, vturn z) {
    vfloat3 scale = vf3_gather(item_in(b->scales, b->scale_stride, at), b->scale_stride);
    char *out = item_out(b->out, b->out_stride, at);
    vfloat zero = vf_splat(0), forward_x = vf_mul(y.sin, z.cos), forward_y = vf_mul(y.sin, z.sin);

    vfloat c = vf_mul(y.cos, scale.x), s = vf_mul(y.sin, scale.x);
    vf4_scatter(out, b->out_stride,
                (vfloat4){vf_mul(c, z.cos), vf_mul(c, z.sin), vf_sub(zero, s), zero});

    c = vf_mul(x.cos, scale.y), s = vf_mul(x.sin, scale.y);
    vf4_scatter(out + 4 * sizeof(float), b->out_stride,
                (vfloat4){vf_msub(s, forward_x, vf_mul(c, z.sin)),
                          vf_madd(s, forward_y, vf_mul(c, z.cos)), vf_mul(s, y.cos), zero});

    c = vf_mul(x.cos, scale.z), s = vf_mul(x.sin, scale.z);
    vf4_scatter(out + 8 * sizeof(float), b->out_stride,
                (vfloat4){vf_madd(c, forward_x, vf_mul(s, z.sin)),
                          vf_msub(c, forward_y, vf_mul(s, z.cos)), vf_mul(c, y.cos), zero});

    vfloat3 position =
        vf3_gather(item_in(b->positions, b->position_stride, at), b->position_stride);
    vf4_scatter(out + 12 * sizeof(float), b->out_stride,
                (vfloat4){position.x, position.y, position.z, vf_splat(1)});
}

/* Three short loops, since in one long one each step would wait for the last. */
SIMD_INLINE void compose(jib_compose_batch b, size_t out_stride) {
    enum {
        ROUND = 8 /* Vectors. */
    };
    b.out_stride = out_stride;
    for (size_t at = 0; at < b.count; at += ROUND * SIMD_LANES) {
        size_t left = (b.count - at) / SIMD_LANES, count = left < ROUND ? left : ROUND;
        vfloat angles[3 * ROUND];
        vturn turns[3 * ROUND];
        for (size_t i = 0; i < count; i++) {
            vfloat3 a =
                vf3_gather(item_in(b.angles, b.angle_stride, at + i * SIMD_LANES), b.angle_stride);
            angles[3 * i] = a.x, angles[3 * i + 1] = a.y, angles[3 * i + 2] = a.z;
        }
        vf_sincos(angles, turns, 3 * count);
        for (size_t i = 0; i < count; i++)
            compose_lanes(&b, at + i * SIMD_LANES, turns[3 * i], turns[3 * i + 1],
                          turns[3 * i + 2]);
    }
}

/* A constant stride frees the registers that 32 stores' addresses would take. */
void JIB_KERNEL(jib_compose_many)(const jib_compose_batch *batch) {
    if (batch->out_stride == sizeof(jib_mat4))
        compose(*batch, sizeof(jib_mat4));
    else
        compose(*batch, batch->out_stride);
}

SIMD_INLINE vfloat row_times(const float *row, vfloat3 p) {
    vfloat sum = vf_madd(vf_splat(row[0]), p.x, vf_splat(row[12]));
    return vf_madd(vf_splat(row[8]), p.z, vf_madd(vf_splat(row[4]), p.y, sum));
}

SIMD_INLINE void transform(jib_mat4 matrix, jib_vector_batch b, bool divides) {
    for (size_t at = 0; at < b.count; at += SIMD_LANES) {
        vfloat3 p = vf3_gather(item_in(b.in, b.in_stride, at), b.in_stride);
        vfloat3 moved = {row_times(matrix.m, p), row_times(matrix.m + 1, p),
                         row_times(matrix.m + 2, p)};
        if (divides) {
            vfloat w = row_times(matrix.m + 3, p);
            w = vf_select(vf_at_most(vf_abs(w), vf_splat(0)), vf_splat(1), w);
            moved = (vfloat3){vf_div(moved.x, w), vf_div(moved.y, w), vf_div(moved.z, w)};
        }
        vf3_scatter(item_out(b.out, b.out_stride, at), b.out_stride, moved);
    }
}

void JIB_KERNEL(jib_transform_many)(const jib_mat4 *matrix, const jib_vector_batch *batch) {
    if (mat4_projects(matrix) || matrix->m[15] != 1)
        transform(*matrix, *batch, true);
    else
        transform(*matrix, *batch, false);
}
