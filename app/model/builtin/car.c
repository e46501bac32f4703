#include "model/builtin/circuit.h"
#include "model/builtin/shapes.h"

enum {
    PAINT,
    LAMP
};

enum {
    RED = 0xe0402f,
    WHITE = 0xf6f2ea,
    BLACK = 0x23262d,
    GLASS = 0x27394f,
    STEEL = 0xb9c0c9
};

/* A cut across a shell: a rectangle with round corners. */
typedef struct section {
    float z, half_width, bottom, top;
} section;

static vec3s on_section(section cut, float angle) {
    const float squareness = 0.4f, tuck = 0.07f;
    float across = copysignf(powf(fabsf(cosf(angle)), squareness), cosf(angle));
    float up = copysignf(powf(fabsf(sinf(angle)), squareness), sinf(angle));
    return xyz(cut.half_width * across * (1 - tuck * up),
               glm_lerp(cut.bottom, cut.top, (up + 1) / 2), cut.z);
}

/* The sections run toward +Z, and the first and last have no width. */
static void shell(pen p, const section *cuts, int count) {
    enum {
        SIDES = 28
    };
    const float step = 2 * GLM_PIf / SIDES;
    uint32_t first = pen_next_vertex(&p);
    for (int i = 0; i < count; i++) {
        for (int k = 0; k <= SIDES; k++) {
            float angle = step * ((float)k + 0.5f);
            vec3s normal = xyz(0, 0, i ? 1 : -1);
            if (i > 0 && i + 1 < count)
                normal = glms_vec3_crossn(
                    glms_vec3_sub(on_section(cuts[i], angle + step),
                                  on_section(cuts[i], angle - step)),
                    glms_vec3_sub(on_section(cuts[i + 1], angle), on_section(cuts[i - 1], angle)));
            pen_vertex(&p, on_section(cuts[i], angle), normal, xy(0, 0));
        }
    }
    pen_grid(&p, first, SIDES, count - 1);
}

#define SECTIONS(...)                                                                              \
    (const section[]){__VA_ARGS__}, (int)(sizeof((const section[]){__VA_ARGS__}) / sizeof(section))

static void body(pen p) {
    shell(pen_color(p, RED), SECTIONS({-2.05f, 0, 0.48f, 0.48f}, {-2.04f, 0.62f, 0.33f, 0.62f},
                                      {-1.9f, 0.8f, 0.26f, 0.73f}, {-1.3f, 0.91f, 0.24f, 0.88f},
                                      {-0.6f, 0.88f, 0.24f, 0.92f}, {0.4f, 0.88f, 0.24f, 0.93f},
                                      {1.3f, 0.95f, 0.25f, 0.97f}, {1.85f, 0.89f, 0.3f, 0.94f},
                                      {1.97f, 0.82f, 0.36f, 0.89f}, {1.98f, 0.74f, 0.42f, 0.84f},
                                      {1.98f, 0, 0.62f, 0.62f}));
    shell(pen_color(p, GLASS), SECTIONS({-0.9f, 0, 0.85f, 0.85f}, {-0.82f, 0.66f, 0.7f, 0.93f},
                                        {-0.2f, 0.7f, 0.7f, 1.33f}, {0.75f, 0.7f, 0.7f, 1.33f},
                                        {1.5f, 0.66f, 0.7f, 0.98f}, {1.55f, 0, 0.9f, 0.9f}));
    shell(pen_color(p, WHITE), SECTIONS({-0.27f, 0, 1.31f, 1.31f}, {-0.24f, 0.54f, 1.26f, 1.33f},
                                        {0, 0.62f, 1.22f, 1.38f}, {0.6f, 0.62f, 1.22f, 1.38f},
                                        {0.82f, 0.55f, 1.25f, 1.33f}, {0.85f, 0, 1.3f, 1.3f}));
}

/* What is on the right, which is mirrored for the left. */
static void trim(pen p) {
    pen black = pen_color(p, BLACK);
    shape_box(pen_color(p, WHITE), xyz(0, 1.17f, 1.66f), xyz(0.86f, 1.21f, 2.02f));
    shape_box(pen_color(p, RED), xyz(0.86f, 1.1f, 1.62f), xyz(0.89f, 1.27f, 2.06f));
    shape_box(black, xyz(0.48f, 0.9f, 1.72f), xyz(0.53f, 1.17f, 1.88f));
    shape_box(black, xyz(0, 0.27f, 1.7f), xyz(0.78f, 0.45f, 2.03f));
    shape_box(black, xyz(0, 0.22f, -2.1f), xyz(0.74f, 0.3f, -1.7f));
    shape_box(black, xyz(0, 0.38f, -2.07f), xyz(0.36f, 0.54f, -1.9f));
    shape_box(black, xyz(0, 0.66f, 1.9f), xyz(0.72f, 0.83f, 1.99f));
    shape_box(black, xyz(0.7f, 0.2f, -0.82f), xyz(0.92f, 0.31f, 0.82f));
    shape_box(pen_color(p, WHITE), xyz(0, 0.49f, 1.9f), xyz(0.22f, 0.61f, 2));
    shape_ball(pen_color(pen_at(p, 0.86f, 0.99f, -0.5f), WHITE), 8, xyz(0.12f, 0.06f, 0.06f));
    shape_ball(pen_color(pen_at(p, 0.54f, 0.6f, -1.93f), 0xfff6d0), 10, xyz(0.17f, 0.09f, 0.12f));
    shape_cylinder(pen_color(pen_tip(pen_at(p, 0.5f, 0.35f, 1.9f), 90), STEEL), 10, 0.055f, 0.2f);
    for (int i = 0; i < 2; i++)
        shape_cylinder(
            pen_with(pen_tip(pen_at(p, 0.42f + 0.19f * (float)i, 0.745f, 1.9f), 90), LAMP, RED), 12,
            0.068f, 0.11f);
}

void builtin_car(model *made) {
    workshop shop;
    pen p = workshop_open_painted(&shop, made, "Car");
    workshop_add_material(&shop,
                          (model_material){.color = {{1, 1, 1, 1}},
                                           .emissive = {{0.9f, 0.08f, 0.02f}},
                                           .texture = MODEL_NONE},
                          1);
    body(p);
    trim(p);
    trim(pen_scale(p, -1, 1, 1));
}

void builtin_wheel(model *made) {
    const float r = CAR_WHEEL_RADIUS;
    workshop shop;
    pen p = workshop_open_painted(&shop, made, "Wheel");
    shape_lathe(pen_color(pen_roll(p, 90), BLACK), 20,
                POINTS({{0, -0.14f}}, {{r - 0.06f, -0.16f}}, {{r, -0.11f}}, {{r, 0.11f}},
                       {{r - 0.06f, 0.16f}}, {{0, 0.14f}}));
    for (int i = 0; i < 5; i++)
        shape_block(pen_color(pen_tip(p, 72 * (float)i), STEEL), 0.33f, 0.68f * r, 0.08f);
}
