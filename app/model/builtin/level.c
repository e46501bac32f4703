#include "model/builtin/builtin.h"

#include "model/builtin/castle.h"
#include "model/builtin/palette.h"
#include "support/memory.h"

const builtin_spot builtin_start = {{{1.9f, 0, 11.4f}}, 0};

const vec3s builtin_tour[] = {
    /* Past the fountain and into the cloister. */
    {{1.9f, 0, 11.4f}},
    {{0.4f, 0, 5.4f}},
    {{-3.4f, 0, 2}},
    {{-12, 0, 0.6f}},
    {{PASSAGE_X, 0, 0.6f}},
    /* Along the low passage and through the hall. */
    {{PASSAGE_X, 0, PASSAGE_Z}},
    {{0, 0, PASSAGE_Z}},
    {{0, 0, -8.3f}},
    /* Up the stairs, round the rampart and down the ramp. */
    {{16.8f, 0, -8.3f}},
    {{16.8f, RAMPART_HEIGHT, 1.5f}},
    {{19.2f, RAMPART_HEIGHT, 1.5f}},
    {{19.2f, RAMPART_HEIGHT, 14.8f}},
    {{15.6f, RAMPART_HEIGHT, 14.8f}},
    {{2.4f, 0, 14.8f}},
};
const size_t builtin_tour_count = COUNT_OF(builtin_tour);

static void build(model *level, bool drawn) {
    workshop shop;
    pen p = workshop_open(&shop, level, "Castle");
    palette_add(&shop, drawn);
    castle_courtyard(p);
    castle_ramparts(p);
    castle_cloister(p);
    castle_passage(p);
    castle_hall(p);
    castle_valley(p);
    if (drawn) castle_bake_light(&shop);
}

void builtin_level_bare(model *level) {
    build(level, false);
}

void builtin_level(model *level) {
    build(level, true);
}
