#include "model/builtin/props.h"

#include "model/builtin/masonry.h"

/* A stream that leaves the origin along X and falls `drop`. */
static void water_jet(pen p, float reach, float drop) {
    enum {
        STEPS = 5
    };
    p = pen_with(p, MATERIAL_SPRAY, 0xd8f4ff);
    vec2s from = xy(0, 0);
    for (int i = 1; i <= STEPS; i++) {
        float share = (float)i / STEPS;
        vec2s to = xy(reach * share, drop * share * (0.35f - 1.35f * share));
        pen along =
            pen_roll(pen_at(p, from.x, from.y, 0), glm_deg(atan2f(from.x - to.x, to.y - from.y)));
        shape_cylinder(along, 3, 0.032f, glms_vec2_distance(from, to));
        from = to;
    }
}

static void water_surface(pen p, float radius, float height) {
    vec2s rim[16];
    for (int i = 0; i < 16; i++) rim[i] = glms_vec2_rotate(xy(radius, 0), GLM_PIf * (float)i / 8);
    shape_prism(pen_tip(pen_with(p, MATERIAL_WATER, COLOR_WATER), -90), height - 0.05f, height, rim,
                16);
}

void prop_fountain(pen p) {
    p = pen_trim(p);
    shape_cylinder(pen_with(p, MATERIAL_PLAIN, COLOR_TERRACOTTA), 16, 2.5f, 0.1f);
    shape_lathe(p, 16,
                POINTS({{0, 0.05f}}, {{2.1f, 0.05f}}, {{2.1f, 0.46f}}, {{2.22f, 0.48f}},
                       {{2.22f, 0.62f}}, {{1.86f, 0.62f}}, {{1.86f, 0.3f}}, {{0, 0.3f}}));
    water_surface(p, 1.9f, 0.5f);
    shape_lathe(p, 16,
                POINTS({{0, 0.2f}}, {{0.5f, 0.2f}}, {{0.44f, 0.7f}}, {{0.22f, 0.95f}},
                       {{0.24f, 1.3f}}, {{0.75f, 1.48f}}, {{1.02f, 1.75f}}, {{0.9f, 1.75f}},
                       {{0.85f, 1.62f}}, {{0.22f, 1.62f}}, {{0.12f, 2.2f}}, {{0.36f, 2.36f}},
                       {{0.48f, 2.55f}}, {{0, 2.55f}}));
    water_surface(p, 0.9f, 1.71f);
    shape_ball(pen_at(pen_color(p, COLOR_GOLD), 0, 2.74f, 0), 10, xyz(0.18f, 0.22f, 0.18f));
    for (int i = 0; i < 8; i++) {
        pen spout = pen_turn(p, 45 * (float)i);
        water_jet(pen_at(spout, 0.98f, 1.72f, 0), 0.6f, 1.25f);
        if (i % 2) water_jet(pen_at(spout, 0.44f, 2.52f, 0), 0.3f, 0.84f);
    }
}

/* 0.55 m tall. */
static void lamp(pen p) {
    shape_lathe(pen_with(p, MATERIAL_FLAME, COLOR_FLAME), 6,
                POINTS({{0, 0.04f}}, {{0.1f, 0.04f}}, {{0.16f, 0.36f}}, {{0, 0.36f}}));
    p = pen_color(p, COLOR_IRON);
    shape_cylinder(p, 6, 0.125f, 0.06f);
    shape_lathe(p, 6, POINTS({{0, 0.34f}}, {{0.23f, 0.34f}}, {{0.06f, 0.48f}}, {{0, 0.58f}}));
}

void prop_lamp_post(pen p) {
    p = pen_with(p, MATERIAL_PLAIN, COLOR_IRON);
    shape_lathe(p, 8,
                POINTS({{0, 0}}, {{0.16f, 0}}, {{0.11f, 0.15f}}, {{0.09f, 0.7f}}, {{0.05f, 0.8f}},
                       {{0.04f, 2.62f}}, {{0, 2.62f}}));
    lamp(pen_at(p, 0, 2.6f, 0));
}

void prop_lantern(pen p, float chain) {
    p = pen_with(p, MATERIAL_PLAIN, COLOR_IRON);
    shape_cylinder(pen_at(p, 0, -chain, 0), 4, 0.015f, chain);
    lamp(pen_at(p, 0, -chain - 0.5f, 0));
    pen_light(pen_at(p, 0, -chain - 0.3f, 0));
}

void prop_flagpole(pen p, float height) {
    enum {
        FOLDS = 5
    };
    /* One wind blows every flag, however the pen is turned or mirrored. */
    p.frame = glms_translate_make(glms_vec3(p.frame.col[3]));
    p = pen_with(p, MATERIAL_PLAIN, COLOR_GOLD);
    shape_cylinder(pen_color(p, COLOR_BARK), 5, 0.045f, height);
    shape_ball(pen_at(p, 0, height, 0), 5, xyz(0.11f, 0.11f, 0.11f));
    pen cloth = pen_at(pen_with(p, MATERIAL_SOFT, COLOR_CRIMSON), 0, height - 0.55f, 0);
    for (int i = 0; i < FOLDS; i++) {
        const float fold = 0.38f;
        float from = 0.4f * (float)(FOLDS - i) / FOLDS, to = from - 0.39f / FOLDS;
        cloth = pen_turn(cloth, 32 * cosf(1.5f * (float)i));
        shape_prism(cloth, -0.01f, 0.01f,
                    POINTS({{0, -from}}, {{fold, -to}}, {{fold, to}}, {{0, from}}));
        cloth = pen_at(cloth, fold, 0, 0);
    }
}

void prop_banner(pen p, float width) {
    pen rod = pen_roll(pen_at(pen_with(p, MATERIAL_SOFT, COLOR_GOLD), 0.6f * width, 0, 0.1f), 90);
    shape_cylinder(rod, 6, 0.04f, 1.2f * width);
    shape_card(pen_at(pen_with(p, MATERIAL_BANNER, COLOR_WHITE), 0, -1.25f * width, 0.1f), width,
               2.5f * width, xyz(0, 0, 1));
}

void prop_bunting(pen p, float length) {
    static const uint32_t colors[] = {COLOR_CRIMSON, COLOR_LIMESTONE, COLOR_SLATE, COLOR_GOLD};
    int count = (int)(length / 0.5f);
    float step = length / (float)count, sag = 0.07f * length;
    for (int i = 0; i < count; i++) {
        float from = (float)i / (float)count, to = (float)(i + 1) / (float)count;
        float y = 4 * sag * from * (from - 1), rise = 4 * sag * to * (to - 1) - y;
        pen flag = pen_at(pen_with(p, MATERIAL_SOFT, colors[i % 4]), length * from, y, 0);
        shape_prism(flag, -0.005f, 0.005f,
                    POINTS({{0, 0}}, {{step / 2, rise / 2 - 0.42f}}, {{step, rise}}));
    }
}

void prop_barrel(pen p) {
    shape_lathe(pen_with(p, MATERIAL_PLAIN, COLOR_OAK), 10,
                POINTS({{0, 0}}, {{0.33f, 0}}, {{0.42f, 0.3f}}, {{0.42f, 0.66f}}, {{0.33f, 0.96f}},
                       {{0, 0.96f}}));
    for (int i = 0; i < 2; i++)
        shape_cylinder(pen_at(pen_with(p, MATERIAL_PLAIN, COLOR_IRON), 0, i ? 0.64f : 0.25f, 0), 10,
                       0.432f, 0.07f);
}

void prop_crate(pen p, float size) {
    shape_block(pen_with(p, MATERIAL_PLANKS, 0xc4935c), size, size, size);
    for (int i = 0; i < 4; i++) {
        pen post = pen_at(pen_turn(p, 90 * (float)i), size / 2 - 0.04f, 0, size / 2 - 0.04f);
        shape_block(pen_with(post, MATERIAL_PLAIN, COLOR_OAK), 0.13f, size + 0.02f, 0.13f);
    }
}

void prop_table(pen p, float length, float height, float depth) {
    const float top = 0.09f;
    p = pen_with(p, MATERIAL_PLANKS, COLOR_OAK);
    shape_block(pen_at(p, 0, height - top, 0), length, top, depth);
    for (int side = -1; side <= 1; side += 2)
        shape_block(pen_at(pen_color(p, COLOR_BARK), (float)side * (length / 2 - 0.3f), 0, 0),
                    0.12f, height - top, 0.75f * depth);
}
