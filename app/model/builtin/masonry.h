/* The pieces that buildings are made of. Each stands on the pen's origin; the long ones run along
 * its X axis, and are centred in Z. */
#pragma once
#include "model/builtin/palette.h"
#include "model/builtin/shapes.h"

typedef enum opening_kind {
    OPENING_DOOR,   /* Under a lintel. */
    OPENING_ARCH,   /* Round-headed. */
    OPENING_WINDOW, /* Round-headed and glazed. */
} opening_kind;

/* The clear space inside an opening's frame. */
typedef struct opening {
    opening_kind kind;
    float middle, width, sill, top;
} opening;

static inline pen pen_stone(pen p) {
    return pen_with(p, MATERIAL_ASHLAR, COLOR_SANDSTONE);
}

static inline pen pen_trim(pen p) {
    return pen_with(p, MATERIAL_PLAIN, COLOR_LIMESTONE);
}

/* `size` is length, height and thickness. The openings are in order along the wall. */
void masonry_wall(pen p, vec3s size, const opening *openings, size_t count);

/* A whole arch that springs from the origin, with the wall round it out to the given size. */
void masonry_arch(pen p, float radius, float half_width, float height, float thickness);

void masonry_column(pen p, float radius, float height);
void masonry_battlements(pen p, float length);

/* Round and solid, under a spire with a pennant. */
void masonry_tower(pen p, float radius, float height);

/* Tiles of the pen's colour, from z = 0 to `length`. The eave lies lower and further along X. */
void masonry_roof(pen p, vec2s eave, vec2s top, float length);
