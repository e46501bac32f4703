/* The arena's enemy: boulders with a fire inside. The stone is pale, so that a tint colours it. */
#include "model/builtin/arena.h"

#include "model/builtin/palette.h"
#include "model/builtin/shapes.h"

const vec3s golem_shoulder = {{0.82f, 1.85f, 0}}, golem_hip = {{0.33f, 0.85f, 0}};

static const uint32_t pale = 0xe4e4e4, dark = 0x8c8c94, alarm_red = 0xff2a24;

static void boulder(pen p, float radius, float height) {
    float r = radius, h = height / 2;
    shape_lathe(pen_turn(p, 30), 6,
                POINTS({{0, -h}}, {{0.6f * r, -h}}, {{r, 0.1f * h}}, {{0.95f * r, 0.6f * h}},
                       {{0.55f * r, h}}, {{0, h}}));
}

static void trunk(pen p) {
    pen fire = pen_with(p, MATERIAL_FLAME, COLOR_FLAME);
    boulder(pen_at(pen_color(p, dark), 0, 0.95f, 0), 0.5f, 0.45f);
    boulder(pen_scale(pen_at(p, 0, 1.58f, 0), 1, 1, 0.75f), 0.8f, 1.05f);
    shape_block(pen_at(p, 0, 2, -0.2f), 0.56f, 0.42f, 0.5f);
    shape_block(pen_at(pen_color(p, dark), 0, 2.32f, -0.23f), 0.66f, 0.16f, 0.6f);
    shape_ball(pen_at(fire, 0, 1.62f, -0.53f), 4, xyz(0.17f, 0.24f, 0.14f));
    for (int side = -1; side <= 1; side += 2) {
        shape_block(pen_at(fire, 0.14f * (float)side, 2.19f, -0.44f), 0.14f, 0.09f, 0.06f);
        pen spike =
            pen_roll(pen_tip(pen_at(fire, 0.25f * (float)side, 1.8f, 0.4f), 55), -20 * (float)side);
        shape_lathe(spike, 4, POINTS({{0, 0}}, {{0.14f, 0.15f}}, {{0, 0.55f}}));
    }
}

static void arm(pen p) {
    boulder(pen_at(p, 0, 0.08f, 0), 0.38f, 0.55f);
    boulder(pen_at(pen_color(p, dark), 0.06f, -0.42f, 0), 0.22f, 0.6f);
    boulder(pen_at(p, 0.1f, -0.98f, -0.06f), 0.36f, 0.7f);
}

static void leg(pen p) {
    boulder(pen_at(pen_color(p, dark), 0, -0.2f, 0), 0.24f, 0.5f);
    boulder(pen_tip(pen_at(p, 0, -0.6f, -0.04f), 180), 0.33f, 0.5f);
}

static void marker(pen p) {
    shape_lathe(pen_with(p, MATERIAL_PLAIN, alarm_red), 4,
                POINTS({{0, 0}}, {{0.24f, 0.42f}}, {{0, 0.56f}}));
}

static void ring(pen p) {
    shape_lathe(pen_with(p, MATERIAL_PLAIN, alarm_red), 40,
                POINTS({{1, 0.04f}}, {{0.96f, 0.07f}}, {{0.92f, 0.04f}}));
}

void builtin_golem_piece(golem_piece which, model *made) {
    static void (*const makers[GOLEM_PIECE_COUNT])(pen) = {trunk, arm, leg, marker, ring};
    workshop shop;
    pen p = workshop_open(&shop, made, "Golem");
    palette_add(&shop, false);
    makers[which](pen_color(p, pale));
}
