#include "model/builtin/plants.h"

#include "model/builtin/palette.h"
#include "model/builtin/scatter.h"
#include "model/builtin/shapes.h"

static const float golden_angle = 137.508f;

/* Sprays of leaves round a core, each lit as the ball under it is, to read as one mass. */
void plant_bush(pen p, float radius, int seed) {
    uint32_t shaded = color_mix(p.color, 0x50304a, 0.14f),
             sunlit = color_mix(p.color, 0xfffbe0, 0.2f);
    shape_ball(pen_with(p, MATERIAL_SOFT, shaded), 5, glms_vec3_broadcast(0.76f * radius));
    int sprays = 14 + (int)(24 * radius);
    for (int i = 0; i < sprays; i++) {
        float up = 1 - 2 * ((float)i + 0.5f) / (float)sprays;
        pen spray = pen_tip(pen_turn(p, golden_angle * (float)(i + seed)), -glm_deg(asinf(up)));
        spray = pen_roll(pen_at(spray, 0, 0, 0.82f * radius), 360 * scatter(seed, i));
        float tilt = scatter_between(i, seed, 20, 55), size = 0.35f + 0.7f * radius;
        spray = pen_with(spray, MATERIAL_LEAVES, color_mix(shaded, sunlit, 0.7f + 0.5f * up));
        shape_card(pen_tip(spray, tilt), size, size,
                   xyz(0, sinf(glm_rad(tilt)), cosf(glm_rad(tilt))));
    }
}

void plant_tree(pen p, int seed) {
    enum {
        BOUGHS = 5
    };
    pen wood = pen_with(p, MATERIAL_PLAIN, COLOR_BARK);
    shape_lathe(wood, 8,
                POINTS({{0, -0.2f}}, {{0.5f, -0.2f}}, {{0.29f, 0.35f}}, {{0.22f, 1.4f}},
                       {{0.23f, 2.4f}}, {{0, 4.6f}}));
    plant_bush(pen_at(p, 0, 4.9f, 0), 1.5f, seed);
    for (int i = 0; i < BOUGHS; i++) {
        float heading = 360 * ((float)i + 0.4f * scatter(seed, i)) / BOUGHS;
        float lean = scatter_between(i, seed, 36, 54), length = 2.3f;
        pen bough = pen_tip(pen_turn(pen_at(wood, 0, 2.1f, 0), heading), lean);
        shape_lathe(bough, 5, POINTS({{0, 0}}, {{0.15f, 0}}, {{0, length + 0.5f}}));
        plant_bush(pen_color(pen_tip(pen_at(bough, 0, length, 0), -lean), p.color),
                   scatter_between(seed + 1, i, 1, 1.3f), seed + i);
    }
}

void plant_pine(pen p, int seed) {
    float size = scatter_between(seed, 11, 0.9f, 1.6f);
    uint32_t color = color_mix(COLOR_PINE, COLOR_LEAF, 0.5f * scatter(seed, 12));
    p = pen_scale(pen_with(p, MATERIAL_SOFT, color), size, size, size);
    shape_lathe(p, 6,
                POINTS({{0, -0.6f}}, {{1.9f, 0.4f}}, {{0.7f, 2.9f}}, {{1.25f, 2.75f}}, {{0, 6}}));
}

void plant_tuft(pen p, int seed) {
    static const uint32_t petals[] = {COLOR_WHITE, COLOR_GOLD, COLOR_BLOSSOM, 0x9a8cf0};
    float size = scatter_between(seed, 13, 0.28f, 0.46f);
    p = pen_turn(pen_with(p, MATERIAL_BLADES, COLOR_GRASS), golden_angle * (float)seed);
    for (int i = 0; i < 2; i++)
        shape_card(pen_at(pen_turn(p, 90 * (float)i), 0, size / 2, 0), 1.3f * size, size,
                   xyz(0, 0.4f, 1));
    if (seed % 2) return;
    pen flower = pen_at(pen_with(p, MATERIAL_SOFT, petals[seed / 2 % 4]), 0, 0.6f * size, 0);
    shape_lathe(pen_tip(flower, 25), 5, POINTS({{0, -0.04f}}, {{0.07f, 0.015f}}, {{0, 0.03f}}));
}

void plant_ivy(pen p, float width, float height, int seed) {
    int sprays = (int)(7 * width * height);
    for (int i = 0; i < sprays; i++) {
        float up = scatter(seed, 2 * i), across = scatter(seed, 2 * i + 1) - 0.5f;
        float x = width * (across * (1 - 0.75f * up) + 0.2f * sinf(5 * up + (float)seed));
        uint32_t color = color_mix(COLOR_PINE, COLOR_LEAF, scatter_between(i, seed, 0.4f, 1));
        pen spray = pen_at(pen_with(p, MATERIAL_LEAVES, color), x, height * up * up + 0.2f, 0.12f);
        shape_card(pen_tip(pen_roll(spray, golden_angle * (float)i), 12), 0.8f, 0.8f, xyz(0, 0, 1));
    }
}
