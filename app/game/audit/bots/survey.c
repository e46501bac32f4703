#include "game/audit/bots/survey.h"

#include "support/memory.h"

#include <glib.h>

enum {
    SEEDS = 20000,
    CELLS_FROM_A_SEED = 2000, /* Few, so that a vast level is sampled all over. */
    SAMPLES = 24              /* Of a region's cells. */
};

typedef struct ranked_cell {
    int cell, region;
    uint64_t curve;
} ranked_cell;

/* `facing` is 1, or -1 to take a level whose faces are inside out. */
static double floor_area(const facet *triangle, double facing) {
    point normal = facet_normal(triangle);
    return normal.y * facing > 0.6 * length_of(normal) ? normal.y * facing / 2 : 0;
}

static point somewhere_on(const facet *triangle, GRand *dice) {
    const point *corners = triangle->corners;
    double across = g_rand_double(dice), out = sqrt(g_rand_double(dice));
    point on_edge = plus(times(corners[1], across), times(corners[2], 1 - across));
    return plus(times(on_edge, out), times(corners[0], 1 - out));
}

/* Half the seeds go by area, and half by triangle, which finds small rooms beside vast plains. */
static point *scatter_seeds(const facet_tree *solid, double facing, size_t *count) {
    const facet *end = solid->facets + solid->facet_count;
    double area = 0, floors = 0, due = 0.5;
    for (const facet *one = solid->facets; one < end; one++) {
        area += floor_area(one, facing);
        floors += floor_area(one, facing) > 0;
    }
    double by_area = fmin(0.5, SEEDS / 2.0 / area), by_triangle = fmin(2, SEEDS / 2.0 / floors);
    point *seeds = allocate(SEEDS + 1, sizeof *seeds);
    GRand *dice = g_rand_new_with_seed(0);
    *count = 0;
    for (const facet *one = solid->facets; one < end; one++) {
        double size = floor_area(one, facing);
        if (size > 0) due += size * by_area + fmin(by_triangle, 16 * size);
        while ((double)*count + 1 <= due && *count < SEEDS) {
            size_t slot = (size_t)g_rand_int_range(dice, 0, (int)*count + 1); /* Shuffles. */
            seeds[(*count)++] = seeds[slot];
            seeds[slot] = somewhere_on(one, dice);
        }
    }
    g_rand_free(dice);
    return seeds;
}

static floor_map map_floors(jib_world world, const facet_tree *solid, double facing) {
    floor_map map = {0};
    size_t count;
    point *seeds = scatter_seeds(solid, facing, &count);
    for (size_t i = 0; i < count && map.count < SURVEY_MAX_CELLS; i++)
        floor_map_sow(&map, world, seeds[i], MIN(map.count + CELLS_FROM_A_SEED, SURVEY_MAX_CELLS));
    floor_map_finish(&map, world, SURVEY_MAX_CELLS);
    free(seeds);
    return map;
}

/* The ground runs on under a rock or a closed house, where one sees only the backs of faces. */
static bool is_buried(const survey *self, const facet_tree *solid, const ranked_cell *region,
                      size_t count) {
    static const point ways[] = {{99, 1, 7}, {-99, 1, -7}, {7, 1, -99}, {-7, 1, 99}, {1, 99, 2}};
    size_t backs = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        point from = raised_by(self->map.cells[region[i * count / SAMPLES].cell].feet, 1);
        for (const point *way = ways; way < ways + COUNT_OF(ways); way++) {
            const facet *met = facet_tree_between(solid, from, plus(from, *way));
            backs += met && dot(facet_normal(met), *way) > 0;
        }
    }
    return backs > SAMPLES * COUNT_OF(ways) * 7 / 10;
}

static bool is_roofed(const facet_tree *solid, jib_pos feet) {
    return facet_tree_between(solid, raised_by(feet, 1), raised_by(feet, 20));
}

/* The top of a wall: nowhere wide, and open to the sky. */
static bool is_ledge(const survey *self, const facet_tree *solid, const ranked_cell *region,
                     size_t count) {
    for (size_t i = 0; i < count; i++) {
        const floor_cell *cell = &self->map.cells[region[i].cell];
        if (cell->room > FLOOR_SPACING || is_roofed(solid, cell->feet)) return false;
    }
    return true;
}

/* Morton order, in which a run of cells is a compact patch. */
static uint64_t place_on_curve(point feet) {
    const double along[3] = {feet.x / 2, feet.z / 2, feet.y / 4};
    uint64_t curve = 0;
    for (int axis = 0; axis < 3; axis++) {
        uint64_t steps = (uint64_t)(int64_t)floor(along[axis]);
        for (int bit = 0; bit < 20; bit++) curve |= (steps >> bit & 1) << (3 * bit + axis);
    }
    return curve;
}

static size_t gather_region(const floor_map *map, int first, int region, bool *seen,
                            ranked_cell *found) {
    size_t count = 1;
    found[0].cell = first;
    seen[first] = true;
    for (size_t i = 0; i < count; i++) {
        const floor_cell *cell = &map->cells[found[i].cell];
        found[i].region = region;
        found[i].curve = place_on_curve(cell->feet);
        for (int side = 0; side < FLOOR_SIDES; side++) {
            int next = cell->links[side];
            if (next == FLOOR_NONE || seen[next]) continue;
            seen[next] = true;
            found[count++].cell = next;
        }
    }
    return count;
}

static int by_rank(const void *first, const void *second) {
    const ranked_cell *a = first, *b = second;
    if (a->region != b->region) return a->region - b->region;
    if (a->curve != b->curve) return a->curve < b->curve ? -1 : 1;
    return a->cell - b->cell;
}

static void keep_regions(survey *self, const facet_tree *solid, bool choosy) {
    size_t all = self->map.count;
    ranked_cell *kept = allocate(all, sizeof *kept);
    bool *seen = allocate(all, sizeof *seen);
    for (size_t i = 0; i < all; i++) {
        if (seen[i]) continue;
        ranked_cell *region = kept + self->count;
        size_t count = gather_region(&self->map, (int)i, (int)self->region_count, seen, region);
        if (count < SURVEY_LEAST_REGION) continue;
        if (choosy &&
            (is_ledge(self, solid, region, count) || is_buried(self, solid, region, count)))
            continue;
        self->count += count;
        self->region_count++;
    }
    qsort(kept, self->count, sizeof *kept, by_rank);
    self->cells = allocate(self->count, sizeof *self->cells);
    self->ranks = allocate(all, sizeof *self->ranks);
    for (size_t i = 0; i < all; i++) self->ranks[i] = FLOOR_NONE;
    for (size_t i = 0; i < self->count; i++) {
        self->cells[i] = kept[i].cell;
        self->ranks[kept[i].cell] = (int)i;
    }
    free(seen);
    free(kept);
}

/* A camera has more to go wrong under a roof, so bots spend longer there. */
static void weigh_cells(survey *self, const facet_tree *solid) {
    self->effort_before = allocate(self->count + 1, sizeof *self->effort_before);
    for (size_t i = 0; i < self->count; i++) {
        bool roofed = is_roofed(solid, self->map.cells[self->cells[i]].feet);
        self->effort_before[i + 1] = self->effort_before[i] + (roofed ? 3 : 1);
    }
}

static survey survey_from(jib_world world, const facet_tree *solid, jib_pos from) {
    const float longest_drop = 3;
    jib_hit below;
    from.y += 0.5;
    if (sweep_sphere(world, from, (vec3s){{0, -longest_drop, 0}}, 0, &below))
        from.y -= below.distance;
    survey self = {.map = floor_map_flood(world, from, SURVEY_MAX_CELLS)};
    keep_regions(&self, solid, false);
    return self;
}

static survey survey_everywhere(jib_world world, const facet_tree *solid) {
    static const struct {
        double facing;
        bool choosy;
    } attempts[] = {{1, true}, {1, false}, {-1, false}};
    for (size_t i = 0; i < COUNT_OF(attempts); i++) {
        survey self = {.map = map_floors(world, solid, attempts[i].facing)};
        keep_regions(&self, solid, attempts[i].choosy);
        if (self.count) return self;
        survey_free(&self);
    }
    return (survey){0};
}

survey survey_level(jib_world world, const facet_tree *solid, const jib_pos *from) {
    survey self = from ? survey_from(world, solid, *from) : survey_everywhere(world, solid);
    self.partial = self.map.count >= SURVEY_MAX_CELLS;
    weigh_cells(&self, solid);
    return self;
}

size_t survey_patch_start(const survey *self, size_t number, size_t count) {
    size_t effort = self->effort_before[self->count] * number / count, low = 0, high = self->count;
    while (low < high) {
        size_t middle = (low + high + 1) / 2;
        if (self->effort_before[middle] <= effort)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

void survey_free(survey *self) {
    free(self->effort_before);
    floor_map_free(&self->map);
    free(self->cells);
    free(self->ranks);
    *self = (survey){0};
}

int survey_nearby(const survey *self, int cell, int nearby[SURVEY_MAX_NEARBY]) {
    int count = 1;
    nearby[0] = cell;
    for (int ring = 0, from = 0; ring < 2; ring++) {
        for (int end = count; from < end; from++) {
            for (int side = 0; side < FLOOR_SIDES; side++) {
                int next = self->map.cells[nearby[from]].links[side], known = 0;
                while (known < count && nearby[known] != next) known++;
                if (next != FLOOR_NONE && known == count) nearby[count++] = next;
            }
        }
    }
    return count;
}
