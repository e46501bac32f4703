#include "game/audit/bots/survey.h"

#include "game/audit/bots/reach.h"
#include "game/audit/bots/region.h"
#include "support/memory.h"

#include <glib.h>

enum {
    SEEDS = 20000,
    CELLS_FROM_A_SEED = 2000 /* Few, so that a vast level is sampled all over. */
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

static floor_map map_floors(jib_world world, const facet_tree *solid, double facing,
                            const jib_pos *start) {
    floor_map map = {0};
    if (start) floor_map_sow(&map, world, *start, CELLS_FROM_A_SEED);
    size_t count;
    point *seeds = scatter_seeds(solid, facing, &count);
    for (size_t i = 0; i < count && map.count < SURVEY_MAX_CELLS; i++)
        floor_map_sow(&map, world, seeds[i], MIN(map.count + CELLS_FROM_A_SEED, SURVEY_MAX_CELLS));
    floor_map_finish(&map, world, SURVEY_MAX_CELLS);
    free(seeds);
    return map;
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

static size_t gather_region(const floor_map *map, int first, bool *seen, int *found) {
    size_t count = 1;
    found[0] = first;
    seen[first] = true;
    for (size_t i = 0; i < count; i++) {
        for (int side = 0; side < FLOOR_SIDES; side++) {
            int next = map->cells[found[i]].links[side];
            if (next == FLOOR_NONE || seen[next]) continue;
            seen[next] = true;
            found[count++] = next;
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

static void rank_cells(survey *self, ranked_cell *kept) {
    qsort(kept, self->count, sizeof *kept, by_rank);
    self->cells = allocate(self->count, sizeof *self->cells);
    self->ranks = allocate(self->map.count, sizeof *self->ranks);
    for (size_t i = 0; i < self->map.count; i++) self->ranks[i] = FLOOR_NONE;
    for (size_t i = 0; i < self->count; i++) {
        self->cells[i] = kept[i].cell;
        self->ranks[kept[i].cell] = (int)i;
    }
}

/* `choosy` leaves out ledges and buried ground. With `reached`, a roof is kept only if it is. */
static void keep_regions(survey *self, const facet_tree *solid, bool choosy, const bool *reached) {
    const floor_map *map = &self->map;
    ranked_cell *kept = allocate(map->count, sizeof *kept);
    bool *seen = allocate(map->count, sizeof *seen);
    int *cells = allocate(map->count, sizeof *cells);
    for (size_t first = 0; first < map->count; first++) {
        if (seen[first]) continue;
        region found = {solid, map, cells, gather_region(map, (int)first, seen, cells)};
        if (found.count < SURVEY_LEAST_REGION) continue;
        if (choosy && (region_is_ledge(&found) || region_is_buried(&found))) continue;
        if (reached && !reached[first] && region_is_roof(&found)) {
            self->roof_cell_count += found.count;
            continue;
        }
        for (size_t i = 0; i < found.count; i++)
            kept[self->count++] = (ranked_cell){cells[i], (int)self->region_count,
                                                place_on_curve(map->cells[cells[i]].feet)};
        self->region_count++;
    }
    rank_cells(self, kept);
    free(cells);
    free(seen);
    free(kept);
}

/* A camera has more to go wrong under a roof, so bots spend longer there. */
static void weigh_cells(survey *self, const facet_tree *solid) {
    self->effort_before = allocate(self->count + 1, sizeof *self->effort_before);
    for (size_t i = 0; i < self->count; i++) {
        bool roofed = has_roof_over(solid, self->map.cells[self->cells[i]].feet);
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
    keep_regions(&self, solid, false, NULL);
    return self;
}

static survey survey_everywhere(jib_world world, const facet_tree *solid, const jib_pos *start) {
    static const struct {
        double facing;
        bool choosy;
    } attempts[] = {{1, true}, {1, false}, {-1, false}};
    for (size_t i = 0; i < COUNT_OF(attempts); i++) {
        survey self = {.map = map_floors(world, solid, attempts[i].facing, start)};
        bool *reached = start ? reach_from(&self.map, world, *start) : NULL;
        keep_regions(&self, solid, attempts[i].choosy, reached);
        free(reached);
        if (self.count) return self;
        survey_free(&self);
    }
    return (survey){0};
}

survey survey_level(jib_world world, const facet_tree *solid, survey_scope scope) {
    survey self = scope.only_from ? survey_from(world, solid, *scope.only_from)
                                  : survey_everywhere(world, solid, scope.start);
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
