/* The mesh's bounding volume hierarchy: nodes of eight boxes, and leaves of up to eight triangles,
 * both laid out as one row for each coordinate so that a vector load takes several at once. */
#pragma once
#include <jib/base.h>

enum {
    TREE_WIDTH = 8,
    LEAF_SIZE = 8,
    LEAF_ROWS = 9, /* x, y and z of three corners. */
    TREE_MAX_DEPTH = 36
};

/* A node's index times two, or a leaf: its first triangle, its count less one, and a set bit. */
typedef uint32_t tree_link;

static inline tree_link link_to_node(uint32_t index) {
    return index << 1;
}
static inline tree_link link_to_leaf(uint32_t first, uint32_t count) {
    return first << 4 | (count - 1) << 1 | 1;
}
static inline bool link_is_leaf(tree_link link) {
    return link & 1;
}
static inline size_t link_node(tree_link link) {
    return link >> 1;
}
static inline size_t link_first(tree_link leaf) {
    return leaf >> 4;
}
static inline unsigned link_count(tree_link leaf) {
    return (leaf >> 1 & 7) + 1;
}

/* An unused slot has an inside-out box, which nothing meets, and the link 0. */
typedef struct tree_node {
    float planes[6][TREE_WIDTH]; /* Low x, y, z, then high x, y, z. */
    tree_link children[TREE_WIDTH];
} tree_node;

/* A leaf's rows are only as long as it has triangles. A load may run on into whatever follows, so
 * LEAF_SIZE floats of padding end the array. */
typedef struct tree {
    tree_node *nodes; /* The root is first. */
    float *leaves;
} tree;

/* The fourth floats are padding, which lets a compiler merge two boxes in two instructions. */
typedef struct tree_box {
    float low[4], high[4];
} tree_box;

/* One triangle, while the tree is built. */
typedef struct tree_item {
    tree_box box;
    uint32_t triangle;
} tree_item;

/* A node has eight children or else more than eight triangles, which bounds their number. */
static inline size_t tree_max_nodes(size_t triangle_count) {
    return triangle_count / (TREE_WIDTH - 1) + 1;
}

/* Sorts `items` into the order of the leaves, fills in `nodes`, and returns how many it used. */
size_t jib_tree_build(tree_item *items, uint32_t count, tree_node *nodes);
