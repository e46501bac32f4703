/* The paved ward: a fountain between four lawns. */
#include "model/builtin/castle.h"

#include "model/builtin/masonry.h"
#include "model/builtin/plants.h"
#include "model/builtin/props.h"
#include "model/builtin/scatter.h"

/* One of the four lawns, with the pen at the fountain and the lawn toward +X and +Z. */
static void lawn(pen p, uint32_t leaves, int seed) {
    const vec2s low = xy(4.6f, 3.2f), high = xy(11.6f, 8.6f);
    const float kerb = 0.2f, height = 0.08f;
    shape_box(pen_trim(p), xyz(low.x - kerb, -0.1f, low.y - kerb),
              xyz(high.x + kerb, height - 0.03f, high.y + kerb));
    shape_box(pen_with(p, MATERIAL_TURF, COLOR_GRASS), xyz(low.x, 0, low.y),
              xyz(high.x, height, high.y));
    for (int i = 0; i < 44; i++)
        plant_tuft(pen_at(p, scatter_between(seed, i, low.x + 0.2f, high.x - 0.2f), height,
                          scatter_between(i + 50, seed, low.y + 0.2f, high.y - 0.2f)),
                   seed + i);
    plant_tree(pen_at(pen_color(p, leaves), 9.4f, height, 5.6f), seed);
    plant_bush(pen_at(pen_color(p, COLOR_LEAF), 5.5f, 0.5f, 7.7f), 0.65f, seed);
    prop_lamp_post(pen_at(p, 4.9f, height, 3.5f));
    prop_table(pen_at(p, 7.6f, 0, 2.5f), 1.9f, 0.46f, 0.5f);
}

static void stores(pen p) {
    prop_crate(p, 1);
    prop_crate(pen_turn(pen_at(p, 1.25f, 0, 0.1f), 14), 0.8f);
    prop_crate(pen_turn(pen_at(p, 0.05f, 1, 0), 25), 0.65f);
    prop_barrel(pen_at(p, -1.15f, 0, 0));
    prop_barrel(pen_at(p, -1.9f, 0, 0.45f));
}

void castle_courtyard(pen p) {
    pen paving = pen_with(p, MATERIAL_PAVING, COLOR_PAVING);
    shape_box(paving, xyz(WARD_WEST, -0.3f, WARD_NORTH), xyz(WARD_EAST, 0, WARD_SOUTH));

    pen middle = pen_at(p, 0, 0, 1);
    prop_fountain(middle);
    lawn(pen_scale(middle, -1, 1, -1), COLOR_BLOSSOM, 1);
    lawn(pen_scale(middle, 1, 1, -1), COLOR_AMBER, 8);
    lawn(pen_scale(middle, -1, 1, 1), COLOR_LEAF, 15);
    lawn(middle, COLOR_BLOSSOM, 22);

    stores(pen_at(p, 13.5f, 0, WARD_NORTH + 0.8f));
    stores(pen_turn(pen_at(p, -8, 0, WARD_SOUTH - 0.8f), 180));

    /* Bunting runs from pole to pole, and on to a turret of the hall. */
    prop_flagpole(pen_at(p, 13.4f, 0, -2), 7);
    prop_flagpole(pen_at(p, 13.4f, 0, 4), 7);
    prop_bunting(pen_turn(pen_at(p, 13.4f, 5.8f, 4), 90), 6);
    prop_bunting(pen_turn(pen_at(p, 13.4f, 5.8f, -2), 121), 9.3f);
}
