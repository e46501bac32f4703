/* Checks a game's triangles and packs them, with their tree, into one block of memory. */
#include "collision/mesh_data.h"

#include "maths/error.h"
#include "maths/vector.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum {
    CACHE_LINE = 64
};

static void *allocate(const jib_allocator *allocator, uint64_t size, jib_error *error) {
    void *block = NULL;
    if ((size_t)size == size)
        block = allocator->allocate ? allocator->allocate(allocator->context, (size_t)size)
                                    : malloc((size_t)size);
    if (!block) jib_fail(error, "mesh: out of memory for %.0f bytes", (double)size);
    return block;
}

static void release(const jib_allocator *allocator, void *block, size_t size) {
    if (allocator->release)
        allocator->release(allocator->context, block, size);
    else
        free(block);
}

static bool check_def(const jib_mesh_def *def, jib_error *error) {
    if (!def) return jib_fail(error, "mesh: def is NULL");
    if (def->triangle_count > JIB_MESH_MAX_TRIANGLES)
        return jib_fail(error, "mesh: triangle_count is %zu, but the limit is %d",
                        def->triangle_count, JIB_MESH_MAX_TRIANGLES);
    if (def->triangle_count && !def->positions) return jib_fail(error, "mesh: positions is NULL");
    if (def->stride && def->stride < sizeof(jib_vec3))
        return jib_fail(error, "mesh: stride is %zu, but a position takes 12 bytes", def->stride);
    if (!def->indices && def->vertex_count / 3 < def->triangle_count)
        return jib_fail(error,
                        "mesh: vertex_count is %zu, too few for %zu triangles without indices",
                        def->vertex_count, def->triangle_count);
    if (!pos_within(def->origin, DBL_MAX)) return jib_fail(error, "mesh: origin is not finite");
    if (!jib_isa_available(def->isa))
        return jib_fail(error, "mesh: isa %s is not available here", jib_isa_name(def->isa));
    if (!def->allocator.allocate != !def->allocator.release)
        return jib_fail(error, "mesh: allocator needs both allocate and release, or neither");
    return true;
}

static size_t vertex_index(const jib_mesh_def *def, size_t triangle, size_t corner) {
    return def->indices ? def->indices[3 * triangle + corner] : 3 * triangle + corner;
}

static void read_vertex(const jib_mesh_def *def, size_t index, float xyz[3]) {
    size_t stride = def->stride ? def->stride : sizeof(jib_vec3);
    memcpy(xyz, (const char *)def->positions + index * stride, sizeof(jib_vec3));
}

static bool read_item(const jib_mesh_def *def, size_t triangle, tree_item *item, jib_error *error) {
    float p[3][3];
    for (size_t corner = 0; corner < 3; corner++) {
        size_t index = vertex_index(def, triangle, corner);
        if (index >= def->vertex_count)
            return jib_fail(error, "mesh: triangle %zu has the index %zu, but vertex_count is %zu",
                            triangle, index, def->vertex_count);
        float *v = p[corner];
        read_vertex(def, index, v);
        if (!pos_within((jib_pos){v[0], v[1], v[2]}, JIB_MESH_MAX_COORDINATE))
            return jib_fail(error,
                            "mesh: vertex %zu is (%g, %g, %g), but must be finite and within %g",
                            index, v[0], v[1], v[2], JIB_MESH_MAX_COORDINATE);
    }
    *item = (tree_item){.triangle = (uint32_t)triangle};
    for (int k = 0; k < 3; k++) {
        item->box.low[k] = minf(minf(p[0][k], p[1][k]), p[2][k]);
        item->box.high[k] = maxf(maxf(p[0][k], p[1][k]), p[2][k]);
    }
    return true;
}

static void fill_leaf(const tree *t, tree_link leaf, const jib_mesh_def *def,
                      const tree_item *items) {
    size_t first = link_first(leaf), count = link_count(leaf);
    float *rows = t->leaves + first * LEAF_ROWS;
    for (size_t i = 0; i < count; i++)
        for (size_t corner = 0; corner < 3; corner++) {
            float xyz[3];
            read_vertex(def, vertex_index(def, items[first + i].triangle, corner), xyz);
            for (size_t k = 0; k < 3; k++) rows[(3 * corner + k) * count + i] = xyz[k];
        }
}

static void measure(jib_mesh *mesh) {
    float box[6] = {0};
    for (int row = 0; row < 6 && mesh->info.triangle_count; row++) {
        const float *planes = mesh->tree.nodes->planes[row];
        box[row] = planes[0];
        for (int i = 1; i < TREE_WIDTH; i++)
            box[row] = row < 3 ? minf(box[row], planes[i]) : maxf(box[row], planes[i]);
    }
    mesh->info.min = pos_add(mesh->origin, v3(box[0], box[1], box[2]));
    mesh->info.max = pos_add(mesh->origin, v3(box[3], box[4], box[5]));
    for (int k = 0; k < 3; k++) mesh->extent += maxf(-box[k], box[k + 3]);
    double3 half = d3_scale(d3_sub(mesh->info.max, mesh->info.min), 0.5);
    mesh->middle = d3_add_scaled(mesh->info.min, half, 1);
    mesh->radius = sqrt(d3_dot(half, half));
    mesh->turning_radius = sqrt(d3_dot(mesh->middle, mesh->middle)) + mesh->radius;
}

static jib_mesh *pack(const jib_mesh_def *def, const tree_item *items, const tree_node *nodes,
                      size_t node_count, jib_error *error) {
    uint64_t floats = (uint64_t)def->triangle_count * LEAF_ROWS;
    uint64_t bytes = sizeof(jib_mesh) + CACHE_LINE + (uint64_t)node_count * sizeof *nodes +
                     (floats + LEAF_SIZE) * sizeof(float);
    jib_mesh *mesh = allocate(&def->allocator, bytes, error);
    if (!mesh) return NULL;
    char *rest = (char *)(mesh + 1);
    tree t = {.nodes = (tree_node *)(rest + CACHE_LINE - (uintptr_t)rest % CACHE_LINE)};
    t.leaves = (float *)(t.nodes + node_count);
    memcpy(t.nodes, nodes, node_count * sizeof *nodes);
    memset(t.leaves + floats, 0, LEAF_SIZE * sizeof(float));
    for (const tree_node *node = nodes; node < nodes + node_count; node++)
        for (int i = 0; i < TREE_WIDTH; i++)
            if (link_is_leaf(node->children[i])) fill_leaf(&t, node->children[i], def, items);

    jib_isa isa = jib_isa_resolve(def->isa);
    *mesh = (jib_mesh){
        .tree = t,
        .walk = JIB_PICK_KERNEL(jib_walk, isa),
        .origin = def->origin,
        .info = {.triangle_count = def->triangle_count, .bytes = (size_t)bytes, .isa = isa},
        .allocator = def->allocator};
    measure(mesh);
    return mesh;
}

static jib_mesh *build(const jib_mesh_def *def, tree_item *items, tree_node *nodes,
                       jib_error *error) {
    for (size_t i = 0; i < def->triangle_count; i++)
        if (!read_item(def, i, &items[i], error)) return NULL;
    size_t node_count = jib_tree_build(items, (uint32_t)def->triangle_count, nodes);
    return pack(def, items, nodes, node_count, error);
}

jib_mesh *jib_mesh_create(const jib_mesh_def *def, jib_error *error) {
    if (!check_def(def, error)) return NULL;
    size_t max_nodes = tree_max_nodes(def->triangle_count);
    uint64_t scratch_bytes =
        (uint64_t)max_nodes * sizeof(tree_node) + (uint64_t)def->triangle_count * sizeof(tree_item);
    tree_node *scratch = allocate(&def->allocator, scratch_bytes, error);
    if (!scratch) return NULL;
    jib_mesh *mesh = build(def, (tree_item *)(scratch + max_nodes), scratch, error);
    release(&def->allocator, scratch, (size_t)scratch_bytes);
    return mesh;
}

void jib_mesh_destroy(jib_mesh *mesh) {
    if (mesh) release(&mesh->allocator, mesh, mesh->info.bytes);
}

jib_mesh_info jib_mesh_describe(const jib_mesh *mesh) {
    return mesh ? mesh->info : (jib_mesh_info){0};
}
