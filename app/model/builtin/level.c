#include "model/builtin/builtin.h"

#include "model/builtin/shapes.h"
#include "support/memory.h"

const builtin_spot builtin_start = {{{3, 0, 9}}, 0};
const vec3s builtin_tour[] = {{{3, 0, 9}}, {{4, 0, -6}}, {{-4, 0, -6}}, {{-4, 0, 9}}};
const size_t builtin_tour_count = COUNT_OF(builtin_tour);

void builtin_level_bare(model *level) {
    workshop shop;
    pen p = workshop_open(&shop, level, "Castle");
    workshop_add_material(&shop, (model_material){.color = {{1, 1, 1, 1}}, .texture = MODEL_NONE},
                          1);
    shape_box(pen_color(p, 0x7fae4e), xyz(-20, -1, -20), xyz(20, 0, 20));
    for (int i = 0; i < 12; i++)
        shape_block(pen_at(pen_turn(pen_color(p, 0xe6cfa5), 30 * (float)i), 0, 0, 14), 4, 4, 1);
}

void builtin_level(model *level) {
    builtin_level_bare(level);
}
