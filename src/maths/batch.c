/* Hands a kernel the whole blocks of a batch where they lie, and then the rest as one more block,
 * copied and padded with zeros. So every item meets the same instructions. */
#include "maths/batch.h"

#include "maths/matrix.h"

#include <string.h>

static size_t stride_or(size_t stride, size_t packed) {
    return stride ? stride : packed;
}

typedef struct split {
    size_t block, whole, rest;
} split;

static split split_of(size_t count, size_t block) {
    return (split){block, count - count % block, count % block};
}

static inline void read_rest(split s, const void *items, size_t stride, void *block, size_t size) {
    memset(block, 0, s.block * size);
    for (size_t i = 0; i < s.rest; i++)
        memcpy(item_out(block, size, i), item_in(items, stride, s.whole + i), size);
}

static inline void write_rest(split s, void *items, size_t stride, const void *block, size_t size) {
    for (size_t i = 0; i < s.rest; i++)
        memcpy(item_out(items, stride, s.whole + i), item_in(block, size, i), size);
}

void jib_batch_compose(const jib_compose_batch *batch) {
    jib_isa isa = jib_isa_resolve(batch->isa);
    jib_compose_fn *compose = JIB_PICK_KERNEL(jib_compose_many, isa);
    split s = split_of(batch->count, BATCH_BLOCK);
    jib_compose_batch b = *batch;
    b.count = s.whole;
    b.scale_stride = stride_or(b.scale_stride, sizeof(jib_vec3));
    b.angle_stride = stride_or(b.angle_stride, sizeof(jib_vec3));
    b.position_stride = stride_or(b.position_stride, sizeof(jib_vec3));
    b.out_stride = stride_or(b.out_stride, sizeof(jib_mat4));
    compose(&b);
    if (s.rest == 0) return;

    jib_vec3 scales[BATCH_BLOCK], angles[BATCH_BLOCK], positions[BATCH_BLOCK];
    jib_mat4 out[BATCH_BLOCK];
    read_rest(s, b.scales, b.scale_stride, scales, sizeof *scales);
    read_rest(s, b.angles, b.angle_stride, angles, sizeof *angles);
    read_rest(s, b.positions, b.position_stride, positions, sizeof *positions);
    compose(&(jib_compose_batch){BATCH_BLOCK, scales, angles, positions, sizeof *scales,
                                 sizeof *angles, sizeof *positions, out, sizeof *out, isa});
    write_rest(s, b.out, b.out_stride, out, sizeof *out);
}

void jib_batch_then(const jib_product_batch *batch) {
    jib_isa isa = jib_isa_resolve(batch->isa);
    jib_product_batch b = *batch;
    b.first_stride = stride_or(b.first_stride, sizeof(jib_mat4));
    b.second_stride = b.second_is_shared ? 0 : stride_or(b.second_stride, sizeof(jib_mat4));
    b.out_stride = stride_or(b.out_stride, sizeof(jib_mat4));
    if (b.count > 0) JIB_PICK_KERNEL(jib_multiply_many, isa)(&b);
}

void jib_batch_points(const jib_mat4 *matrix, const jib_vector_batch *batch) {
    jib_isa isa = jib_isa_resolve(batch->isa);
    jib_points_fn *transform = JIB_PICK_KERNEL(jib_transform_many, isa);
    split s = split_of(batch->count, BATCH_BLOCK);
    jib_vector_batch b = *batch;
    b.count = s.whole;
    b.in_stride = stride_or(b.in_stride, sizeof(jib_vec3));
    b.out_stride = stride_or(b.out_stride, sizeof(jib_vec3));
    transform(matrix, &b);
    if (s.rest == 0) return;

    jib_vec3 block[BATCH_BLOCK];
    read_rest(s, b.in, b.in_stride, block, sizeof *block);
    transform(matrix,
              &(jib_vector_batch){BATCH_BLOCK, block, sizeof *block, block, sizeof *block, isa});
    write_rest(s, b.out, b.out_stride, block, sizeof *block);
}

void jib_batch_directions(const jib_mat4 *matrix, const jib_vector_batch *batch) {
    jib_mat4 turn = mat4_of_columns(mat4_column(matrix, 0), mat4_column(matrix, 1),
                                    mat4_column(matrix, 2), v3(0, 0, 0));
    jib_batch_points(&turn, batch);
}

size_t jib_batch_cull(const jib_frustum *frustum, const jib_cull_batch *batch) {
    jib_isa isa = jib_isa_resolve(batch->isa);
    jib_cull_fn *cull = JIB_PICK_KERNEL(jib_cull_many, isa);
    split s = split_of(batch->count, CULL_BLOCK);
    size_t size = batch->boxes ? sizeof(jib_box) : sizeof(jib_sphere);
    jib_cull_batch b = *batch;
    b.stride = stride_or(b.stride, size);
    if (s.whole > 0) return cull(frustum, &b);

    jib_box boxes[CULL_BLOCK];
    jib_sphere spheres[CULL_BLOCK];
    bool seen[CULL_BLOCK];
    if (b.boxes)
        read_rest(s, b.boxes, b.stride, boxes, sizeof *boxes);
    else
        read_rest(s, b.spheres, b.stride, spheres, sizeof *spheres);
    cull(frustum, &(jib_cull_batch){CULL_BLOCK, b.boxes ? boxes : NULL, b.boxes ? NULL : spheres,
                                    size, seen, isa});
    write_rest(s, b.seen, sizeof *seen, seen, sizeof *seen);
    size_t total = 0;
    for (size_t i = 0; i < s.rest; i++) total += seen[i];
    return total;
}
