/* The great hall, between two turrets, and the keep behind it. */
#include "model/builtin/castle.h"

#include "model/builtin/masonry.h"
#include "model/builtin/plants.h"
#include "model/builtin/props.h"
#include "support/memory.h"

static const float thickness = 0.8f;
static const float height = 6.4f, ridge = 11.8f;
static const float front = -11, back = -27; /* The middles of the end walls. */

/* A flower of coloured glass, set on a wall that faces +Z. */
static void rose_window(pen p) {
    pen disc = pen_tip(p, 90);
    shape_lathe(pen_trim(disc), 20,
                POINTS({{0, -0.1f}}, {{1.55f, -0.1f}}, {{1.55f, 0.16f}}, {{1.3f, 0.16f}},
                       {{1.3f, 0.02f}}, {{0, 0.02f}}));
    shape_cylinder(pen_with(disc, MATERIAL_PLAIN, COLOR_IRON), 20, 1.32f, 0.05f);
    shape_cylinder(pen_with(disc, MATERIAL_FLAME, COLOR_GOLD), 12, 0.27f, 0.1f);
    for (int i = 0; i < 12; i++) {
        pen petal = pen_with(p, MATERIAL_PLAIN, i % 2 ? COLOR_WATER : COLOR_GOLD);
        shape_prism(pen_roll(petal, 30 * (float)i), 0, 0.09f,
                    POINTS({{0, 0.33f}}, {{0.2f, 0.92f}}, {{0.14f, 1.14f}}, {{0, 1.24f}},
                           {{-0.14f, 1.14f}}, {{-0.2f, 0.92f}}));
    }
}

static void end_wall(pen p, const opening *openings, size_t count) {
    const float half = HALL_HALF_WIDTH;
    masonry_wall(pen_at(p, -half, 0, 0), xyz(2 * half, height, thickness), openings, count);
    shape_prism(pen_with(p, MATERIAL_ASHLAR, COLOR_LIMESTONE), -thickness / 2, thickness / 2,
                POINTS({{-half, height}}, {{half, height}}, {{0, ridge}}));
    shape_block(pen_at(pen_with(p, MATERIAL_PLAIN, COLOR_TERRACOTTA), 0, height - 0.25f, 0),
                2 * half - 0.2f, 0.25f, thickness + 0.24f);
}

/* The east half of all that the hall has two of. */
static void side(pen p) {
    const float start = front - thickness / 2, length = front - back - thickness;
    const opening openings[] = {{OPENING_WINDOW, 5.6f, 1.4f, 1.5f, 5},
                                {OPENING_DOOR, start - PASSAGE_Z, DOOR_WIDTH, 0, DOOR_HEIGHT},
                                {OPENING_WINDOW, 12.9f, 1.4f, 1.5f, 5}};
    masonry_wall(pen_turn(pen_at(p, HALL_HALF_WIDTH - thickness / 2, 0, start), 90),
                 xyz(length, height, thickness), openings, COUNT_OF(openings));
    float overhang = 0.5f, drop = overhang * (ridge - height) / HALL_HALF_WIDTH;
    masonry_roof(pen_at(pen_color(p, COLOR_SLATE), 0, 0, back - 0.9f),
                 xy(HALL_HALF_WIDTH + overhang, height - drop), xy(0, ridge), front - back + 1.8f);
    masonry_tower(pen_at(p, HALL_HALF_WIDTH + 0.3f, 0, front), 1.5f, 9.6f);
    prop_banner(pen_at(p, 2.55f, 5.75f, front + thickness / 2), 1.1f);
    plant_bush(pen_at(pen_color(p, COLOR_LEAF), 4.6f, 0.45f, front + 1.2f), 0.7f, 3);

    for (int i = 0; i < 3; i++) {
        pen bay = pen_at(p, 0, 0, -15 - 4 * (float)i);
        masonry_column(pen_at(bay, 3.2f, 0, 0), 0.32f, height - 0.5f);
        shape_box(pen_with(bay, MATERIAL_PLAIN, COLOR_BARK), xyz(0, height - 0.5f, -0.2f),
                  xyz(HALL_HALF_WIDTH - thickness / 2, height - 0.1f, 0.2f));
        prop_lantern(pen_at(bay, 1.7f, height - 0.5f, 0), 1.8f);
    }
    pen table = pen_turn(pen_at(p, 5.3f, 0, -16.8f), 90);
    prop_table(table, 4.4f, 0.8f, 1);
    prop_table(pen_at(table, 0, 0, -0.95f), 4, 0.46f, 0.4f);
    prop_banner(pen_at(p, 3.2f, 5.6f, back + thickness / 2), 1.5f);
}

static void throne(pen p) {
    for (int i = 0; i < 2; i++) {
        float inset = 0.45f * (float)i;
        shape_block(pen_trim(p), 5 - 2 * inset, STEP_RISE, 3.4f - 2 * inset);
        p = pen_at(p, 0, STEP_RISE, -0.2f);
    }
    pen gold = pen_with(p, MATERIAL_PLAIN, COLOR_GOLD), velvet = pen_color(gold, COLOR_CRIMSON);
    shape_block(velvet, 0.9f, 0.5f, 0.8f);
    shape_prism(gold, -0.55f, -0.4f,
                POINTS({{-0.6f, 0}}, {{0.6f, 0}}, {{0.6f, 1.6f}}, {{0, 2.1f}}, {{-0.6f, 1.6f}}));
    shape_block(pen_at(velvet, 0, 0.5f, -0.38f), 0.8f, 1, 0.08f);
    shape_block(pen_at(gold, -0.52f, 0, 0.02f), 0.14f, 0.75f, 0.84f);
    shape_block(pen_at(gold, 0.52f, 0, 0.02f), 0.14f, 0.75f, 0.84f);
}

void castle_hall(pen p) {
    const float half = HALL_HALF_WIDTH;
    const opening facade[] = {{OPENING_WINDOW, half - 4.5f, 1.3f, 1.6f, 4.9f},
                              {OPENING_ARCH, half, 2.8f, 0, 4.2f},
                              {OPENING_WINDOW, half + 4.5f, 1.3f, 1.6f, 4.9f}};
    end_wall(pen_at(p, 0, 0, front), facade, COUNT_OF(facade));
    end_wall(pen_at(p, 0, 0, back), &(opening){OPENING_WINDOW, half, 2.2f, 2.7f, 5.6f}, 1);
    rose_window(pen_at(p, 0, 8.3f, front + thickness / 2));
    side(p);
    side(pen_scale(p, -1, 1, 1));

    shape_box(pen_with(p, MATERIAL_PAVING, COLOR_PAVING), xyz(-half, -0.3f, back - thickness / 2),
              xyz(half, 0, WARD_NORTH));
    shape_box(pen_with(p, MATERIAL_PLAIN, COLOR_GOLD), xyz(-1.15f, -0.1f, -23.2f),
              xyz(1.15f, 0.012f, -9));
    shape_box(pen_with(p, MATERIAL_PLAIN, COLOR_CRIMSON), xyz(-1, -0.1f, -23.3f),
              xyz(1, 0.024f, -9.15f));
    throne(pen_at(p, 0, 0, -24.8f));
    prop_bunting(pen_at(p, -3, 5.2f, -15), 6);
    prop_bunting(pen_at(p, -3, 5.2f, -19), 6);

    masonry_tower(pen_at(p, 6, 0, -32.2f), 4.2f, 17);
    masonry_tower(pen_at(p, 1.6f, 0, -34), 1.8f, 23);
    masonry_tower(pen_at(p, -6.5f, 0, -30.2f), 2.4f, 16);
}
