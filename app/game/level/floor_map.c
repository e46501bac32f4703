#include "game/level/floor_map.h"

#include "game/character/body.h"
#include "support/memory.h"

const vec3s floor_sides[FLOOR_SIDES] = {{{FLOOR_SPACING, 0, 0}},
                                        {{0, 0, FLOOR_SPACING}},
                                        {{-FLOOR_SPACING, 0, 0}},
                                        {{0, 0, -FLOOR_SPACING}}};

static jib_pos on_grid(jib_pos place) {
    return (jib_pos){round(place.x / FLOOR_SPACING) * FLOOR_SPACING, place.y,
                     round(place.z / FLOOR_SPACING) * FLOOR_SPACING};
}

static int *bucket_of(const floor_map *map, jib_pos place) {
    uint64_t x = (uint64_t)llround(place.x / FLOOR_SPACING);
    uint64_t z = (uint64_t)llround(place.z / FLOOR_SPACING);
    return &map->buckets[((x * 0x9e3779b97f4a7c15u + z * 0xc2b2ae3d27d4eb4fu) >> 32) %
                         map->bucket_count];
}

int floor_map_find(const floor_map *map, jib_pos feet) {
    if (!map->count) return FLOOR_NONE;
    feet = on_grid(feet);
    int index = *bucket_of(map, feet);
    for (; index != FLOOR_NONE; index = map->cells[index].next_in_bucket) {
        jib_pos there = map->cells[index].feet;
        if (there.x == feet.x && there.z == feet.z && fabs(there.y - feet.y) < BODY_HEIGHT / 2)
            break;
    }
    return index;
}

static void file_cell(floor_map *map, size_t index) {
    int *bucket = bucket_of(map, map->cells[index].feet);
    map->cells[index].next_in_bucket = *bucket;
    *bucket = (int)index;
}

static int add_cell(floor_map *map, jib_pos feet) {
    map->cells = reserve(map->cells, &map->capacity, map->count + 1, sizeof *map->cells);
    if (map->bucket_count < map->capacity) {
        map->bucket_count = map->capacity;
        map->buckets = reallocate(map->buckets, map->bucket_count, sizeof *map->buckets);
        for (size_t i = 0; i < map->bucket_count; i++) map->buckets[i] = FLOOR_NONE;
        for (size_t i = 0; i < map->count; i++) file_cell(map, i);
    }
    map->cells[map->count] =
        (floor_cell){feet, {FLOOR_NONE, FLOOR_NONE, FLOOR_NONE, FLOOR_NONE}, INFINITY, FLOOR_NONE};
    file_cell(map, map->count);
    return (int)map->count++;
}

/* Puts `feet` on the floor that is within a step of them. */
static bool stand(jib_world world, jib_pos *feet) {
    ground below;
    if (!body_find_ground(world, *feet, BODY_STEP, &below) || !below.walkable ||
        below.rise > BODY_STEP)
        return false;
    feet->y += below.rise;
    return true;
}

static void link_side(floor_map *map, jib_world world, int from, int side, size_t limit) {
    jib_pos start = map->cells[from].feet, end = moved_by(start, floor_sides[side]);
    jib_hit hit;
    if (!stand(world, &end) || body_sweep(world, start, offset_between(start, end), &hit)) return;
    int to = floor_map_find(map, end);
    if (to == FLOOR_NONE && map->count == limit) return;
    if (to == FLOOR_NONE) to = add_cell(map, end);
    map->cells[from].links[side] = to;
    map->cells[to].links[(side + FLOOR_SIDES / 2) % FLOOR_SIDES] = from;
}

/* Breadth first, inward from every edge at once. */
static void measure_room(floor_map *map) {
    int *queue = allocate(map->count, sizeof *queue);
    size_t queued = 0;
    for (size_t i = 0; i < map->count; i++) {
        const int *links = map->cells[i].links;
        if (links[0] >= 0 && links[1] >= 0 && links[2] >= 0 && links[3] >= 0) continue;
        map->cells[i].room = FLOOR_SPACING;
        queue[queued++] = (int)i;
    }
    for (size_t i = 0; i < queued; i++) {
        const floor_cell *cell = &map->cells[queue[i]];
        for (int side = 0; side < FLOOR_SIDES; side++) {
            int next = cell->links[side];
            if (next == FLOOR_NONE || isfinite(map->cells[next].room)) continue;
            map->cells[next].room = cell->room + FLOOR_SPACING;
            queue[queued++] = next;
        }
    }
    free(queue);
}

static void spread(floor_map *map, jib_world world, size_t first, size_t limit) {
    for (size_t i = first; i < map->count; i++)
        for (int side = 0; side < FLOOR_SIDES; side++)
            if (map->cells[i].links[side] == FLOOR_NONE) link_side(map, world, (int)i, side, limit);
}

void floor_map_sow(floor_map *map, jib_world world, jib_pos feet, size_t limit) {
    feet = on_grid(feet);
    jib_hit hit;
    if (!stand(world, &feet) || floor_map_find(map, feet) != FLOOR_NONE ||
        body_sweep(world, feet, glms_vec3_zero(), &hit))
        return;
    spread(map, world, (size_t)add_cell(map, feet), limit);
}

void floor_map_finish(floor_map *map, jib_world world, size_t limit) {
    spread(map, world, 0, limit);
    measure_room(map);
}

floor_map floor_map_flood(jib_world world, jib_pos feet, size_t limit) {
    floor_map map = {0};
    floor_map_sow(&map, world, feet, limit);
    measure_room(&map);
    return map;
}

void floor_map_free(floor_map *map) {
    free(map->cells);
    free(map->buckets);
    *map = (floor_map){0};
}
