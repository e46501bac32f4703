/* What the castle is made of. Most textures are nearly white, and the pen's colour tints them. */
#pragma once
#include "model/builtin/pen.h"

enum castle_material {
    MATERIAL_PLAIN,
    MATERIAL_ASHLAR,
    MATERIAL_PAVING,
    MATERIAL_SHINGLES,
    MATERIAL_PLANKS,
    MATERIAL_TURF,
    MATERIAL_WATER,
    MATERIAL_FLAME,
    /* Cutout: these block nothing. */
    MATERIAL_LEAVES,
    MATERIAL_BLADES,
    MATERIAL_BANNER,
    MATERIAL_SOFT,
    /* Translucent. */
    MATERIAL_GLASS,
    MATERIAL_SPRAY,
    MATERIAL_COUNT
};

enum castle_color {
    COLOR_WHITE = 0xffffff,
    COLOR_SANDSTONE = 0xf0d6ac,
    COLOR_LIMESTONE = 0xf8e8c8,
    COLOR_PAVING = 0xdcc5a4,
    COLOR_SLATE = 0x3f8c9c,
    COLOR_TERRACOTTA = 0xd2714a,
    COLOR_OAK = 0x9a6a42,
    COLOR_BARK = 0x6b4a38,
    COLOR_IRON = 0x37404c,
    COLOR_GOLD = 0xf2bd4b,
    COLOR_CRIMSON = 0xc23a42,
    COLOR_GRASS = 0x86b552,
    COLOR_LEAF = 0x6aa846,
    COLOR_PINE = 0x35725a,
    COLOR_BLOSSOM = 0xffb9c4,
    COLOR_AMBER = 0xf5b043,
    COLOR_WATER = 0x5cc4d6,
    COLOR_FLAME = 0xffd98a
};

/* Adds the materials above, in order, with or without their textures. */
void palette_add(workshop *shop, bool textured);
