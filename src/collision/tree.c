/* Builds the tree top down by the binned surface area heuristic (Wald, "On fast Construction of
 * SAH-based Bounding Volume Hierarchies", 2007), splitting a node's largest child until it
 * is full. */
#include "collision/tree.h"

#include "maths/vector.h"

enum {
    BINS = 16,
    SAMPLES = 256, /* This many of a range's triangles choose its split about as well as all. */
    /* Deeper nodes are cut into equal eighths, which finishes any mesh within TREE_MAX_DEPTH. */
    MAX_SAH_DEPTH = TREE_MAX_DEPTH - 10
};

typedef struct range {
    tree_box box;
    uint32_t first, count;
} range;

typedef struct bins {
    tree_box boxes[BINS];
    uint32_t counts[BINS];
} bins;

/* Maps a box's centre, doubled, to a bin on each axis. */
typedef struct grid {
    float start[4], scale[4];
    int bin_count;
} grid;

typedef struct cut {
    int axis, bin; /* Bins below this one go left. */
    float cost;
} cut;

typedef struct builder {
    tree_item *items;
    tree_node *nodes;
    uint32_t node_count;
} builder;

static const tree_box no_box = {{INFINITY, INFINITY, INFINITY, INFINITY},
                                {-INFINITY, -INFINITY, -INFINITY, -INFINITY}};

static inline void enclose(tree_box *restrict box, const tree_box *restrict other) {
    for (int k = 0; k < 4; k++) box->low[k] = minf(box->low[k], other->low[k]);
    for (int k = 0; k < 4; k++) box->high[k] = maxf(box->high[k], other->high[k]);
}

static inline float half_area(const tree_box *box) {
    float x = box->high[0] - box->low[0], y = box->high[1] - box->low[1];
    return x * y + (x + y) * (box->high[2] - box->low[2]);
}

static range make_range(const tree_item *items, uint32_t first, uint32_t count) {
    tree_box box = no_box;
    for (uint32_t i = first; i < first + count; i++) enclose(&box, &items[i].box);
    return (range){box, first, count};
}

static grid grid_over(const tree_item *items, uint32_t count, uint32_t step) {
    tree_box centres = no_box;
    for (uint32_t i = 0; i < count; i += step) {
        tree_box centre;
        for (int k = 0; k < 4; k++)
            centre.low[k] = centre.high[k] = items[i].box.low[k] + items[i].box.high[k];
        enclose(&centres, &centre);
    }
    /* Most ranges are small, and would spend their time on empty bins. */
    grid result = {.bin_count = count <= 32 ? BINS / 4 : count <= 128 ? BINS / 2 : BINS};
    for (int k = 0; k < 4; k++) {
        result.start[k] = centres.low[k];
        result.scale[k] =
            ((float)result.bin_count - 0.01f) / (centres.high[k] - centres.low[k] + 1e-20f);
    }
    return result;
}

static inline float place_on(const grid *g, const tree_box *box, int axis) {
    return (box->low[axis] + box->high[axis] - g->start[axis]) * g->scale[axis];
}

/* Improves on `best` with the cheapest cut between the bins of one axis, if that is cheaper. */
static void find_cut(const bins *b, int bin_count, int axis, cut *best) {
    float cost_above[BINS];
    tree_box box = no_box;
    uint32_t count = 0;
    for (int i = bin_count - 1; i > 0; i--) {
        enclose(&box, &b->boxes[i]);
        count += b->counts[i];
        cost_above[i] = count ? half_area(&box) * (float)count : INFINITY;
    }
    box = no_box;
    count = 0;
    for (int i = 1; i < bin_count; i++) { /* The first bin is never empty. */
        enclose(&box, &b->boxes[i - 1]);
        count += b->counts[i - 1];
        float cost = half_area(&box) * (float)count + cost_above[i];
        if (cost < best->cost) *best = (cut){axis, i, cost};
    }
}

static cut choose_cut(const tree_item *items, uint32_t count, uint32_t step, const grid *g) {
    bins axes[3];
    for (int axis = 0; axis < 3; axis++)
        for (int i = 0; i < g->bin_count; i++) {
            axes[axis].boxes[i] = no_box;
            axes[axis].counts[i] = 0;
        }
    for (uint32_t i = 0; i < count; i += step) {
        int bin[4];
        for (int k = 0; k < 4; k++) bin[k] = (int)place_on(g, &items[i].box, k);
        for (int axis = 0; axis < 3; axis++) {
            enclose(&axes[axis].boxes[bin[axis]], &items[i].box);
            axes[axis].counts[bin[axis]]++;
        }
    }
    cut best = {.cost = INFINITY};
    for (int axis = 0; axis < 3; axis++) find_cut(&axes[axis], g->bin_count, axis, &best);
    return best;
}

/* Moves one side of the best cut to the front and returns its size: half, if no cut parts them. */
static uint32_t partition(tree_item *items, uint32_t count) {
    uint32_t step = count / SAMPLES | 1;
    grid g = grid_over(items, count, step);
    cut best = choose_cut(items, count, step, &g);
    if (best.bin == 0) return count / 2;
    uint32_t left = 0;
    for (uint32_t i = 0; i < count; i++) { /* Swapping every time is cheaper than a branch. */
        tree_item item = items[i];
        bool goes_left = place_on(&g, &items[i].box, best.axis) < (float)best.bin;
        items[i] = items[left];
        items[left] = item;
        left += goes_left;
    }
    return left > 0 && left < count ? left : count / 2;
}

/* The child to split next, or -1 where all are small enough to be leaves. */
static int largest(const range *children, int count, bool by_area) {
    int choice = -1;
    float most = -1;
    for (int i = 0; i < count; i++) {
        float size = by_area ? half_area(&children[i].box) : (float)children[i].count;
        if (children[i].count > LEAF_SIZE && size > most) {
            choice = i;
            most = size;
        }
    }
    return choice;
}

static int split_into_children(tree_item *items, range whole, bool by_area, range *children) {
    children[0] = whole;
    int count = whole.count > 0;
    while (count < TREE_WIDTH) {
        int choice = largest(children, count, by_area);
        if (choice < 0) break;
        range r = children[choice];
        uint32_t left = by_area ? partition(items + r.first, r.count) : r.count / 2;
        children[choice] = make_range(items, r.first, left);
        children[count++] = make_range(items, r.first + left, r.count - left);
    }
    return count;
}

static tree_link build_node(builder *b, range whole, int depth) {
    uint32_t index = b->node_count++;
    tree_node *node = &b->nodes[index];
    range children[TREE_WIDTH];
    int count = split_into_children(b->items, whole, depth < MAX_SAH_DEPTH, children);
    for (int i = 0; i < TREE_WIDTH; i++) {
        range child = i < count ? children[i] : (range){.box = no_box};
        for (int k = 0; k < 3; k++) {
            node->planes[k][i] = child.box.low[k];
            node->planes[k + 3][i] = child.box.high[k];
        }
        if (child.count > LEAF_SIZE)
            node->children[i] = build_node(b, child, depth + 1);
        else
            node->children[i] = child.count ? link_to_leaf(child.first, child.count) : 0;
    }
    return link_to_node(index);
}

size_t jib_tree_build(tree_item *items, uint32_t count, tree_node *nodes) {
    builder b = {.items = items, .nodes = nodes};
    build_node(&b, make_range(items, 0, count), 0);
    return b.node_count;
}
