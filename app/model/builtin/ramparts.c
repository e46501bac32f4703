/* The curtain walls with their towers and gate, and the two ways up: stairs and a ramp. */
#include "model/builtin/castle.h"

#include "model/builtin/masonry.h"
#include "model/builtin/plants.h"
#include "model/builtin/props.h"

static const float core_height = RAMPART_HEIGHT - STEP_RISE; /* A step of paving lies on it. */
static const float way_width = 2.4f;
static const float outer_east = WARD_EAST + CURTAIN_THICKNESS;
static const float outer_south = WARD_SOUTH + CURTAIN_THICKNESS;
static const float outer_north = WARD_NORTH - CURTAIN_THICKNESS;

/* A solid block with paving on top, from (x, z) to (x, z). */
static void platform(pen p, vec2s low, vec2s high) {
    shape_box(pen_stone(p), xyz(low.x, -0.3f, low.y), xyz(high.x, core_height, high.y));
    shape_box(pen_with(p, MATERIAL_PAVING, COLOR_LIMESTONE), xyz(low.x, core_height, low.y),
              xyz(high.x, RAMPART_HEIGHT, high.y));
}

/* They climb southward along the east wall. */
static void stairs(pen p) {
    const float tread = 0.34f, foot = -7.5f, west = WARD_EAST - way_width;
    for (int i = 0; i < RAMPART_STEPS - 1; i++) {
        float z = foot + tread * (float)i, top = STEP_RISE * (float)(i + 1);
        shape_prism(pen_stone(p), z, z + tread,
                    POINTS({{west, -0.1f}}, {{WARD_EAST, -0.1f}}, {{WARD_EAST, top - 0.07f}},
                           {{west, top - 0.07f}}));
        shape_box(pen_trim(p), xyz(west - 0.04f, top - 0.07f, z - 0.03f),
                  xyz(WARD_EAST, top, z + tread));
    }
    float head = foot + tread * (RAMPART_STEPS - 1);
    platform(p, xy(west, head), xy(WARD_EAST, head + way_width));
    prop_banner(pen_turn(pen_at(p, west, 3.8f, head + way_width / 2), -90), 1.1f);
}

/* It climbs eastward along the south wall, at 20 degrees. */
static void ramp(pen p) {
    const float foot = 3.6f, head = WARD_EAST - way_width, north = WARD_SOUTH - way_width;
    shape_prism(pen_stone(p), north, WARD_SOUTH,
                POINTS({{foot, -STEP_RISE}}, {{head, -STEP_RISE}}, {{head, core_height}}));
    shape_prism(
        pen_with(p, MATERIAL_PAVING, COLOR_LIMESTONE), north, WARD_SOUTH,
        POINTS({{foot, -STEP_RISE}}, {{head, core_height}}, {{head, RAMPART_HEIGHT}}, {{foot, 0}}));
    platform(p, xy(head, north), xy(WARD_EAST, WARD_SOUTH));
}

static void gate(pen p) {
    const float half = 3;
    pen paving = pen_with(p, MATERIAL_PAVING, COLOR_PAVING);
    masonry_wall(pen_at(p, -half, 0, WARD_SOUTH + CURTAIN_THICKNESS / 2),
                 xyz(2 * half, core_height, CURTAIN_THICKNESS),
                 &(opening){OPENING_ARCH, half, 3.2f, 0, 3.6f}, 1);
    shape_box(pen_color(paving, COLOR_LIMESTONE), xyz(-half, core_height, WARD_SOUTH),
              xyz(half, RAMPART_HEIGHT, outer_south));
    shape_box(paving, xyz(-half, -0.3f, WARD_SOUTH), xyz(half, 0, outer_south + 8));
    for (int side = -1; side <= 1; side += 2) {
        pen flank = pen_scale(p, (float)side, 1, 1);
        platform(flank, xy(half, WARD_SOUTH), xy(outer_east, outer_south));
        masonry_tower(pen_at(flank, 4.2f, 0, outer_south + 1.3f), 1.9f, 9);
        prop_lamp_post(pen_at(flank, 2.5f, 0, outer_south + 7.4f));
    }
}

void castle_ramparts(pen p) {
    platform(p, xy(WARD_EAST, outer_north), xy(outer_east, WARD_SOUTH));
    platform(p, xy(HALL_HALF_WIDTH, outer_north), xy(WARD_EAST, WARD_NORTH));
    gate(p);
    stairs(p);
    ramp(p);

    pen top = pen_at(p, 0, RAMPART_HEIGHT, 0);
    const float inset = 0.25f;
    masonry_battlements(pen_at(top, -outer_east, 0, outer_south - inset), 2 * outer_east);
    masonry_battlements(pen_turn(pen_at(top, outer_east - inset, 0, outer_south - 0.5f), 90),
                        outer_south - outer_north - 1);
    for (int side = -1; side <= 1; side += 2) {
        pen half = pen_scale(p, (float)side, 1, 1);
        masonry_battlements(pen_at(half, HALL_HALF_WIDTH, RAMPART_HEIGHT, outer_north + inset),
                            outer_east - HALL_HALF_WIDTH);
        masonry_tower(pen_at(half, outer_east + 1, 0, outer_south + 1), 2.7f, 11);
        masonry_tower(pen_at(half, outer_east + 1, 0, outer_north - 1), 2.7f, 12);
    }
    plant_ivy(pen_at(p, 10.5f, 0, WARD_NORTH), 2.6f, 3.8f, 1);
    plant_ivy(pen_turn(pen_at(p, WARD_EAST, 0, 11.5f), -90), 2.6f, 3.8f, 2);
    plant_ivy(pen_turn(pen_at(p, -5, 0, WARD_SOUTH), 180), 2.6f, 3.8f, 3);
}
