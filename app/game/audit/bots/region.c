#include "game/audit/bots/region.h"

#include "game/character/body.h"
#include "support/memory.h"

enum {
    SAMPLES = 24, /* Of a region's cells. */
    BEARINGS = 8
};

static const double sight = 30;

static jib_pos sample(const region *self, size_t number) {
    return self->map->cells[self->cells[number * self->count / SAMPLES]].feet;
}

bool has_roof_over(const facet_tree *solid, jib_pos feet) {
    return facet_tree_between(solid, raised_by(feet, 1), raised_by(feet, 20));
}

bool region_is_buried(const region *self) {
    static const point ways[] = {{99, 1, 7}, {-99, 1, -7}, {7, 1, -99}, {-7, 1, 99}, {1, 99, 2}};
    size_t backs = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        point from = raised_by(sample(self, i), 1);
        for (const point *way = ways; way < ways + COUNT_OF(ways); way++) {
            const facet *met = facet_tree_between(self->solid, from, plus(from, *way));
            backs += met && dot(facet_normal(met), *way) > 0;
        }
    }
    return backs > SAMPLES * COUNT_OF(ways) * 7 / 10;
}

bool region_is_ledge(const region *self) {
    for (size_t i = 0; i < self->count; i++) {
        const floor_cell *cell = &self->map->cells[self->cells[i]];
        if (cell->room > FLOOR_SPACING || has_roof_over(self->solid, cell->feet)) return false;
    }
    return true;
}

/* A door or two may be open. */
static bool is_walled_in(const facet_tree *solid, jib_pos feet) {
    point eye = raised_by(feet, 1.5);
    int walls = 0;
    for (int i = 0; i < BEARINGS; i++) {
        double bearing = 2 * M_PI * (i + 0.1) / BEARINGS; /* Off the seams between tiles. */
        point way = {sight * cos(bearing), 0, sight * sin(bearing)};
        walls += facet_tree_between(solid, eye, plus(eye, way)) != NULL;
    }
    return walls >= BEARINGS - 2;
}

/* Moves `feet` down, through any ceilings, to the next floor with room for a person between. The
 * underside of a box can hide the ground that it stands on from a ray, but not from the map. */
static bool find_floor_under(const region *self, jib_pos *feet) {
    const point down = {0, -sight, 0};
    const double past = 1e-4;
    feet->y -= BODY_HEIGHT;
    for (const facet *met; (met = facet_tree_between(self->solid, *feet, plus(*feet, down)));) {
        feet->y += down.y * facet_stops_point(met, *feet, down) - past;
        if (facet_normal(met).y > 0 || floor_map_find(self->map, *feet) != FLOOR_NONE) return true;
    }
    return false;
}

/* Much of a roof may lie over thick walls. So does all of an island in the sky, which has no room
 * under it. */
bool region_is_roof(const region *self) {
    int over_rooms = 0, over_masonry = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        jib_pos feet = sample(self, i), under = feet;
        if (has_roof_over(self->solid, feet) || is_walled_in(self->solid, feet)) continue;
        if (find_floor_under(self, &under))
            over_rooms += is_walled_in(self->solid, under);
        else
            over_masonry += is_walled_in(self->solid, raised_by(feet, -2 * BODY_HEIGHT));
    }
    return over_rooms > 0 && over_rooms + over_masonry > SAMPLES / 2;
}
