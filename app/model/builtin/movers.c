/* The castle's door and lift. Each goes to and fro by the clock, and waits at either end. */
#include "model/builtin/builtin.h"

#include "model/builtin/castle.h"
#include "model/builtin/palette.h"
#include "model/builtin/shapes.h"

static const float leaf_thickness = 0.08f, widest_swing = 95; /* Degrees. */
static const float lift_width = 2.4f, lift_z = 6.5f, lift_lowest = 0.05f;

/* It hangs from its origin, and when shut runs along +Z. */
static void door(pen p) {
    const int planks = 5;
    const float half = leaf_thickness / 2, plank = DOOR_WIDTH / (float)planks;
    for (int i = 0; i < planks; i++)
        shape_box(pen_color(p, color_mix(COLOR_OAK, COLOR_BARK, i % 2 ? 0.3f : 0)),
                  xyz(-half, 0.01f, plank * (float)i),
                  xyz(half, DOOR_HEIGHT, plank * (float)(i + 1)));
    for (int i = 0; i < 2; i++)
        shape_block(pen_at(pen_color(p, COLOR_IRON), 0, 0.35f + 1.25f * (float)i, 0.44f),
                    leaf_thickness + 0.02f, 0.1f, 0.9f);
    shape_ball(pen_at(pen_color(p, COLOR_GOLD), 0, 1.05f, DOOR_WIDTH - 0.15f), 8,
               xyz(0.08f, 0.05f, 0.05f));
}

/* A pillar that rises out of the ground, so that nobody can be under it. Its origin is on top. */
static void lift(pen p) {
    const int courses = 8, planks = 8;
    const float deck = 0.12f, course = RAMPART_HEIGHT / (float)courses, half = lift_width / 2;
    for (int i = 0; i < courses; i++)
        shape_block(pen_at(pen_color(p, color_mix(COLOR_PAVING, COLOR_BARK, i % 2 ? 0.35f : 0.2f)),
                           0, -deck - course * (float)(i + 1), 0),
                    lift_width, course, lift_width);
    for (int i = 0; i < planks; i++) {
        float plank = lift_width / (float)planks, z = plank * (float)i - half;
        uint32_t color = i == 0 || i == planks - 1 ? COLOR_GOLD : COLOR_OAK;
        shape_box(pen_color(p, color_mix(color, COLOR_BARK, i % 2 ? 0.25f : 0)),
                  xyz(-half, -deck, z), xyz(half, 0, z + plank));
    }
}

void builtin_mover_model(builtin_mover which, model *made) {
    workshop shop;
    pen p = workshop_open(&shop, made, which == BUILTIN_DOOR ? "Door" : "Lift");
    workshop_add_material(&shop, (model_material){.color = {{1, 1, 1, 1}}, .texture = MODEL_NONE},
                          1);
    (which == BUILTIN_DOOR ? door : lift)(p);
}

/* Waits at 0, eases to 1, waits there, and eases back. */
static float shuttle(double time, float wait, float travel) {
    float leg = wait + travel, phase = (float)fmod(time, 2.0 * leg);
    return glm_smoothstep(wait, leg, phase) - glm_smoothstep(leg + wait, 2 * leg, phase);
}

builtin_spot builtin_mover_at(builtin_mover which, double time) {
    if (which == BUILTIN_DOOR)
        return (builtin_spot){xyz(HALL_HALF_WIDTH + leaf_thickness, 0, PASSAGE_Z - DOOR_WIDTH / 2),
                              glm_rad(widest_swing) * (1 - shuttle(time, 2.5f, 2))};
    float height = glm_lerp(lift_lowest, RAMPART_HEIGHT, shuttle(time, 3, 4));
    return (builtin_spot){xyz(WARD_EAST - lift_width / 2, height, lift_z), 0};
}
