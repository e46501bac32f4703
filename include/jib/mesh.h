/* A built-in provider of sweeps, for games with no physics engine: static triangles in a tree. */
#ifndef JIB_MESH_H
#define JIB_MESH_H

#include <jib/isa.h>
#include <jib/world.h>

JIB_BEGIN_C

#define JIB_MESH_MAX_TRIANGLES (1 << 28)
#define JIB_MESH_MAX_COORDINATE 1e9f /* Either side of the mesh's origin. */

/* Never changes once built, so any number of threads may sweep it at once. */
typedef struct jib_mesh jib_mesh;

/* Zeros are the defaults. The arrays are copied. */
typedef struct jib_mesh_def {
    const float *positions; /* x, y, z of each vertex, relative to `origin`. */
    size_t vertex_count;
    size_t stride;           /* Bytes from one vertex to the next; 0 is packed. */
    const uint32_t *indices; /* Three a triangle. NULL takes the vertices three at a time. */
    size_t triangle_count;
    jib_pos origin;
    jib_isa isa;
    jib_allocator allocator;
} jib_mesh_def;

/* Returns NULL, with the cause, for a bad index, a triangle's vertex that is not finite or is past
 * the limit above, an instruction set that is not available, or no memory. Winding does not matter,
 * a triangle with no area counts as its edges, and a mesh may be empty. */
JIB_API jib_mesh *jib_mesh_create(const jib_mesh_def *def, jib_error *error);

/* Accepts NULL. */
JIB_API void jib_mesh_destroy(jib_mesh *mesh);

/* Answers as jib_sweep_fn describes. The mesh is on JIB_LAYER_SOLID and has the id 0.
 *  - A sphere that would only brush a triangle, within JIB_SKIN, passes it, so that it slides over
 *    the seams of a wall. No run of sweeps, however short, takes it deeper than that.
 *  - A ray never slips between triangles that share an edge or a corner. It leaves a surface that
 *    it starts exactly on.
 *  - `distance` may be infinite. A NULL mesh, or a sweep with a NaN or a negative length in it,
 *    hits nothing. */
JIB_API bool jib_mesh_sweep(const jib_mesh *mesh, const jib_sweep *sweep, jib_hit *hit);

/* The mesh as a world for a camera. It borrows the mesh; NULL gives empty space. */
JIB_API jib_world jib_mesh_world(const jib_mesh *mesh);

typedef struct jib_mesh_info {
    size_t triangle_count;
    size_t bytes;     /* All that the mesh holds: at most 70 a triangle, and 1,000 more. */
    jib_pos min, max; /* The box round it, in the world; its origin where it is empty. */
    jib_isa isa;      /* The one in use; never JIB_ISA_BEST. */
} jib_mesh_info;

/* NULL gives zeros. */
JIB_API jib_mesh_info jib_mesh_describe(const jib_mesh *mesh);

JIB_END_C
#endif
