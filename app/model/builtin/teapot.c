/* The things on show in the transforms scene. */
#include "model/builtin/classics.h"
#include "model/builtin/palette.h"
#include "model/builtin/scatter.h"
#include "model/builtin/shapes.h"

static pen plain_pen(workshop *shop, model *made, const char *name) {
    pen p = workshop_open(shop, made, name);
    workshop_add_material(shop, (model_material){.color = {{1, 1, 1, 1}}, .texture = MODEL_NONE},
                          1);
    return p;
}

/* A pipe along a cubic Bezier curve in X and Y, whose radius runs from radii.x to radii.y. */
static void pipe_along(pen p, const vec2s curve[4], vec2s radii) {
    const int rings = 14, sides = 12;
    uint32_t first = pen_next_vertex(&p);
    for (int ring = 0; ring <= rings; ring++) {
        float t = (float)ring / (float)rings, radius = glm_lerp(radii.x, radii.y, sqrtf(t));
        vec2s middle = glms_vec2_lerp(curve[1], curve[2], t);
        vec2s from = glms_vec2_lerp(glms_vec2_lerp(curve[0], curve[1], t), middle, t);
        vec2s to = glms_vec2_lerp(middle, glms_vec2_lerp(curve[2], curve[3], t), t);
        vec2s at = glms_vec2_lerp(from, to, t), way = glms_vec2_normalize(glms_vec2_sub(to, from));
        for (int side = 0; side <= sides; side++) {
            float angle = 2 * GLM_PIf * (float)side / (float)sides;
            vec3s out = xyz(way.y * sinf(angle), -way.x * sinf(angle), cosf(angle));
            pen_vertex(&p, glms_vec3_add(xyz(at.x, at.y, 0), glms_vec3_scale(out, radius)), out,
                       xy(0, 0));
        }
    }
    pen_grid(&p, first, sides, rings);
}

void builtin_teapot(model *made, uint32_t color) {
    static const vec2s spout[] = {
        {{0.75f, -0.3f}}, {{1.5f, -0.3f}}, {{1.15f, 0.4f}}, {{1.62f, 0.58f}}};
    static const vec2s handle[] = {
        {{-0.75f, 0.38f}}, {{-1.85f, 0.7f}}, {{-1.6f, -0.3f}}, {{-0.9f, -0.42f}}};
    workshop shop;
    pen p = pen_color(plain_pen(&shop, made, "Teapot"), color);
    shape_lathe(p, 28,
                POINTS({{0, -0.75f}}, {{0.7f, -0.75f}}, {{0.9f, -0.6f}}, {{1.02f, -0.38f}},
                       {{1.04f, -0.15f}}, {{0.98f, 0.12f}}, {{0.87f, 0.38f}}, {{0.74f, 0.58f}},
                       {{0, 0.58f}}));
    pipe_along(p, spout, xy(0.34f, 0.1f));
    pipe_along(p, handle, xy(0.1f, 0.08f));
    shape_lathe(pen_color(p, COLOR_WHITE), 28,
                POINTS({{0, 0.56f}}, {{0.78f, 0.56f}}, {{0.78f, 0.63f}}, {{0.62f, 0.65f}},
                       {{0.4f, 0.76f}}, {{0, 0.82f}}));
    shape_ball(pen_at(pen_color(p, COLOR_GOLD), 0, 0.92f, 0), 12, xyz(0.17f, 0.14f, 0.17f));
}

/* Fields and towers, for fog to thicken over and the far plane to cut. */
static void plain_below(pen p) {
    const int reach = 14;
    const float field = 40;
    for (int x = -reach; x <= reach; x++) {
        for (int z = -reach; z <= 1; z++) {
            pen here = pen_at(p, field * (float)x, 0, field * (float)z);
            uint32_t green = color_mix(COLOR_PINE, COLOR_GRASS, (x + z) % 2 ? 0.25f : 0.6f);
            shape_card(pen_tip(pen_color(here, green), -90), field, field, xyz(0, 0, 1));
            if (x % 2 || z % 2) continue;
            float height = scatter_between(x, z, 8, 16);
            shape_cylinder(pen_color(here, COLOR_LIMESTONE), 8, 3, height);
            shape_lathe(pen_at(pen_color(here, COLOR_TERRACOTTA), 0, height, 0), 8,
                        POINTS({{0, 0}}, {{4, 0}}, {{0, 6}}));
        }
    }
}

void builtin_high_table(model *made) {
    const float drop = 56;
    workshop shop;
    pen top = pen_at(plain_pen(&shop, made, "Table"), 0, -2, 0);
    shape_cylinder(pen_at(pen_color(top, 0xb9b4a8), 0, -0.2f, 0), 64, 4.7f, 0.2f);
    shape_cylinder(pen_at(pen_color(top, COLOR_IRON), 0, -0.5f, 0), 64, 4.95f, 0.45f);
    shape_cylinder(pen_at(pen_color(top, COLOR_IRON), 0, -drop, 0), 16, 1, drop - 0.4f);
    plain_below(pen_at(top, 0, -drop, 0));
}
