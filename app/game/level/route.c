#include "game/level/route.h"

#include "model/builtin/builtin.h"
#include "support/memory.h"

enum {
    TOUR_CELLS = 12000
};

typedef struct waymark {
    float cost;
    int toward_start;
    bool queued;
} waymark;

static void add_point(route *self, jib_pos point) {
    self->points = reserve(self->points, &self->capacity, self->count + 1, sizeof *self->points);
    self->points[self->count++] = point;
}

/* The cell that is one of eight ways on. A diagonal needs both ways round its corner. */
static int neighbour(const floor_map *map, int cell, int way) {
    int side = way / 2, next_side = (side + 1) % FLOOR_SIDES;
    int first = map->cells[cell].links[side], second = map->cells[cell].links[next_side];
    if (way % 2 == 0) return first;
    if (first == FLOOR_NONE || second == FLOOR_NONE) return FLOOR_NONE;
    int corner = map->cells[first].links[next_side];
    return corner == map->cells[second].links[side] ? corner : FLOOR_NONE;
}

/* Bellman-Ford with a queue: on a grid of like costs it visits each cell only a few times. */
static waymark *mark_ways(const floor_map *map, int start) {
    waymark *marks = allocate(map->count, sizeof *marks);
    int *queue = allocate(map->count, sizeof *queue);
    for (size_t i = 0; i < map->count; i++) marks[i] = (waymark){INFINITY, FLOOR_NONE, false};
    marks[start].cost = 0;
    queue[0] = start;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        int cell = queue[head % map->count];
        marks[cell].queued = false;
        for (int way = 0; way < 2 * FLOOR_SIDES; way++) {
            int next = neighbour(map, cell, way);
            if (next == FLOOR_NONE) continue;
            float cramped = 1 + 2 / fminf(map->cells[next].room, 2);
            float cost = marks[cell].cost + cramped * (way % 2 ? (float)M_SQRT2 : 1);
            if (cost >= marks[next].cost) continue;
            if (!marks[next].queued) queue[tail++ % map->count] = next;
            marks[next] = (waymark){cost, cell, true};
        }
    }
    free(queue);
    return marks;
}

static int far_roomy_cell(const floor_map *map, const waymark *marks, int from) {
    int best = from;
    float best_score = 0;
    for (size_t i = 0; i < map->count; i++) {
        float score = marks[i].cost * fminf(map->cells[i].room, 2);
        if (!isfinite(score) || score <= best_score) continue;
        best = (int)i;
        best_score = score;
    }
    return best;
}

int route_extend(route *self, const floor_map *map, int from, int to) {
    waymark *marks = mark_ways(map, from);
    if (to == FLOOR_NONE) to = far_roomy_cell(map, marks, from);
    size_t first = self->count;
    for (int cell = to; cell != FLOOR_NONE; cell = marks[cell].toward_start)
        add_point(self, map->cells[cell].feet);
    for (size_t last = self->count - 1; first < last; first++, last--) {
        jib_pos swapped = self->points[first];
        self->points[first] = self->points[last];
        self->points[last] = swapped;
    }
    free(marks);
    return to;
}

route route_tour(const level *place, jib_pos start) {
    route loop = {0};
    if (place->built_in) {
        for (size_t i = 0; i < builtin_tour_count; i++)
            add_point(&loop, moved_by((jib_pos){0}, builtin_tour[i]));
        return loop;
    }
    add_point(&loop, start);
    floor_map map = floor_map_flood(place->world, start, TOUR_CELLS);
    if (map.count) {
        int one_end = route_extend(&loop, &map, 0, FLOOR_NONE);
        int other_end = route_extend(&loop, &map, one_end, FLOOR_NONE);
        route_extend(&loop, &map, other_end, 0);
    }
    floor_map_free(&map);
    return loop;
}

void route_free(route *self) {
    free(self->points);
    *self = (route){0};
}
