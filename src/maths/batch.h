/* The kernels behind jib/batch.h. Every stride that they get is the real one. jib_multiply_many
 * gets any count, jib_cull_many at least a block, and the others a whole number of blocks. */
#pragma once
#include "maths/kernel.h"

#include <jib/batch.h>

#define BATCH_BLOCK 8 /* A multiple of every SIMD_LANES. */
#define CULL_BLOCK 32 /* And of four times that. */

typedef void jib_compose_fn(const jib_compose_batch *batch);
typedef void jib_multiply_fn(const jib_product_batch *batch);
typedef void jib_points_fn(const jib_mat4 *matrix, const jib_vector_batch *batch);
typedef size_t jib_cull_fn(const jib_frustum *frustum, const jib_cull_batch *batch);

JIB_DECLARE_KERNEL(jib_compose_fn, jib_compose_many);
JIB_DECLARE_KERNEL(jib_multiply_fn, jib_multiply_many);
JIB_DECLARE_KERNEL(jib_points_fn, jib_transform_many);
JIB_DECLARE_KERNEL(jib_cull_fn, jib_cull_many);

static inline const char *item_in(const void *first, size_t stride, size_t index) {
    return (const char *)first + stride * index;
}
static inline char *item_out(void *first, size_t stride, size_t index) {
    return (char *)first + stride * index;
}
