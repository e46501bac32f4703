/* Finds the few triangles that deserve the exact test. Everything here is in floats and errs on the
 * side of keeping a triangle, so the instruction set changes only the speed. */
#include "collision/walk.h"

#include "maths/simd.h"
#include "maths/vector.h"

/* More than rounding can move a point, as a share of the largest number that went into it. */
#define ROUNDING 1e-6f

/* The sweep as a ray, for boxes that are grown by its radius. */
typedef struct box_probe {
    vfloat per_unit[3];        /* The reciprocal of the direction. */
    vfloat enter[3], leave[3]; /* Subtracted from a plane's scaled coordinate to give a distance. */
    size_t near[3], far[3];    /* Where a node has those planes, in bytes. */
} box_probe;

/* The sweep's own frame, in which it runs along Z and the sphere's path is a circle in X and Y. */
typedef struct leaf_probe {
    vfloat3 from, x, y, z;
    vfloat radius;
} leaf_probe;

typedef struct visit {
    tree_link link;
    float distance;
} visit;

static inline void aim_at_boxes(box_probe *p, size_t axis, float from, float along, float radius) {
    float per_unit = 1 / copysignf(maxf(fabsf(along), 1e-12f), along);
    float lead = copysignf(radius, along);
    size_t backward = signbit(along) ? 3 : 0;
    p->per_unit[axis] = vf_splat(per_unit);
    p->enter[axis] = vf_splat((from + lead) * per_unit);
    p->leave[axis] = vf_splat((from - lead) * per_unit);
    p->near[axis] = (axis + backward) * sizeof(float[TREE_WIDTH]);
    p->far[axis] = (axis + 3 - backward) * sizeof(float[TREE_WIDTH]);
}

/* The basis is from Duff et al., "Building an Orthonormal Basis, Revisited", 2017. */
static inline void aim_at_leaves(leaf_probe *p, jib_vec3 from, jib_vec3 z, float radius) {
    float sign = copysignf(1, z.z), a = -1 / (sign + z.z), b = z.x * z.y * a;
    p->from = vf3_splat(from.x, from.y, from.z);
    p->x = vf3_splat(1 + sign * z.x * z.x * a, sign * b, -sign * z.x);
    p->y = vf3_splat(b, sign + z.y * z.y * a, -z.y);
    p->z = vf3_splat(z.x, z.y, z.z);
    p->radius = vf_splat(radius);
}

static inline vfloat planes_at(const tree_node *node, size_t offset, int lane) {
    return vf_load((const float *)((const char *)node->planes + offset) + lane);
}

static inline vfloat enter_slab(const box_probe *p, const tree_node *node, int axis, int lane) {
    return vf_msub(planes_at(node, p->near[axis], lane), p->per_unit[axis], p->enter[axis]);
}

static inline vfloat leave_slab(const box_probe *p, const tree_node *node, int axis, int lane) {
    return vf_msub(planes_at(node, p->far[axis], lane), p->per_unit[axis], p->leave[axis]);
}

/* Returns a bit for each child that the sweep meets within `reach`, and says where. */
static inline unsigned meet_boxes(const box_probe *p, const tree_node *node, vfloat reach,
                                  float *distances) {
    unsigned met = 0;
    for (int i = 0; i < TREE_WIDTH; i += SIMD_LANES) {
        vfloat enter = vf_max(vf_max(enter_slab(p, node, 0, i), enter_slab(p, node, 1, i)),
                              vf_max(enter_slab(p, node, 2, i), vf_splat(0)));
        vfloat leave = vf_min(vf_min(leave_slab(p, node, 0, i), leave_slab(p, node, 1, i)),
                              vf_min(leave_slab(p, node, 2, i), reach));
        vf_store(distances + i, enter);
        met |= vf_bits(vf_at_most(enter, leave)) << i;
    }
    return met;
}

static inline vfloat3 load_corner(const leaf_probe *p, const float *rows, size_t stride) {
    vfloat3 corner = {vf_load(rows), vf_load(rows + stride), vf_load(rows + 2 * stride)};
    corner = vf3_sub(corner, p->from);
    return (vfloat3){vf3_dot(corner, p->x), vf3_dot(corner, p->y), vf3_dot(corner, p->z)};
}

/* Whether the circle overlaps the triangle across the edge from `a` to `b`. */
static inline vmask overlaps_across(vfloat3 a, vfloat3 b, vfloat3 c, vfloat radius_squared) {
    vfloat x = vf_sub(b.x, a.x), y = vf_sub(b.y, a.y);
    vfloat edge = vf_msub(a.x, y, vf_mul(a.y, x)), tip = vf_msub(c.x, y, vf_mul(c.y, x));
    vfloat gap = vf_max(vf_min(edge, tip), vf_min(vf_max(edge, tip), vf_splat(0)));
    vfloat length_squared = vf_madd(x, x, vf_madd(y, y, vf_splat(1e-20f)));
    return vf_at_most(vf_mul(gap, gap), vf_mul(radius_squared, length_squared));
}

/* Narrows `enter` and `leave` to where the sphere is in the triangle's plane. All three corners are
 * projected, so a sliver's poor normal only makes this less tight. */
static inline void clip_to_plane(vfloat3 a, vfloat3 b, vfloat3 c, vfloat radius, vfloat *enter,
                                 vfloat *leave) {
    vfloat3 n = vf3_cross(vf3_sub(b, a), vf3_sub(c, b));
    n = (vfloat3){vf_flip_sign(n.x, n.z), vf_flip_sign(n.y, n.z),
                  vf_max(vf_abs(n.z), vf_splat(1e-18f))};
    vfloat thickness = vf_mul(radius, vf_sqrt(vf3_dot(n, n)));
    vfloat per_unit = vf_div(vf_splat(1), n.z);
    vfloat ha = vf3_dot(n, a), hb = vf3_dot(n, b), hc = vf3_dot(n, c);
    *enter = vf_max(*enter, vf_mul(vf_sub(vf_min3(ha, hb, hc), thickness), per_unit));
    *leave = vf_min(*leave, vf_mul(vf_add(vf_max3(ha, hb, hc), thickness), per_unit));
}

/* Returns a bit for each triangle that no axis separates from the sweep, and the least distance at
 * which each could be met. */
static inline unsigned meet_triangles(const leaf_probe *p, const float *rows, size_t stride,
                                      vfloat reach, float *distances) {
    vfloat3 a = load_corner(p, rows, stride), b = load_corner(p, rows + 3 * stride, stride);
    vfloat3 c = load_corner(p, rows + 6 * stride, stride);
    vfloat3 low = {vf_min3(a.x, b.x, c.x), vf_min3(a.y, b.y, c.y), vf_min3(a.z, b.z, c.z)};
    vfloat3 high = {vf_max3(a.x, b.x, c.x), vf_max3(a.y, b.y, c.y), vf_max3(a.z, b.z, c.z)};
    vfloat zero = vf_splat(0);
    vfloat size = vf_sub(vf_max3(high.x, high.y, high.z), vf_min3(low.x, low.y, low.z));
    vfloat radius = vf_madd(size, vf_splat(2 * ROUNDING), p->radius);
    vfloat squared = vf_mul(radius, radius);

    vfloat x = vf_max(low.x, vf_min(high.x, zero)), y = vf_max(low.y, vf_min(high.y, zero));
    vmask kept = vf_at_most(vf_madd(x, x, vf_mul(y, y)), squared);
    kept = vf_both(vf_both(kept, overlaps_across(a, b, c, squared)),
                   vf_both(overlaps_across(b, c, a, squared), overlaps_across(c, a, b, squared)));

    vfloat enter = vf_max(vf_sub(low.z, radius), zero);
    vfloat leave = vf_min(vf_add(high.z, radius), reach);
    clip_to_plane(a, b, c, radius, &enter, &leave);
    vf_store(distances, enter);
    return vf_bits(vf_both(kept, vf_at_most(enter, leave)));
}

static inline void search_leaf(const leaf_probe *p, const tree *t, tree_link leaf,
                               contact_search *search) {
    const float *rows = t->leaves + link_first(leaf) * LEAF_ROWS;
    unsigned count = link_count(leaf), met = 0;
    vfloat reach = vf_splat((float)search->reach);
    float distances[LEAF_SIZE];
    for (unsigned i = 0; i < count; i += SIMD_LANES)
        met |= meet_triangles(p, rows + i, count, reach, distances + i) << i;
    for (met &= (1u << count) - 1; met; met &= met - 1) {
        unsigned i = first_lane(met);
        if (distances[i] <= search->reach) jib_contact_offer(search, rows + i, count);
    }
}

/* Returns the nearest of the children in `met`, and stacks the rest with the farthest deepest. */
static inline tree_link nearest_child(const tree_node *node, unsigned met, const float *distances,
                                      visit **top) {
    unsigned i = first_lane(met);
    visit nearest = {node->children[i], distances[i]}, *bottom = *top;
    while (met &= met - 1) {
        i = first_lane(met);
        visit other = {node->children[i], distances[i]}, *slot = (*top)++;
        if (other.distance < nearest.distance) {
            *slot = nearest;
            nearest = other;
            continue;
        }
        for (; slot > bottom && slot[-1].distance < other.distance; slot--) slot[0] = slot[-1];
        *slot = other;
    }
    return nearest.link;
}

void JIB_KERNEL(jib_walk)(const tree *t, contact_search *search) {
    jib_vec3 from = d3_round(search->from), direction = d3_round(search->direction);
    float reach = (float)search->reach, radius = (float)search->radius;
    radius += ROUNDING * (fabsf(from.x) + fabsf(from.y) + fabsf(from.z) + radius + reach);
    box_probe boxes;
    aim_at_boxes(&boxes, 0, from.x, direction.x, radius);
    aim_at_boxes(&boxes, 1, from.y, direction.y, radius);
    aim_at_boxes(&boxes, 2, from.z, direction.z, radius);
    leaf_probe leaves;
    bool aimed = false; /* In the open, most sweeps never reach a leaf. */

    visit stack[TREE_MAX_DEPTH * (TREE_WIDTH - 1)], *top = stack;
    for (tree_link link = link_to_node(0);; link = top->link) {
        while (!link_is_leaf(link)) {
            const tree_node *node = &t->nodes[link_node(link)];
            float distances[TREE_WIDTH];
            unsigned met = meet_boxes(&boxes, node, vf_splat(reach), distances);
            if (!met) break;
            link = nearest_child(node, met, distances, &top);
        }
        if (link_is_leaf(link)) {
            if (!aimed) aim_at_leaves(&leaves, from, direction, radius);
            aimed = true;
            search_leaf(&leaves, t, link, search);
            reach = (float)search->reach;
        }
        do {
            if (top == stack) return;
        } while ((--top)->distance > reach);
    }
}
