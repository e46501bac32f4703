/* Top down, by the surface area heuristic over a few bins (Wald 2007). */
#include "game/audit/exact/facet_tree.h"

#include "support/memory.h"

#include <stdlib.h>

enum {
    BINS = 8,
    LEAF_SIZE = 4,
    HALVING_DEPTH = FACET_TREE_MAX_DEPTH - 34 /* Below it, any count still fits by halving. */
};

typedef struct item {
    facet_box box;
    uint32_t triangle;
} item;

typedef struct split {
    int axis, bin; /* Items in bins before this one go first. */
    float start, bins_per_metre, cost;
} split;

static const facet_box empty = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};

static void include(facet_box *box, const float low[3], const float high[3]) {
    for (int i = 0; i < 3; i++) {
        box->low[i] = low[i] < box->low[i] ? low[i] : box->low[i];
        box->high[i] = high[i] > box->high[i] ? high[i] : box->high[i];
    }
}

static float half_area(const facet_box *box) {
    float x = box->high[0] - box->low[0], y = box->high[1] - box->low[1];
    return x * y + (x + y) * (box->high[2] - box->low[2]);
}

static float middle_of(const item *one, int axis) {
    return (one->box.low[axis] + one->box.high[axis]) / 2;
}

static int bin_of(const item *one, const split *cut) {
    int bin = (int)((middle_of(one, cut->axis) - cut->start) * cut->bins_per_metre);
    return bin < BINS ? bin : BINS - 1;
}

static void try_axis(const item *items, size_t count, split cut, split *best) {
    facet_box boxes[BINS], before = empty, after = empty;
    size_t counts[BINS] = {0}, passed = 0;
    float cost_after[BINS];
    for (int i = 0; i < BINS; i++) boxes[i] = empty;
    for (const item *one = items; one < items + count; one++) {
        int bin = bin_of(one, &cut);
        counts[bin]++;
        include(&boxes[bin], one->box.low, one->box.high);
    }
    for (int i = BINS - 1; i > 0; i--) {
        include(&after, boxes[i].low, boxes[i].high);
        passed += counts[i];
        cost_after[i] = half_area(&after) * (float)passed;
    }
    passed = 0;
    for (cut.bin = 1; cut.bin < BINS; cut.bin++) {
        include(&before, boxes[cut.bin - 1].low, boxes[cut.bin - 1].high);
        passed += counts[cut.bin - 1];
        cut.cost = half_area(&before) * (float)passed + cost_after[cut.bin];
        if (passed > 0 && passed < count && cut.cost < best->cost) *best = cut;
    }
}

/* Reorders the items, and returns how many go into the first branch. */
static size_t partition(item *items, size_t count) {
    facet_box middles = empty;
    for (const item *one = items; one < items + count; one++) {
        float middle[3] = {middle_of(one, 0), middle_of(one, 1), middle_of(one, 2)};
        include(&middles, middle, middle);
    }
    split best = {.cost = INFINITY};
    for (int axis = 0; axis < 3; axis++) {
        float width = middles.high[axis] - middles.low[axis];
        if (width > 1e-6f)
            try_axis(items, count, (split){axis, 0, middles.low[axis], BINS / width, 0}, &best);
    }
    if (!best.bin) return count / 2;
    size_t first = 0;
    for (size_t i = 0; i < count; i++) {
        item one = items[i];
        if (bin_of(&one, &best) >= best.bin) continue;
        items[i] = items[first];
        items[first++] = one;
    }
    return first;
}

static void grow(facet_tree *self, size_t index, item *items, size_t first, size_t count,
                 int depth) {
    facet_branch *branch = &self->branches[index];
    *branch = (facet_branch){empty, (uint32_t)first, (uint32_t)count};
    for (size_t i = first; i < first + count; i++)
        include(&branch->box, items[i].box.low, items[i].box.high);
    if (count <= LEAF_SIZE) return;
    size_t before = depth < HALVING_DEPTH ? partition(items + first, count) : count / 2;
    branch->first = (uint32_t)self->branch_count;
    branch->count = 0;
    self->branch_count += 2;
    grow(self, branch->first, items, first, before, depth + 1);
    grow(self, branch->first + 1, items, first + before, count - before, depth + 1);
}

facet_tree facet_tree_build(const model_geometry *geometry) {
    item *items = allocate(geometry->triangle_count, sizeof *items);
    size_t count = 0;
    for (size_t i = 0; i < geometry->triangle_count; i++) {
        facet triangle = facet_of(geometry, i);
        if (length_of(facet_normal(&triangle)) <= 1e-9) continue;
        items[count] = (item){empty, (uint32_t)i};
        for (size_t corner = 3 * i; corner < 3 * i + 3; corner++) {
            const float *xyz = geometry->positions + 3 * (size_t)geometry->indices[corner];
            include(&items[count].box, xyz, xyz);
        }
        count++;
    }
    facet_tree tree = {allocate(count, sizeof(facet)), allocate(2 * count, sizeof(facet_branch)),
                       count, 1};
    grow(&tree, 0, items, 0, count, 0);
    for (size_t i = 0; i < count; i++) tree.facets[i] = facet_of(geometry, items[i].triangle);
    free(items);
    return tree;
}

void facet_tree_free(facet_tree *self) {
    free(self->facets);
    free(self->branches);
    *self = (facet_tree){0};
}
