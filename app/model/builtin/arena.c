/* An amphitheatre, with a crowd, in the castle's valley. */
#include "model/builtin/arena.h"

#include "model/builtin/castle.h"
#include "model/builtin/masonry.h"
#include "model/builtin/plants.h"
#include "model/builtin/props.h"
#include "model/builtin/scatter.h"
#include "support/memory.h"

enum {
    BAYS = 32,
    TIERS = 4,
    SEATS = 4 /* On one tier of a bay. */
};

static const float floor_radius = 16, podium = 2.3f, tier_depth = 1.1f, tier_rise = 0.6f;

static float bay_width(float radius) {
    return 2 * radius * tanf(GLM_PIf / BAYS);
}

/* One bay's share of a ring about the pen's origin. The bay lies toward -Z. */
static void ring_piece(pen p, float inner, float outer, float bottom, float top) {
    float near = bay_width(inner) / 2, far = bay_width(outer) / 2;
    shape_prism(pen_tip(p, -90), bottom, top,
                POINTS({{-near, inner}}, {{near, inner}}, {{far, outer}}, {{-far, outer}}));
}

static void spectator(pen p, int seed) {
    static const uint32_t coats[] = {COLOR_CRIMSON, COLOR_SLATE, COLOR_GOLD, COLOR_WHITE, 0x8a6cc8};
    p = pen_with(p, MATERIAL_SOFT, coats[(int)(scatter(seed, 1) * 5)]);
    shape_lathe(p, 6, POINTS({{0, 0}}, {{0.28f, 0}}, {{0.22f, 0.5f}}, {{0, 0.64f}}));
    uint32_t fur = color_mix(0xf6dcc0, 0xb86a38, scatter(seed, 2));
    shape_ball(pen_at(pen_color(p, fur), 0, 0.74f, 0), 6, xyz(0.18f, 0.18f, 0.18f));
}

static void seats(pen p, int bay) {
    for (int tier = 0; tier < TIERS; tier++) {
        float inner = floor_radius + 0.5f + tier_depth * (float)tier;
        float top = podium - 0.3f + tier_rise * (float)tier;
        ring_piece(pen_with(p, MATERIAL_ASHLAR, COLOR_LIMESTONE), inner, inner + tier_depth, 0,
                   top);
        for (int seat = 0; seat < SEATS; seat++) {
            int seed = (bay * TIERS + tier) * SEATS + seat;
            float across = ((float)seat + scatter_between(seed, 3, 0.3f, 0.7f)) / SEATS - 0.5f;
            if (scatter(seed, 4) < 0.6f)
                spectator(pen_at(p, across * bay_width(inner), top, -inner - 0.5f), seed);
        }
    }
}

static void arcade(pen p, int bay) {
    const float radius = floor_radius + 0.9f + tier_depth * TIERS, width = bay_width(radius);
    const float sill = podium + tier_rise * (TIERS - 0.5f), height = 3.9f;
    ring_piece(pen_stone(p), radius - 0.4f, radius + 0.6f, -0.3f, sill);
    pen wall = pen_at(p, -width / 2, sill, -radius);
    masonry_wall(wall, xyz(width, height, 0.6f), &(opening){OPENING_ARCH, width / 2, 2.5f, 0, 3.2f},
                 1);
    ring_piece(pen_with(p, MATERIAL_PLAIN, COLOR_TERRACOTTA), radius - 0.55f, radius + 0.55f,
               sill + height, sill + height + 0.3f);
    prop_bunting(pen_at(wall, 0, height - 0.1f, 0.6f), width);
    if (bay % 8 == 4) masonry_tower(pen_at(p, 0, 0, -radius - 2), 2.2f, 12);
}

static void barrier(pen p, int bay) {
    ring_piece(pen_stone(p), floor_radius, floor_radius + 0.5f, -0.1f, podium);
    ring_piece(pen_with(p, MATERIAL_PLAIN, COLOR_TERRACOTTA), floor_radius - 0.1f,
               floor_radius + 0.6f, podium, podium + 0.18f);
    pen face = pen_at(p, 0, 0, -floor_radius);
    if (bay % 8 == 0) {
        masonry_arch(pen_at(face, 0, 1.3f, 0.1f), 1.05f, 1.5f, 1.7f, 0.5f);
        shape_block(pen_with(face, MATERIAL_PLANKS, COLOR_OAK), 2.2f, 2.4f, 0.3f);
        for (int side = -1; side <= 1; side += 2)
            shape_block(pen_at(pen_trim(face), 1.28f * (float)side, 0, 0.1f), 0.46f, 1.3f, 0.6f);
    } else if (bay % 2) {
        prop_banner(pen_at(face, 0, podium - 0.05f, 0.05f), 0.8f);
    } else if (bay % 8 == 4) {
        plant_ivy(face, 2.4f, 2, bay);
    } else {
        prop_lamp_post(pen_at(face, 0, 0, 0.5f));
    }
}

/* A mosaic sun in the middle, and a paved walk round the edge. */
static void floor_pattern(pen p, int bay) {
    pen paving = pen_with(p, MATERIAL_PAVING, COLOR_PAVING);
    ring_piece(paving, floor_radius - 2.2f, floor_radius, -0.1f, 0.02f);
    ring_piece(pen_color(paving, COLOR_TERRACOTTA), floor_radius - 2.6f, floor_radius - 2.2f, -0.1f,
               0.02f);
    ring_piece(pen_color(paving, COLOR_SLATE), 5.4f, 6, -0.1f, 0.02f);
    ring_piece(pen_color(paving, COLOR_LIMESTONE), 0.01f, 5.4f, -0.1f, 0.02f);
    if (bay % 2) return;
    pen ray = pen_tip(pen_color(paving, bay % 4 ? COLOR_GOLD : COLOR_TERRACOTTA), -90);
    shape_prism(ray, 0, 0.035f,
                POINTS({{0, 0}}, {{0.42f, 2.2f}}, {{0, bay % 4 ? 4 : 5.2f}}, {{-0.42f, 2.2f}}));
}

void builtin_arena(model *made, bool drawn) {
    workshop shop;
    pen p = workshop_open(&shop, made, "Arena");
    palette_add(&shop, drawn);
    shape_cylinder(pen_at(pen_with(p, MATERIAL_TURF, 0xe6c58c), 0, -0.3f, 0), BAYS, floor_radius,
                   0.3f);
    for (int bay = 0; bay < BAYS; bay++) {
        pen turned = pen_turn(p, 360 * (float)bay / BAYS);
        floor_pattern(turned, bay);
        barrier(turned, bay);
        seats(turned, bay);
        arcade(turned, bay);
    }
    castle_valley(p);
    if (drawn) castle_bake_light(&shop);
}
