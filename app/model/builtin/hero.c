#include "model/builtin/builtin.h"

#include "model/builtin/shapes.h"

void builtin_hero(model *hero) {
    workshop shop;
    pen p = workshop_open(&shop, hero, "Fox");
    workshop_add_material(&shop, (model_material){.color = {{1, 1, 1, 1}}, .texture = MODEL_NONE},
                          1);
    shape_ball(pen_at(pen_color(p, 0xe8772e), 0, 0.9f, 0), 16, xyz(0.3f, 0.9f, 0.25f));
}
