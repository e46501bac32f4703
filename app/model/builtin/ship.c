/* The watch scene's ship, and what floats round it. */
#include "model/builtin/classics.h"
#include "model/builtin/palette.h"
#include "model/builtin/scatter.h"
#include "model/builtin/shapes.h"
#include "support/memory.h"

#include <string.h>

enum {
    PAINT,
    GLOW,
    PLATING
};

static const model_material paint = {.color = {{1, 1, 1, 1}}, .texture = MODEL_NONE};

static model_material glowing(vec3s light) {
    return (model_material){.color = {{0, 0, 0, 1}}, .emissive = light, .texture = MODEL_NONE};
}

/* Staggered plates, each of its own shade, with dark seams and a rivet in each corner. */
static model_texture plating(void) {
    enum {
        SIZE = 128,
        WIDE = 64,
        TALL = 32
    };
    size_t bytes = (size_t)4 * SIZE * SIZE;
    uint8_t *data = allocate(bytes, 1), *pixel = data;
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++, pixel += 4) {
            int row = y / TALL, along = (x + row * WIDE / 2) % SIZE;
            int across = along % WIDE, down = y % TALL;
            bool seam = across < 2 || down < 2;
            bool rivet = (across / 2 == 3 || across / 2 == 29) && (down / 2 == 3 || down / 2 == 13);
            memset(pixel, seam || rivet ? 120 : (int)scatter_between(along / WIDE, row, 205, 255),
                   3);
            pixel[3] = 255;
        }
    }
    return (model_texture){format_text("plating"), SIZE, SIZE, MODEL_RGBA8, data, bytes};
}

/* The side of +X. The pen's +Y is the ship's nose, and its +Z the ship's top. */
static void wing(pen p) {
    shape_prism(p, -0.1f, -0.02f,
                POINTS({{0.2f, -0.9f}}, {{1.55f, -1.2f}}, {{1.55f, -0.65f}}, {{0.2f, 0.6f}}));
    pen tip = pen_turn(pen_at(pen_color(p, COLOR_CRIMSON), 1.55f, 0, -0.06f), -70);
    shape_prism(tip, -0.03f, 0.03f,
                POINTS({{-0.15f, -1.2f}}, {{0.55f, -1.45f}}, {{0.55f, -1.15f}}, {{-0.05f, -0.4f}}));
    pen engine = pen_at(p, 0.62f, -1.35f, 0.05f);
    shape_lathe(pen_color(engine, COLOR_CRIMSON), 14,
                POINTS({{0, 0}}, {{0.2f, 0}}, {{0.26f, 0.25f}}, {{0.24f, 0.9f}}, {{0.15f, 1.2f}},
                       {{0, 1.3f}}));
    shape_lathe(pen_with(engine, GLOW, COLOR_WHITE), 10,
                POINTS({{0, -0.55f}}, {{0.12f, -0.2f}}, {{0.16f, 0}}, {{0, 0}}));
}

void builtin_ship(model *made) {
    workshop shop;
    pen p = pen_tip(workshop_open(&shop, made, "Ship"), -90);
    made->textures = allocate(1, sizeof *made->textures);
    made->textures[made->texture_count++] = plating();
    workshop_add_material(&shop, paint, 1);
    workshop_add_material(&shop, glowing(xyz(0.25f, 0.75f, 1)), 1);
    workshop_add_material(&shop, (model_material){.color = paint.color, .texture = 0}, 1.1f);

    pen hull = pen_with(p, PLATING, COLOR_WHITE);
    shape_lathe(pen_scale(hull, 1, 1, 0.8f), 16,
                POINTS({{0, -1.25f}}, {{0.3f, -1.25f}}, {{0.44f, -0.7f}}, {{0.44f, 0.1f}},
                       {{0.32f, 0.9f}}, {{0.14f, 1.5f}}, {{0, 1.75f}}));
    shape_ball(pen_at(pen_with(p, PAINT, 0x1d5f9c), 0, 0.35f, 0.26f), 14, xyz(0.25f, 0.6f, 0.24f));
    shape_prism(pen_turn(pen_color(hull, COLOR_CRIMSON), -90), -0.03f, 0.03f,
                POINTS({{0.2f, -1.15f}}, {{0.95f, -1.45f}}, {{0.95f, -1.1f}}, {{0.3f, -0.3f}}));
    wing(hull);
    wing(pen_scale(hull, -1, 1, 1));
}

void builtin_color_cube(model *made) {
    workshop shop;
    pen p = workshop_open(&shop, made, "Cube");
    workshop_add_material(&shop, paint, 1);
    shape_box(p, xyz(-0.5f, -0.5f, -0.5f), xyz(0.5f, 0.5f, 0.5f));
    const model_mesh *mesh = &made->meshes[0];
    for (model_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++)
        for (int i = 0; i < 3; i++) v->color[i] = v->position.raw[i] > 0 ? 255 : 0;
}

static void planet(pen p) {
    const model_mesh *mesh = &p.shop->model->meshes[PAINT];
    shape_ball(p, 64, xyz(1, 1, 1));
    vec3s pole = glms_vec3_normalize(glms_vec3(p.frame.col[1]));
    for (model_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++) {
        int band = (int)lroundf(100 * glms_vec3_dot(v->normal, pole));
        uint32_t color = color_mix(0xc0703f, 0xf0d6ac, scatter(band, 1));
        for (int i = 0; i < 3; i++) v->color[i] = (uint8_t)(color >> (16 - 8 * i));
    }
    for (int ring = 0; ring < 3; ring++) {
        float inner = 1.35f + 0.24f * (float)ring, outer = inner + 0.2f;
        shape_lathe(pen_color(p, ring % 2 ? 0xb99a78 : 0xe6d2b0), 64,
                    POINTS({{inner, 0}}, {{outer, 0}}, {{outer, 0.004f}}, {{inner, 0.004f}}));
    }
}

void builtin_space(model *made) {
    const int stars = 2500;
    workshop shop;
    pen p = workshop_open(&shop, made, "Space");
    workshop_add_material(&shop, paint, 1);
    workshop_add_material(&shop, glowing(xyz(0.7f, 0.75f, 0.9f)), 1);
    planet(pen_scale(pen_tip(pen_roll(pen_at(p, -210, -60, -380), -20), 12), 55, 55, 55));
    for (int i = 0; i < stars; i++) {
        float height = glm_deg(asinf(scatter_between(i, 1, -1, 1)));
        float size = 0.6f + 1.3f * powf(scatter(i, 3), 4);
        pen star = pen_at(pen_tip(pen_turn(p, 360 * scatter(i, 2)), height), 0, 0, -600);
        shape_card(pen_with(star, GLOW, COLOR_WHITE), size, size, xyz(0, 0, 1));
    }
}
