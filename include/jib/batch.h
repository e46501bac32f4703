/* The same work on many things at once, with vector instructions.
 *
 * Each array has a stride: the bytes from one item to the next, where 0 is packed. So arrays may be
 * fields of the caller's own structs, and need only a float's alignment. Nothing between the items
 * is written. Results are those of the single calls, but for the last bits, and an item's result
 * does not depend on its neighbours. An instruction set that is not available runs as plain C. */
#ifndef JIB_BATCH_H
#define JIB_BATCH_H

#include <jib/frustum.h>
#include <jib/isa.h>

JIB_BEGIN_C

typedef struct jib_compose_batch {
    size_t count;
    const jib_vec3 *scales, *angles, *positions;
    size_t scale_stride, angle_stride, position_stride;
    jib_mat4 *out;
    size_t out_stride;
    jib_isa isa;
} jib_compose_batch;

/* jib_mat4_compose. Angles of any size are right to 3e-7, and those past 8,192 are slower. */
JIB_API void jib_batch_compose(const jib_compose_batch *batch);

typedef struct jib_product_batch {
    size_t count;
    const jib_mat4 *firsts, *seconds;
    size_t first_stride, second_stride;
    bool second_is_shared; /* `seconds` is one matrix, such as world to clip. */
    jib_mat4 *out;         /* May be `firsts`, or `seconds` unless that is shared. */
    size_t out_stride;
    jib_isa isa;
} jib_product_batch;

/* jib_mat4_then. */
JIB_API void jib_batch_then(const jib_product_batch *batch);

typedef struct jib_vector_batch {
    size_t count;
    const jib_vec3 *in;
    size_t in_stride;
    jib_vec3 *out; /* May be `in`, with the same stride. */
    size_t out_stride;
    jib_isa isa;
} jib_vector_batch;

/* jib_mat4_point and jib_mat4_direction. */
JIB_API void jib_batch_points(const jib_mat4 *matrix, const jib_vector_batch *batch);
JIB_API void jib_batch_directions(const jib_mat4 *matrix, const jib_vector_batch *batch);

typedef struct jib_cull_batch {
    size_t count;
    const jib_box *boxes; /* Give these or `spheres`, and leave the other NULL. */
    const jib_sphere *spheres;
    size_t stride;
    bool *seen; /* Gets `count` answers, packed. */
    jib_isa isa;
} jib_cull_batch;

/* jib_frustum_sees_box or jib_frustum_sees_sphere. Returns how many are seen. */
JIB_API size_t jib_batch_cull(const jib_frustum *frustum, const jib_cull_batch *batch);

JIB_END_C
#endif
