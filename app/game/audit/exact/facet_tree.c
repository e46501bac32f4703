#include "game/audit/exact/facet_tree.h"

/* Goes through the leaves that a moving cube touches, nearer ones first. */
typedef struct search {
    const facet_tree *tree;
    double near_corner[3], far_corner[3]; /* Of the cube: the one that leads, and the other. */
    double pace[3];                       /* The share of the motion that a metre takes. */
    int entry_side[3];                    /* 1 where a box is entered on its high side. */
    double limit;                         /* Leaves past this share of the motion are skipped. */
    struct {
        const facet_branch *branch;
        double entry;
    } waiting[FACET_TREE_MAX_DEPTH];
    int waiting_count;
} search;

static void search_start(search *self, const facet_tree *tree, point from, point motion,
                         double radius) {
    const double start[3] = {from.x, from.y, from.z}, way[3] = {motion.x, motion.y, motion.z};
    const double slack = 1e-7;
    for (int i = 0; i < 3; i++) {
        self->entry_side[i] = way[i] < 0;
        double lead = way[i] < 0 ? -radius - slack : radius + slack;
        self->near_corner[i] = start[i] + lead;
        self->far_corner[i] = start[i] - lead;
        self->pace[i] = way[i] != 0 ? 1 / way[i] : 1e100;
    }
    self->tree = tree;
    self->limit = 1;
    self->waiting[0].branch = tree->branches;
    self->waiting[0].entry = 0;
    self->waiting_count = tree->facet_count > 0;
}

/* The share of the motion at which the cube first touches `box`, or infinity. */
static inline double entry_into(const search *self, const facet_box *box) {
    const float *sides[2] = {box->low, box->high};
    double entry = 0, leaving = self->limit;
    for (int i = 0; i < 3; i++) {
        double in = (sides[self->entry_side[i]][i] - self->near_corner[i]) * self->pace[i];
        double out = (sides[!self->entry_side[i]][i] - self->far_corner[i]) * self->pace[i];
        entry = in > entry ? in : entry;
        leaving = out < leaving ? out : leaving;
    }
    return entry <= leaving ? entry : INFINITY;
}

static const facet_branch *descend(search *self, const facet_branch *branch) {
    while (!branch->count) {
        const facet_branch *pair = self->tree->branches + branch->first;
        double entries[2] = {entry_into(self, &pair[0].box), entry_into(self, &pair[1].box)};
        int nearer = entries[1] < entries[0];
        if (entries[nearer] > 1) return NULL;
        self->waiting[self->waiting_count].branch = &pair[!nearer];
        self->waiting[self->waiting_count].entry = entries[!nearer];
        self->waiting_count += entries[!nearer] <= 1;
        branch = &pair[nearer];
    }
    return branch;
}

/* The next leaf's facets. False where there are no more. */
static bool search_next(search *self, const facet **first, const facet **end) {
    while (self->waiting_count-- > 0) {
        if (self->waiting[self->waiting_count].entry > self->limit) continue;
        const facet_branch *leaf = descend(self, self->waiting[self->waiting_count].branch);
        if (!leaf) continue;
        *first = self->tree->facets + leaf->first;
        *end = *first + leaf->count;
        return true;
    }
    return false;
}

static bool search_shorten(search *self, double limit) {
    if (limit >= self->limit) return false;
    self->limit = limit;
    return true;
}

const facet *facet_tree_between(const facet_tree *self, point from, point to) {
    point motion = minus(to, from);
    search leaves;
    search_start(&leaves, self, from, motion, 0);
    const facet *first = NULL;
    for (const facet *one, *end; search_next(&leaves, &one, &end);)
        for (; one < end; one++)
            if (search_shorten(&leaves, facet_stops_point(one, from, motion))) first = one;
    return first;
}

passage facet_tree_passage(const facet_tree *self, point from, point motion, double radius) {
    search leaves;
    search_start(&leaves, self, from, motion, radius);
    bool touching = false;
    for (const facet *one, *end; search_next(&leaves, &one, &end);)
        for (; one < end; one++)
            search_shorten(&leaves, facet_stops_ball(one, from, motion, radius, &touching));
    return (passage){leaves.limit, from, plus(from, times(motion, leaves.limit)),
                     touching ? 0 : radius};
}

bool facet_tree_enters(const facet_tree *self, const pyramid *space) {
    search leaves;
    search_start(&leaves, self, space->eye, (point){0}, pyramid_reach(space));
    for (const facet *one, *end; search_next(&leaves, &one, &end);)
        for (; one < end; one++)
            if (facet_enters(one, space)) return true;
    return false;
}
