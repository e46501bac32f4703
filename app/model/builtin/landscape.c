#include "model/builtin/landscape.h"

#include "model/builtin/palette.h"
#include "model/builtin/patterns.h"
#include "model/builtin/plants.h"
#include "model/builtin/scatter.h"
#include "model/builtin/shapes.h"

enum {
    CELLS = 160,
    TREE_TRIES = 110,
    PINE_TRIES = 420,
    ROCK_TRIES = 150,
    TUFTS = 1500
};

static const float cell = 2 * LANDSCAPE_HALF_WIDTH / CELLS;
static const float lake_radius = 22, tree_line = 17, snow_line = 29;

/* From -1 to 1, with `count` bumps across the map. */
static float bumps(float x, float z, int count) {
    const float map = 2 * LANDSCAPE_HALF_WIDTH;
    /* Turned, so that the noise's own grid does not line up with the cells. */
    return pattern_noise(2 + (0.8f * x + 0.6f * z) / map, 2 + (0.8f * z - 0.6f * x) / map, count,
                         count);
}

static float relief(float x, float z) {
    float out = hypotf(x, z);
    float downs = 4.4f + 2.5f * bumps(x, z, 8) + 1.5f * bumps(z, x, 16) + 0.35f * bumps(x, z, 32);
    float shore = glm_smoothstep(4, lake_radius + 8, out + 4 * bumps(x, z, 16));
    float ridges =
        1 - fabsf(bumps(z, x, 8)) + 0.35f * (1 - fabsf(bumps(x, z, 16))) + 0.1f * bumps(z, x, 64);
    float range = glm_smoothstep(LANDSCAPE_VALE - 15, LANDSCAPE_HALF_WIDTH - 5, out);
    return glm_lerp(-2.5f, downs, shore) + range * (1 + 22 * ridges * ridges);
}

static vec3s grid_point(int column, int row) {
    float x = cell * (float)column - LANDSCAPE_HALF_WIDTH,
          z = LANDSCAPE_HALF_WIDTH - cell * (float)row;
    return xyz(x, relief(x, z), z);
}

float landscape_height(float x, float z) {
    float across = fminf(fmaxf((x + LANDSCAPE_HALF_WIDTH) / cell, 0), CELLS);
    float along = fminf(fmaxf((LANDSCAPE_HALF_WIDTH - z) / cell, 0), CELLS);
    int column = (int)across, row = (int)along;
    float s = across - (float)column, t = along - (float)row;
    /* pen_grid cuts each cell from its first corner to the opposite one. */
    float beside = s > t ? grid_point(column + 1, row).y : grid_point(column, row + 1).y;
    return (1 - fmaxf(s, t)) * grid_point(column, row).y + fabsf(s - t) * beside +
           fminf(s, t) * grid_point(column + 1, row + 1).y;
}

static vec3s on_ground(float angle, float out) {
    float x = out * sinf(angle), z = out * cosf(angle);
    return xyz(x, landscape_height(x, z), z);
}

static float trail_radius(float angle) {
    return 33 + 4 * sinf(3 * angle + 1) + 1.5f * sinf(7 * angle);
}

vec3s landscape_trail(float share) {
    float angle = 2 * GLM_PIf * share;
    return on_ground(angle, trail_radius(angle));
}

static float off_trail(vec3s at) {
    return fabsf(hypotf(at.x, at.z) - trail_radius(atan2f(at.x, at.z)));
}

static uint32_t ground_color(vec3s at, vec3s normal) {
    const uint32_t hay = 0xc2c25e, sand = 0xe6d2a0, crag = 0x9d99a6, snow = 0xffffff;
    float patch = bumps(at.x, at.z, 16), ragged = at.y + 4 * bumps(at.x, at.z, 32);
    uint32_t color = color_mix(COLOR_GRASS, hay, 0.6f * patch + 0.1f);
    color = color_mix(color, COLOR_PINE, (at.y - 6) / 22);
    color = color_mix(color, sand, 1.1f - 0.48f * off_trail(at));
    color = color_mix(color, sand, 1.6f - 1.5f * (at.y - LANDSCAPE_WATER));
    color = color_mix(color, crag, fmaxf((ragged - tree_line) / 6, (0.72f - normal.y) / 0.15f));
    return color_mix(color, snow, (ragged - snow_line) / 3);
}

static void ground(pen p) {
    p = pen_with(p, MATERIAL_TURF, COLOR_GRASS);
    uint32_t first = pen_next_vertex(&p);
    for (int row = 0; row <= CELLS; row++) {
        for (int column = 0; column <= CELLS; column++) {
            vec3s at = grid_point(column, row);
            vec3s normal =
                glms_vec3_normalize(xyz(relief(at.x - 1, at.z) - relief(at.x + 1, at.z), 2,
                                        relief(at.x, at.z - 1) - relief(at.x, at.z + 1)));
            p.color = ground_color(at, normal);
            pen_vertex(&p, at, normal, xy(at.x, at.z));
        }
    }
    pen_grid(&p, first, CELLS, CELLS);
    pen water =
        pen_tip(pen_at(pen_with(p, MATERIAL_WATER, COLOR_WATER), 0, LANDSCAPE_WATER, 0), -90);
    const float reach = lake_radius + 4;
    shape_prism(water, -0.1f, 0,
                POINTS({{-reach, -reach}}, {{reach, -reach}}, {{reach, reach}}, {{-reach, reach}}));
}

static void tree(pen p, int seed) {
    static const uint32_t leaves[] = {COLOR_LEAF, COLOR_AMBER, COLOR_LEAF, COLOR_BLOSSOM,
                                      COLOR_GRASS};
    float size = scatter_between(seed, 43, 1, 1.45f);
    plant_tree(pen_scale(pen_color(p, leaves[seed % 5]), size, size, size), seed);
}

static void rock(pen p, int seed) {
    p = pen_with(p, MATERIAL_PLAIN, color_mix(0x9d99a6, 0xc4b5a3, scatter(seed, 44)));
    float size = scatter_between(seed, 45, 0.35f, 1.2f);
    for (int i = 0; i < 3; i++, size *= 0.6f) {
        shape_ball(pen_tip(pen_turn(p, 360 * scatter(seed, i)), 25), 5,
                   xyz(1.3f * size, 0.8f * size, size));
        p = pen_at(pen_turn(p, 100 * (float)seed), 1.2f * size, 0, 0);
    }
}

/* Tries places between two distances from the origin, and uses those that are dry, below the tree
 * line and at least `clearance` off the trail. */
static void strew(pen p, void (*make)(pen, int seed), int tries, vec2s band, float clearance) {
    for (int seed = 0; seed < tries; seed++) {
        vec3s at = on_ground(2 * GLM_PIf * scatter(seed, tries),
                             scatter_between(tries, seed, band.x, band.y));
        if (at.y > LANDSCAPE_WATER + 0.5f && at.y < tree_line && off_trail(at) > clearance)
            make(pen_at(p, at.x, at.y, at.z), seed);
    }
}

pen landscape_open(workshop *shop, model *land, bool textured) {
    pen p = workshop_open(shop, land, "Landscape");
    palette_add(shop, textured);
    ground(p);
    strew(p, tree, TREE_TRIES, xy(16, 75), 10);
    strew(p, plant_pine, PINE_TRIES, xy(66, 120), 10);
    strew(p, rock, ROCK_TRIES, xy(12, LANDSCAPE_VALE), 7);
    strew(p, plant_tuft, TUFTS, xy(22, 46), 1.2f);
    return p;
}

void builtin_landscape(model *land, bool textured) {
    workshop shop;
    landscape_open(&shop, land, textured);
}
