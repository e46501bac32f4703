/* One storey from above, with +X to the right and +Z downward. */
#pragma once
#include "game/audit/audit.h"
#include "game/audit/report/storeys.h"

enum {
    MAP_UNVISITED = 0xd3d3d0,
    MAP_SHADES = 4
};

/* From the whole distance down to MAP_TIGHT of it, in even steps. */
extern const unsigned map_shades[MAP_SHADES];
#define MAP_TIGHT 0.25

typedef struct map_picture {
    double left, top, width, height; /* What it shows, in metres. */
    char *uri;                       /* Of a PNG. Free it. */
} map_picture;

/* The storeys below it show faintly. */
map_picture map_draw(const audit *result, const storey_list *all, const storey *shown);
