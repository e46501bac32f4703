#include "game/level/start.h"

#include "game/character/body.h"
#include "game/level/floor_map.h"
#include "model/builtin/builtin.h"
#include "support/memory.h"

enum {
    SEEDS = 1500,
    CELLS_IN_A_FLOOR = 20000,
    CELLS_IN_ALL = 120000,
    SAMPLES = 200, /* Of a floor's cells. */
    HEADINGS = 16
};

static const float eye_height = 1.5f, sight = 30;

typedef struct search {
    const level *place;
    floor_map floors[SEEDS];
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

/* The space that people are meant to walk in is wide and has walls round it. */
static float floor_score(jib_world world, const floor_map *map) {
    size_t stride = map->count / SAMPLES + 1;
    float score = 0;
    for (size_t i = 0; i < map->count; i += stride) {
        float enclosed = enclosure(world, map->cells[i].feet);
        score += (0.02f + enclosed * enclosed) * fminf(map->cells[i].room, 2);
    }
    return score * (float)stride;
}

/* Half the cross product of its edges: its length is the area. */
static vec3s triangle_face(const model_geometry *solid, size_t triangle, vec3s corners[3]) {
    for (size_t i = 0; i < 3; i++)
        glm_vec3_copy(solid->positions + 3 * (size_t)solid->indices[3 * triangle + i],
                      corners[i].raw);
    vec3s across = glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]),
                                   glms_vec3_sub(corners[2], corners[0]));
    return glms_vec3_scale(across, 0.5f);
}

/* Running totals of the chance that each triangle is tried. The root of the area keeps a wide plain
 * from hiding a town, and a thousand props from hiding the floor under them. */
static double *seed_chances(const model_geometry *solid, bool either_side) {
    double *totals = allocate(solid->triangle_count, sizeof *totals), total = 0;
    for (size_t i = 0; i < solid->triangle_count; i++) {
        vec3s corners[3], face = triangle_face(solid, i, corners);
        float up = either_side ? fabsf(face.y) : face.y;
        if (up > 0.7f * glms_vec3_norm(face)) total += sqrtf(up);
        totals[i] = total;
    }
    return totals;
}

static float spread_evenly(int index, double irrational) {
    return (float)fmod(0.5 + index * irrational, 1);
}

static jib_pos seed_point(const model_geometry *solid, const double *totals, int index) {
    size_t low = 0, high = solid->triangle_count - 1;
    double pick = spread_evenly(index, 0.6180339887) * totals[high];
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (totals[middle] > pick)
            high = middle;
        else
            low = middle + 1;
    }
    vec3s corners[3];
    triangle_face(solid, low, corners);
    vec3s on_edge = glms_vec3_lerp(corners[1], corners[2], spread_evenly(index, M_SQRT2));
    vec3s point = glms_vec3_lerp(corners[0], on_edge, sqrtf(spread_evenly(index, M_E)));
    return (jib_pos){point.x, point.y, point.z};
}

static bool is_mapped(const search *s, jib_pos feet) {
    for (size_t i = 0; i < s->floor_count; i++)
        if (floor_map_find(&s->floors[i], feet) != FLOOR_NONE) return true;
    return false;
}

static void map_floors(search *s, bool either_side) {
    double *totals = seed_chances(&s->place->solid, either_side);
    for (int i = 0; i < SEEDS && s->floor_count < SEEDS && s->cell_count < CELLS_IN_ALL; i++) {
        jib_pos seed = seed_point(&s->place->solid, totals, i);
        if (is_mapped(s, seed)) continue;
        floor_map map = floor_map_flood(s->place->world, seed, CELLS_IN_A_FLOOR);
        if (map.count) s->floors[s->floor_count++] = map;
        s->cell_count += map.count;
    }
    free(totals);
}

static const floor_map *main_floor(const search *s) {
    const floor_map *best = NULL;
    float best_score = 0;
    for (const floor_map *map = s->floors; map < s->floors + s->floor_count; map++) {
        float score = floor_score(s->place->world, map);
        if (score <= best_score) continue;
        best = map;
        best_score = score;
    }
    return best;
}

static jib_pos best_spot(jib_world world, const floor_map *map) {
    jib_pos first = map->cells[0].feet, best = first;
    vec3s sum = glms_vec3_zero();
    for (size_t i = 0; i < map->count; i++)
        sum = glms_vec3_add(sum, offset_between(first, map->cells[i].feet));
    jib_pos middle = moved_by(first, glms_vec3_divs(sum, (float)map->count));

    float width = sqrtf((float)map->count) * FLOOR_SPACING, best_score = -INFINITY;
    for (const floor_cell *cell = map->cells; cell < map->cells + map->count; cell++) {
        float score = fminf(cell->room, 4) / 2 - distance_between(middle, cell->feet) / width / 2;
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
    map_floors(s, false);
    map_floors(s, true); /* Not every level's triangles face the right way. */
    const floor_map *map = main_floor(s);
    if (map) {
        start->feet = best_spot(place->world, map);
        start->heading = best_heading(place->world, start->feet);
    }
    for (size_t i = 0; i < s->floor_count; i++) floor_map_free(&s->floors[i]);
    bool found = s->floor_count;
    free(s);
    return found || problem_set(why,
                                "%s: no floor with room for a person %g m tall; does it need "
                                "--level-scale or --level-up?",
                                place->name, BODY_HEIGHT);
}
