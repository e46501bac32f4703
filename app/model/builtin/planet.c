#include "model/builtin/planet.h"

#include "model/builtin/masonry.h"
#include "model/builtin/plants.h"
#include "model/builtin/props.h"
#include "model/builtin/scatter.h"
#include "support/memory.h"

static const float lake_place = (FERRY_NEAR_DOCK + FERRY_FAR_DOCK) / 2, lake_degrees = 37;
static const uint32_t violet = 0x8a6cc8;

float planet_lane(float place) {
    float past = remainderf(place - LOOP_PLACE, 360);
    return copysignf(LOOP_LANE, past) * (1 - glm_smoothstep(16, 44, fabsf(past)));
}

/* At the planet's centre, with +Y toward the ground at `place` and `x`, and -Z along the path. */
static pen pen_toward(pen p, float place, float x) {
    return pen_roll(pen_tip(p, -place), -glm_deg(asinf(x / PLANET_RADIUS)));
}

static pen pen_on_ground(pen p, float place, float x) {
    return pen_at(pen_toward(p, place, x), 0, PLANET_RADIUS, 0);
}

/* A skin on the planet, out to `degrees` from the pen's +Y. */
static void cap(pen p, float degrees, float lift) {
    enum {
        RINGS = 12
    };
    vec2s profile[RINGS + 2] = {xy(0, 0)};
    for (int i = 0; i <= RINGS; i++) {
        float angle = glm_rad(degrees) * (float)(RINGS - i) / RINGS;
        profile[i + 1] = glms_vec2_scale(xy(sinf(angle), cosf(angle)), PLANET_RADIUS + lift);
    }
    shape_lathe(p, 48, profile, RINGS + 2);
}

static bool in_lake(float place, float x, float margin) {
    float along = cosf(glm_rad(place - lake_place)) * cosf(asinf(x / PLANET_RADIUS));
    return along > cosf(glm_rad(lake_degrees + margin));
}

static void ground(pen p) {
    shape_ball(pen_roll(pen_with(p, MATERIAL_TURF, COLOR_GRASS), 90), 96,
               glms_vec3_broadcast(PLANET_RADIUS));
    pen lake = pen_toward(p, lake_place, 0);
    cap(pen_with(lake, MATERIAL_TURF, 0xf0d9a0), lake_degrees + 4, 0.025f);
    cap(pen_with(lake, MATERIAL_WATER, COLOR_WATER), lake_degrees, 0.05f);
    for (int i = 0; i < 80; i++) {
        float place = 4.5f * (float)i, x = planet_lane(place) + (i % 2 ? 0.3f : -0.3f);
        if (in_lake(place, x, 5) || fabsf(place - LOOP_PLACE) < 4) continue;
        pen stone = pen_turn(pen_trim(pen_on_ground(p, place, x)), 47 * (float)i);
        shape_cylinder(pen_at(stone, 0, -0.1f, 0), 6, scatter_between(i, 1, 0.45f, 0.6f), 0.12f);
    }
}

static void plants(pen p) {
    static const uint32_t leaves[] = {COLOR_BLOSSOM, COLOR_AMBER, COLOR_LEAF};
    for (int i = 0; i < 900; i++) {
        float place = 137.508f * (float)i, x = PLANET_RADIUS * scatter_between(i, 2, -0.98f, 0.98f);
        if (in_lake(place, x, 6) || fabsf(x - planet_lane(place)) < 1.2f) continue;
        pen root = pen_on_ground(p, place, x);
        if (i % 9 || fabsf(x) < 6.2f)
            plant_tuft(root, i);
        else if (i % 4 == 0)
            plant_tree(pen_scale(pen_color(root, leaves[i / 36 % 3]), 0.75f, 0.75f, 0.75f), i);
        else if (i % 4 == 1)
            plant_pine(pen_scale(root, 0.55f, 0.55f, 0.55f), i);
        else if (i % 4 == 2)
            plant_bush(pen_at(pen_color(root, COLOR_LEAF), 0, 0.4f, 0), 0.7f, i);
        else
            shape_ball(pen_tip(pen_with(root, MATERIAL_PLAIN, 0xb4aaa6), 25), 5,
                       xyz(0.9f, 0.6f, 0.7f));
    }
}

/* Planks about the pen's X axis, which step along it as they go round. */
static void loop(pen p) {
    const int planks = 96;
    const float half = GLM_PIf / (float)planks, depth = 0.35f;
    const float near = LOOP_RADIUS * tanf(half), far = (LOOP_RADIUS + depth) * tanf(half);
    for (int i = 0; i < planks; i++) {
        float share = ((float)i + 0.5f) / (float)planks;
        pen plank = pen_at(pen_tip(p, 360 * share), LOOP_LANE * (2 * share - 1), -LOOP_RADIUS, 0);
        plank = pen_turn(plank, 90);
        shape_prism(pen_with(plank, MATERIAL_PLAIN, i / 2 % 2 ? COLOR_LIMESTONE : COLOR_TERRACOTTA),
                    -LOOP_HALF_WIDTH, LOOP_HALF_WIDTH,
                    POINTS({{-near, 0}}, {{-far, -depth}}, {{far, -depth}}, {{near, 0}}));
        for (int side = -1; side <= 1; side += 2)
            shape_block(pen_at(pen_with(plank, MATERIAL_SOFT, COLOR_GOLD), 0, -depth - 0.02f,
                               LOOP_HALF_WIDTH * (float)side),
                        2 * far, depth + 0.1f, 0.2f);
    }
}

/* The pen stands on the underside, upside down, so what is made here hangs toward the planet. */
static void roof(pen p) {
    const float w = ROOF_HALF_WIDTH, length = ROOF_HALF_LENGTH;
    shape_box(pen_with(p, MATERIAL_PLAIN, violet), xyz(-w - 0.3f, -0.7f, -length - 0.3f),
              xyz(w + 0.3f, -0.03f, length + 0.3f));
    for (int row = 0; row < 12; row++) {
        for (int column = 0; column < 4; column++) {
            vec3s low = xyz(w * ((float)column / 2 - 1), -0.1f, length * ((float)row / 6 - 1));
            pen tile = pen_with(p, MATERIAL_PLAIN, (row + column) % 2 ? COLOR_WHITE : 0xc9b6f2);
            shape_box(tile, low, glms_vec3_add(low, xyz(w / 2, 0.1f, length / 6)));
        }
    }
    for (int i = 0; i < 6; i++)
        prop_lamp_post(pen_scale(
            pen_at(p, i % 2 ? w : -w, 0, FLIP_HALF_LENGTH * (float)(i % 3 - 1)), 0.8f, 0.8f, 0.8f));
}

/* Crystals mark the ground from which the hero falls up. */
static void crystals(pen p) {
    const float reach = glm_deg(asinf(FLIP_HALF_LENGTH / PLANET_RADIUS));
    for (int i = 0; i < 10; i++) {
        pen root = pen_on_ground(p, ROOF_PLACE + reach * ((float)(i % 5) / 2 - 1),
                                 i % 2 ? ROOF_HALF_WIDTH : -ROOF_HALF_WIDTH);
        shape_lathe(pen_with(root, MATERIAL_SOFT, violet), 5,
                    POINTS({{0, -0.2f}}, {{0.3f, 0.8f}}, {{0, 1.3f}}));
    }
}

void builtin_planet(model *made, bool drawn) {
    workshop shop;
    pen p = workshop_open(&shop, made, "Planet");
    palette_add(&shop, drawn);
    ground(p);
    plants(p);
    loop(pen_at(pen_toward(p, LOOP_PLACE, 0), 0, LOOP_AXIS_HEIGHT, 0));
    roof(pen_roll(pen_at(pen_toward(p, ROOF_PLACE, 0), 0, ROOF_HEIGHT, 0), 180));
    crystals(p);
    masonry_tower(pen_on_ground(p, 22, 9), 1.3f, 5);
    masonry_tower(pen_on_ground(p, 310, -8), 1.1f, 6);
}

void builtin_ferry(model *made, bool drawn) {
    const float r = FERRY_RADIUS;
    workshop shop;
    pen p = workshop_open(&shop, made, "Ferry");
    palette_add(&shop, drawn);
    shape_cylinder(pen_at(pen_with(p, MATERIAL_PLANKS, 0xc4935c), 0, -0.1f, 0), 24, r - 0.2f, 0.1f);
    shape_lathe(
        pen_with(p, MATERIAL_PLAIN, COLOR_CRIMSON), 24,
        POINTS({{0, -0.8f}}, {{0.7f * r, -0.6f}}, {{r, -0.2f}}, {{r, -0.02f}}, {{0, -0.02f}}));
    for (int i = 0; i < 12; i++)
        shape_ball(pen_at(pen_turn(pen_with(p, MATERIAL_FLAME, COLOR_GOLD), 30 * (float)i),
                          r - 0.1f, -0.03f, 0),
                   6, xyz(0.09f, 0.09f, 0.09f));
}
