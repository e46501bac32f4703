#include "game/level/start.h"

#include "game/character/body.h"
#include "game/level/floor_map.h"
#include "model/builtin/builtin.h"
#include "support/memory.h"

/* Seeds are scattered in front of the level's triangles and dropped to the floor, which is mapped
 * from there. Artists spend triangles where players go, so seeds also count as votes. */
enum {
    SEEDS = 2000,
    CELLS_IN_A_FLOOR = 20000,
    CELLS_IN_ALL = 120000,
    SAMPLES = 200, /* Of a floor's cells. */
    HEADINGS = 16
};

static const float eye_height = 1.5f, sight = 30;

typedef struct candidate {
    floor_map map;
    int votes;
    vec3s vote_sum; /* Of their offsets from the first cell. */
} candidate;

typedef struct search {
    const level *place;
    candidate floors[SEEDS];
    size_t floor_count, cell_count;
} search;

/* Of `motion`, the share that a sphere at eye height can travel. */
static float free_share(jib_world world, jib_pos feet, vec3s motion, float radius) {
    jib_hit hit;
    if (!sweep_sphere(world, raised_by(feet, eye_height), motion, radius, &hit)) return 1;
    return hit.distance / glms_vec3_norm(motion);
}

static vec3s along_heading(int index, float length) {
    return glms_vec3_scale(direction_of_heading(2 * JIB_PI * (float)index / HEADINGS), length);
}

/* 1 with walls all round, and 0 on a roof or a plain. */
static float enclosure(jib_world world, jib_pos feet) {
    int walls = 0;
    for (int i = 0; i < HEADINGS; i++)
        walls += free_share(world, feet, along_heading(i, sight), 0) < 1;
    return (float)walls / HEADINGS;
}

/* The space that people are meant to walk in is wide, detailed and has walls round it. */
static float floor_score(jib_world world, const candidate *floor) {
    const floor_map *map = &floor->map;
    size_t stride = map->count / SAMPLES + 1;
    float space = 0;
    for (size_t i = 0; i < map->count; i += stride) {
        float enclosed = enclosure(world, map->cells[i].feet);
        space += (0.02f + enclosed * enclosed) * fminf(map->cells[i].room, 2);
    }
    return space * (float)stride * (float)floor->votes;
}

static double spread_evenly(int index, double irrational) {
    return fmod(0.5 + index * irrational, 1);
}

/* `offset` from some point of some triangle, along the way that it faces. */
static jib_pos scatter(const model_geometry *solid, int index, float offset) {
    const double golden_ratio = 1.618033988749895;
    size_t triangle = (size_t)(spread_evenly(index, golden_ratio) * (double)solid->triangle_count);
    vec3s corners[3];
    for (size_t i = 0; i < 3; i++)
        glm_vec3_copy(solid->positions + 3 * (size_t)solid->indices[3 * triangle + i],
                      corners[i].raw);
    vec3s face = glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]),
                                 glms_vec3_sub(corners[2], corners[0]));
    vec3s on_edge = glms_vec3_lerp(corners[1], corners[2], (float)spread_evenly(index, M_SQRT2));
    vec3s point = glms_vec3_lerp(corners[0], on_edge, (float)sqrt(spread_evenly(index, M_E)));
    return moved_by((jib_pos){point.x, point.y, point.z}, glms_vec3_scale_as(face, offset));
}

/* NULL where nobody could stand at `feet`, or enough has been mapped. */
static candidate *floor_at(search *s, jib_pos feet) {
    for (size_t i = 0; i < s->floor_count; i++)
        if (floor_map_find(&s->floors[i].map, feet) != FLOOR_NONE) return &s->floors[i];
    if (s->cell_count >= CELLS_IN_ALL) return NULL;
    floor_map map = floor_map_flood(s->place->world, feet, CELLS_IN_A_FLOOR);
    if (!map.count) return NULL;
    s->cell_count += map.count;
    s->floors[s->floor_count].map = map;
    return &s->floors[s->floor_count++];
}

static void sow_seeds(search *s, float offset, float drop) {
    for (int i = 0; i < SEEDS; i++) {
        jib_pos seed = scatter(&s->place->solid, i, offset);
        jib_hit hit;
        if (!sweep_sphere(s->place->world, seed, (vec3s){{0, -drop, 0}}, 0, &hit)) continue;
        seed.y -= hit.distance;
        candidate *floor = floor_at(s, seed);
        if (!floor) continue;
        floor->votes++;
        floor->vote_sum =
            glms_vec3_add(floor->vote_sum, offset_between(floor->map.cells[0].feet, seed));
    }
}

static const candidate *main_floor(search *s) {
    const float offset = 0.7f;
    float whole_height = s->place->solid.bounds.max.y - s->place->solid.bounds.min.y + 1;
    sow_seeds(s, offset, 3);
    if (!s->floor_count) sow_seeds(s, offset, whole_height);
    if (!s->floor_count) sow_seeds(s, -offset, whole_height); /* Its faces are inside out. */

    const candidate *best = NULL;
    float best_score = 0;
    for (const candidate *floor = s->floors; floor < s->floors + s->floor_count; floor++) {
        float score = floor_score(s->place->world, floor);
        if (score <= best_score) continue;
        best = floor;
        best_score = score;
    }
    return best;
}

/* 1 on a level floor, and 0 on stairs or a hillside. */
static float flatness(const floor_map *map, const floor_cell *cell) {
    double step = 0;
    for (int side = 0; side < FLOOR_SIDES; side++)
        if (cell->links[side] != FLOOR_NONE)
            step = fmax(step, fabs(map->cells[cell->links[side]].feet.y - cell->feet.y));
    return 1 - glm_smoothstep(0.03f, 0.15f, (float)step);
}

static jib_pos best_spot(jib_world world, const candidate *floor) {
    const floor_map *map = &floor->map;
    jib_pos best = map->cells[0].feet;
    jib_pos middle = moved_by(best, glms_vec3_divs(floor->vote_sum, (float)floor->votes));
    float width = sqrtf((float)map->count) * FLOOR_SPACING, best_score = -INFINITY;
    for (const floor_cell *cell = map->cells; cell < map->cells + map->count; cell++) {
        float score = fminf(cell->room, 4) / 2 + flatness(map, cell) -
                      distance_between(middle, cell->feet) / width;
        if (score + 1 <= best_score) continue; /* Enclosure is dear, and adds 1 at most. */
        score += enclosure(world, cell->feet);
        if (score <= best_score) continue;
        best = cell->feet;
        best_score = score;
    }
    return best;
}

/* Room behind for the camera, and then a long view that ends on something. */
static float best_heading(jib_world world, jib_pos feet) {
    int best = 0;
    float best_score = -1;
    for (int i = 0; i < HEADINGS; i++) {
        float ahead = free_share(world, feet, along_heading(i, sight), 0.6f);
        float behind = free_share(world, feet, along_heading(i, -4.5f), 0.6f);
        float score = 2 * behind + (ahead < 1 ? ahead : 0.5f);
        if (score <= best_score) continue;
        best = i;
        best_score = score;
    }
    return heading_of_direction(along_heading(best, 1));
}

bool level_find_start(const level *place, start_point *start, problem *why) {
    if (place->built_in) {
        *start = (start_point){moved_by((jib_pos){0}, builtin_start.feet), builtin_start.yaw};
        return true;
    }
    search *s = allocate(1, sizeof *s);
    s->place = place;
    const candidate *floor = main_floor(s);
    if (floor) {
        start->feet = best_spot(place->world, floor);
        start->heading = best_heading(place->world, start->feet);
    }
    for (size_t i = 0; i < s->floor_count; i++) floor_map_free(&s->floors[i].map);
    bool found = s->floor_count;
    free(s);
    return found || problem_set(why,
                                "%s: no floor with room for a person %g m tall; does it need "
                                "--level-scale or --level-up?",
                                place->name, BODY_HEIGHT);
}
