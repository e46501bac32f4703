#include "model/builtin/village.h"

#include "model/builtin/landscape.h"
#include "model/builtin/palette.h"
#include "model/builtin/props.h"
#include "model/builtin/scatter.h"
#include "model/builtin/shapes.h"

static const float footings = 3; /* Metres that walls go down, for a slope. */

/* Its door faces +Z. */
static void cottage(pen p, int seed) {
    float half = scatter_between(seed, 1, 1.9f, 2.6f);
    pen wall = pen_with(p, MATERIAL_ASHLAR, COLOR_LIMESTONE),
        wood = pen_with(p, MATERIAL_PLANKS, COLOR_OAK);
    shape_prism(pen_turn(wall, 90), -half, half,
                POINTS({{-1.6f, -footings}}, {{1.6f, -footings}}, {{1.6f, 2.4f}}, {{0, 3.8f}},
                       {{-1.6f, 2.4f}}));
    pen roof = pen_with(p, MATERIAL_SHINGLES, seed % 3 ? COLOR_TERRACOTTA : COLOR_SLATE);
    for (int side = 0; side < 2; side++)
        shape_box(pen_tip(pen_turn(pen_at(roof, 0, 3.8f, 0), 180 * (float)side), 41),
                  xyz(-half - 0.3f, 0, -0.1f), xyz(half + 0.3f, 0.14f, 2.6f));
    shape_block(pen_at(wall, half - 0.7f, 2.6f, -0.6f), 0.55f, 1.8f, 0.55f);
    shape_block(pen_at(wood, 0, -0.3f, 1.6f), 0.9f, 2.1f, 0.12f);
    for (int side = -1; side <= 1; side += 2)
        shape_block(pen_with(pen_at(p, 0.62f * half * (float)side, 1.05f, 1.6f), MATERIAL_PLAIN,
                             COLOR_IRON),
                    0.55f, 0.7f, 0.08f);
}

static void tower(pen p) {
    shape_lathe(pen_with(p, MATERIAL_ASHLAR, COLOR_SANDSTONE), 14,
                POINTS({{0, -footings}}, {{1.9f, -footings}}, {{1.5f, 5}}, {{1.9f, 5.4f}},
                       {{1.9f, 6.5f}}, {{0, 6.5f}}));
    shape_lathe(pen_with(p, MATERIAL_SHINGLES, COLOR_SLATE), 14,
                POINTS({{0, 6.5f}}, {{2.3f, 6.5f}}, {{0, 9.5f}}));
    prop_flagpole(pen_at(p, 0, 9, 0), 2.6f);
}

/* On the ground, `out` metres from the trail on the side away from the lake, and facing it. */
static pen by_trail(pen p, float share, float out) {
    vec3s at = landscape_trail(share);
    at = glms_vec3_scale(at, 1 + out / hypotf(at.x, at.z));
    p = pen_at(p, at.x, landscape_height(at.x, at.z), at.z);
    return pen_turn(p, 360 * share + (out > 0 ? 180.0f : 0));
}

void builtin_village(model *made, bool textured) {
    enum {
        PLOTS = 20
    };
    workshop shop;
    pen p = landscape_open(&shop, made, textured);
    for (int i = 0; i < PLOTS; i++) {
        float share = (float)i / PLOTS;
        /* The south is left open on the outside, for a view from there. */
        bool outside = i % 2 && share > 0.15f && share < 0.85f;
        pen plot = by_trail(p, share, outside ? 6 : -6);
        if (i % 7 == 2) {
            tower(plot);
        } else {
            cottage(plot, i);
            prop_barrel(pen_at(plot, -1.5f, -0.1f, 2.2f));
        }
    }
}
