/* The tightest place for a camera: a low door, then a low corridor that turns a corner on its way
 * from the cloister to the hall. */
#include "model/builtin/castle.h"

#include "model/builtin/masonry.h"
#include "model/builtin/plants.h"
#include "model/builtin/props.h"

static const float ceiling = 2.35f;
static const float half_width = 1;
static const float wall = 0.5f;

/* The north-west curtain wall, which the passage tunnels through. */
static void tunnel(pen p) {
    const float west = WARD_WEST - CURTAIN_THICKNESS, east = -HALL_HALF_WIDTH;
    const float back = WARD_NORTH - CURTAIN_THICKNESS, front = WARD_NORTH - wall;
    masonry_wall(pen_at(p, west, 0, WARD_NORTH - wall / 2), xyz(east - west, RAMPART_HEIGHT, wall),
                 &(opening){OPENING_DOOR, PASSAGE_X - west, DOOR_WIDTH, 0, DOOR_HEIGHT}, 1);
    p = pen_stone(p);
    shape_box(p, xyz(west, -0.3f, back), xyz(PASSAGE_X - half_width, ceiling, front));
    shape_box(p, xyz(PASSAGE_X + half_width, -0.3f, back), xyz(east, ceiling, front));
    shape_box(p, xyz(west, ceiling, back), xyz(east, RAMPART_HEIGHT, front));
    shape_prism(
        p, front, WARD_NORTH,
        POINTS({{WARD_WEST, RAMPART_HEIGHT}}, {{-14.6f, RAMPART_HEIGHT}}, {{WARD_WEST, 5.7f}}));
    plant_ivy(pen_at(p, -11.5f, 0, WARD_NORTH), 2.6f, 3.8f, 4);
}

/* Runs from the pen along +Z. The wall on the inside of the corner, toward +X, starts later. */
static void leg(pen p, float start, float length) {
    const float outer = half_width + wall;
    shape_box(pen_stone(p), xyz(-outer, 0, -start), xyz(-half_width, ceiling, length));
    shape_box(pen_stone(p), xyz(half_width, 0, half_width + outer - start),
              xyz(outer, ceiling, length));
    for (int i = 1; 2 * (float)i < length; i++) {
        pen beam = pen_at(pen_with(p, MATERIAL_PLAIN, COLOR_BARK), 0, ceiling, 2 * (float)i);
        shape_block(pen_at(beam, 0, -0.14f, 0), 2 * half_width, 0.14f, 0.2f);
        if (i % 2) prop_lantern(pen_scale(pen_at(beam, -0.82f, -0.14f, 0), 0.6f, 0.6f, 0.6f), 0.1f);
    }
}

void castle_passage(pen p) {
    const float outer = half_width + wall, eave = outer + 0.25f;
    const float south = WARD_NORTH - CURTAIN_THICKNESS - PASSAGE_Z;
    const float east = -HALL_HALF_WIDTH - PASSAGE_X;
    tunnel(p);

    pen corner = pen_at(p, PASSAGE_X, 0, PASSAGE_Z);
    pen eastward = pen_scale(pen_turn(corner, 90), -1, 1, 1);
    leg(corner, outer, south);
    leg(eastward, half_width, east);

    pen floor = pen_with(corner, MATERIAL_PAVING, COLOR_PAVING);
    shape_box(floor, xyz(-eave, -0.3f, -eave), xyz(eave, 0, WARD_NORTH - PASSAGE_Z));
    shape_box(floor, xyz(eave, -0.3f, -eave), xyz(east, 0, eave));
    pen boards = pen_at(pen_with(corner, MATERIAL_PLANKS, COLOR_OAK), 0, ceiling, 0);
    shape_box(boards, xyz(-eave, 0, -eave), xyz(eave, 0.25f, south));
    shape_box(boards, xyz(eave, 0, -eave), xyz(east, 0.25f, eave));
    prop_barrel(pen_at(corner, 2.4f, 0, 2.4f));
}
