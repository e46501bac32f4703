/* A meadow round the castle, closed in by a cliff, with wooded hills and mountains beyond. */
#include "model/builtin/castle.h"

#include "model/builtin/palette.h"
#include "model/builtin/plants.h"
#include "model/builtin/scatter.h"
#include "model/builtin/shapes.h"
#include "support/memory.h"

enum {
    SPOKES = 64,
    CLIFF_TOP = 1,
    TREE_LINE = 5
};

static const float meadow_height = -0.06f;

/* The land is rings of points. A ring's height is its base plus a rolling share of its swell. */
static const struct {
    float radius, base, swell;
} rings[] = {{43, -0.3f, 0}, {44.5f, 4, 1.6f}, {51, 4.4f, 3},  {60, 3, 7},
             {72, 3, 11},    {86, 4, 12},      {102, 6, 20},   {118, 10, 32},
             {134, 12, 48},  {150, 8, 34},     {170, -0.3f, 0}};

static vec3s land_point(int ring, int spoke) {
    spoke %= SPOKES;
    float jitter = (ring > CLIFF_TOP ? 1 : 0.25f) * (scatter(ring, spoke) - 0.5f);
    float angle = 2 * GLM_PIf * ((float)spoke + 0.6f * jitter) / SPOKES;
    float roll = 0.42f + 0.26f * sinf(7 * angle + 0.5f * (float)ring) +
                 0.14f * sinf(3 * angle + 1) + 0.28f * (scatter(spoke, ring) - 0.5f);
    float radius = rings[ring].radius * (1 + 0.06f * jitter + 0.06f * scatter(spoke, 99));
    return xyz(radius * sinf(angle), rings[ring].base + rings[ring].swell * roll,
               radius * cosf(angle));
}

static uint32_t land_color(vec3s middle, vec3s normal) {
    const uint32_t snow = 0xf4f7ff;
    uint32_t rock = color_mix(0x9d99a6, 0xc4b5a3, scatter((int)middle.x, (int)middle.z));
    float height = middle.y;
    if (height > 31) return snow;
    if (normal.y < 0.5f) return rock;
    uint32_t green = color_mix(COLOR_GRASS, COLOR_PINE, height / 20);
    return color_mix(green, rock, (height - 17) / 9);
}

static void facet(pen p, vec3s a, vec3s b, vec3s c) {
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)));
    vec3s middle = glms_vec3_divs(glms_vec3_add(a, glms_vec3_add(b, c)), 3);
    p = pen_with(p, MATERIAL_PLAIN, land_color(middle, normal));
    uint32_t first = pen_flat_vertex(&p, a, normal);
    pen_flat_vertex(&p, b, normal);
    pen_flat_vertex(&p, c, normal);
    pen_triangle(&p, first, first + 1, first + 2);
}

static void hills(pen p) {
    for (int ring = 0; ring + 1 < (int)COUNT_OF(rings); ring++) {
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            vec3s near = land_point(ring, spoke), far = land_point(ring + 1, spoke + 1);
            facet(p, near, land_point(ring + 1, spoke), far);
            facet(p, near, far, land_point(ring, spoke + 1));

            int seed = ring * SPOKES + spoke;
            if (ring < CLIFF_TOP || ring >= TREE_LINE || scatter(seed, 21) > 0.36f) continue;
            vec3s root = glms_vec3_lerp(near, far, scatter_between(seed, 22, 0.2f, 0.9f));
            plant_pine(pen_at(p, root.x, root.y, root.z), seed);
        }
    }
}

/* They break the line where the meadow meets the cliff. */
static void boulders(pen p) {
    for (int spoke = 0; spoke < SPOKES; spoke += 3) {
        vec3s foot = land_point(0, spoke);
        float size = scatter_between(spoke, 23, 0.8f, 1.5f);
        pen stone = pen_turn(pen_at(pen_with(p, MATERIAL_PLAIN, 0xb4aaa6), foot.x, 0, foot.z),
                             50 * (float)spoke);
        shape_ball(pen_tip(stone, 25), 5, xyz(1.3f * size, 0.8f * size, size));
    }
}

void castle_valley(pen p) {
    static const struct {
        float x, z;
        uint32_t leaves;
    } trees[] = {{-9, 29, COLOR_AMBER}, {11, 30, COLOR_BLOSSOM}, {16, -25, COLOR_LEAF}};
    for (int i = 0; i < (int)COUNT_OF(trees); i++)
        plant_tree(pen_at(pen_color(p, trees[i].leaves), trees[i].x, meadow_height, trees[i].z),
                   30 + i);

    p = pen_at(p, 0, 0, -4);
    float reach = rings[CLIFF_TOP].radius + 4;
    shape_prism(pen_tip(pen_with(p, MATERIAL_TURF, COLOR_GRASS), -90), -1, meadow_height,
                POINTS({{-reach, -reach}}, {{reach, -reach}}, {{reach, reach}}, {{-reach, reach}}));
    hills(p);
    boulders(p);
}
