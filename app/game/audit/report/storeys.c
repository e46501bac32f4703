#include "game/audit/report/storeys.h"

#include "support/memory.h"

#include <glib.h>

static const double headroom = 1.5; /* A storey ends at least this far below what covers it. */

static jib_pos feet_of(const survey *floor, int cell) {
    return floor->map.cells[cell].feet;
}

static int by_height(const void *a, const void *b, void *floor) {
    double rise = feet_of(floor, *(const int *)a).y - feet_of(floor, *(const int *)b).y;
    return (rise > 0) - (rise < 0);
}

static void *column_of(jib_pos feet) {
    uint64_t x = (uint64_t)llround(feet.x / FLOOR_SPACING);
    uint64_t z = (uint64_t)llround(feet.z / FLOOR_SPACING);
    return GUINT_TO_POINTER((x & 0xffff) << 16 | (z & 0xffff)); // NOLINT(performance-no-int-to-ptr)
}

/* How many of `cells` go into one storey: it ends once it would hide a room's worth of itself. */
static size_t measure_storey(const survey *floor, const int *cells, size_t count) {
    g_autoptr(GHashTable) columns = g_hash_table_new(NULL, NULL);
    size_t end = 0;
    for (size_t covered = 0; end < count && covered < 2 * SURVEY_LEAST_REGION + end / 100; end++)
        covered += !g_hash_table_add(columns, column_of(feet_of(floor, cells[end])));
    if (end == count) return count;
    double top = feet_of(floor, cells[end - 1]).y - headroom;
    while (end > 1 && feet_of(floor, cells[end - 1]).y > top) end--;
    return end;
}

static storey storey_of(const survey *floor, const int *cells, size_t count) {
    storey made = {cells, count, feet_of(floor, cells[0]), feet_of(floor, cells[count - 1])};
    for (size_t i = 0; i < count; i++) {
        jib_pos feet = feet_of(floor, cells[i]);
        made.low = (jib_pos){MIN(made.low.x, feet.x), made.low.y, MIN(made.low.z, feet.z)};
        made.high = (jib_pos){MAX(made.high.x, feet.x), made.high.y, MAX(made.high.z, feet.z)};
    }
    return made;
}

storey_list storeys_find(const survey *floor) {
    storey_list list = {.cells = allocate(floor->count, sizeof(int))};
    for (size_t i = 0; i < floor->count; i++) list.cells[i] = floor->cells[i];
    qsort_r(list.cells, floor->count, sizeof(int), by_height, (void *)floor);
    for (size_t first = 0, count; first < floor->count; first += count) {
        count = floor->count - first;
        if (list.count + 1 < MAX_STOREYS) count = measure_storey(floor, list.cells + first, count);
        list.items[list.count++] = storey_of(floor, list.cells + first, count);
    }
    return list;
}

void storeys_free(storey_list *self) {
    free(self->cells);
}

/* Height alone cannot tell: along a ramp, one storey starts just where another ends. */
const storey *storey_at(const storey_list *self, const survey *floor, jib_pos feet) {
    const storey *nearest = self->items;
    double least = INFINITY;
    for (const storey *one = self->items; one < self->items + self->count; one++) {
        for (size_t i = 0; i < one->count; i++) {
            double distance = length_of(minus(feet_of(floor, one->cells[i]), feet));
            if (distance >= least) continue;
            least = distance;
            nearest = one;
        }
    }
    return nearest;
}
