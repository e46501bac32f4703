/* A covered walk along the west wall, open to the ward through an arcade. */
#include "model/builtin/castle.h"

#include "model/builtin/masonry.h"
#include "model/builtin/props.h"

void castle_cloister(pen p) {
    const int bays = 10;
    const float length = WARD_SOUTH - WARD_NORTH, bay = length / (float)bays;
    const float arcade_x = -14, spring = 2.2f, eaves = 3.85f, wall_height = 5.8f;

    shape_box(pen_stone(p), xyz(WARD_WEST - CURTAIN_THICKNESS, -0.3f, WARD_NORTH),
              xyz(WARD_WEST, wall_height, WARD_SOUTH));
    masonry_battlements(
        pen_turn(pen_at(p, WARD_WEST - CURTAIN_THICKNESS + 0.25f, wall_height, WARD_SOUTH), 90),
        length);
    masonry_roof(pen_at(pen_color(p, COLOR_TERRACOTTA), 0, 0, WARD_NORTH),
                 xy(arcade_x + 0.7f, eaves - 0.25f), xy(WARD_WEST, wall_height - 0.45f), length);

    /* X runs north along the arcade, and Z points into the ward. */
    pen arcade = pen_turn(pen_at(p, arcade_x, 0, WARD_SOUTH), 90);
    const float depth = arcade_x - WARD_WEST;
    for (int i = 0; i <= bays; i++) {
        pen pier = pen_at(arcade, bay * (float)i, 0, 0), middle = pen_at(pier, bay / 2, 0, 0);
        masonry_column(pier, 0.2f, spring);
        if (i == bays) break;
        masonry_arch(pen_at(middle, 0, spring, 0), bay / 2 - 0.265f, bay / 2, eaves - spring,
                     0.44f);
        if (i > 0)
            shape_block(pen_at(pen_with(pier, MATERIAL_PLAIN, COLOR_BARK), 0, 3.5f, -depth / 2),
                        0.18f, 0.22f, depth);
        if (i % 3 == 1) prop_banner(pen_at(middle, 0, 3.3f, -depth), 0.9f);
        if (i % 3 == 2) {
            prop_table(pen_at(middle, 0, 0, 0.35f - depth), 1.9f, 0.46f, 0.5f);
            prop_lantern(pen_at(pier, 0, 3.5f, -depth / 2), 0.2f);
        }
    }
}
