#include "model/builtin/crossbow.h"

#include "model/builtin/palette.h"
#include "model/builtin/shapes.h"

/* Between two points that are level with the pen. Each is an x and a z. */
static void rod(pen p, vec2s from, vec2s to, float radius) {
    float heading = glm_deg(atan2f(to.x - from.x, to.y - from.y));
    p = pen_tip(pen_turn(pen_at(p, from.x, 0, from.y), heading), 90);
    shape_cylinder(p, 8, radius, glms_vec2_distance(from, to));
}

static void bolt(pen p, float length) {
    const float shaft = 0.012f * length, vane = 0.06f * length;
    p = pen_tip(p, 90);
    shape_lathe(pen_color(p, 0xc8d0da), 6,
                POINTS({{0, 0}}, {{2.5f * shaft, 0.1f * length}}, {{0, 0.13f * length}}));
    shape_cylinder(pen_color(pen_at(p, 0, 0.1f * length, 0), COLOR_LIMESTONE), 6, shaft,
                   0.9f * length);
    for (int i = 0; i < 3; i++)
        shape_prism(pen_color(pen_turn(p, 120 * (float)i + 90), COLOR_CRIMSON), -shaft / 4,
                    shaft / 4,
                    POINTS({{0, 0.72f * length}}, {{vane, 0.86f * length}}, {{vane, length}},
                           {{0, 0.96f * length}}));
}

/* The right half of the bow, and of its string. */
static void limb(pen p) {
    enum {
        PIECES = 8
    };
    vec2s from = xy(0, -0.62f);
    for (int i = 1; i <= PIECES; i++) {
        float out = (float)i / PIECES;
        vec2s to = xy(0.27f * out, -0.62f + 0.11f * out * out);
        rod(pen_scale(pen_color(p, i % 4 == 2 ? COLOR_GOLD : COLOR_SLATE), 1, 1.8f, 1), from, to,
            0.01f - 0.004f * out);
        from = to;
    }
    shape_ball(pen_color(pen_at(p, from.x, 0, from.y), COLOR_GOLD), 8, xyz(0.011f, 0.015f, 0.011f));
    rod(pen_color(p, COLOR_LIMESTONE), from, xy(0, -0.3f), 0.002f);
}

void builtin_crossbow(model *made) {
    workshop shop;
    pen p = pen_at(workshop_open_painted(&shop, made, "Crossbow"), 0, -0.06f, 0);
    shape_prism(pen_turn(pen_color(p, COLOR_OAK), 90), -0.019f, 0.019f,
                POINTS({{0.2f, -0.06f}}, {{0.64f, -0.04f}}, {{0.66f, 0}}, {{0.2f, 0}},
                       {{0, -0.04f}}, {{0, -0.13f}}));
    shape_box(pen_color(p, COLOR_IRON), xyz(-0.008f, 0, -0.64f), xyz(0.008f, 0.003f, -0.24f));
    for (int i = 0; i < 3; i++)
        shape_block(pen_color(pen_at(p, 0, -0.06f, -0.26f - 0.17f * (float)i), COLOR_GOLD), 0.042f,
                    0.062f, 0.016f);
    shape_block(pen_color(pen_at(p, 0, 0, -0.285f), COLOR_IRON), 0.014f, 0.016f, 0.02f);
    limb(pen_at(p, 0, -0.006f, 0));
    limb(pen_scale(pen_at(p, 0, -0.006f, 0), -1, 1, 1));
    bolt(pen_at(p, 0, 0.01f, -0.72f), 0.4f);
}

void builtin_bolt(model *made) {
    workshop shop;
    bolt(workshop_open_painted(&shop, made, "Bolt"), 0.7f);
}
