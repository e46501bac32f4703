#include "model/builtin/masonry.h"

#include "model/builtin/props.h"

/* Frames stand this far proud of a wall, so that no two faces share a plane. */
static const float proud = 0.05f;
static const float frame_width = 0.26f;

enum {
    ARCH_STONES = 9,
    HAUNCH_STEPS = 5,
    TOWER_SIDES = 16
};

static vec2s on_circle(float radius, float angle) {
    return xy(radius * cosf(angle), radius * sinf(angle));
}

static void wedge_stones(pen p, float radius, float thickness) {
    for (int i = 0; i < ARCH_STONES; i++) {
        float from = GLM_PIf * (float)i / ARCH_STONES, to = from + GLM_PIf / ARCH_STONES;
        float outer = radius + frame_width * (i == ARCH_STONES / 2 ? 1.4f : 1);
        uint32_t color = color_mix(COLOR_LIMESTONE, COLOR_TERRACOTTA, i % 2 ? 0.75f : 0);
        shape_prism(pen_with(p, MATERIAL_PLAIN, color), -thickness / 2, thickness / 2,
                    POINTS(on_circle(radius, from), on_circle(outer, from), on_circle(outer, to),
                           on_circle(radius, to)));
    }
}

void masonry_arch(pen p, float radius, float half_width, float height, float thickness) {
    vec2s haunch[HAUNCH_STEPS + 4] = {xy(half_width, height), xy(0, height)};
    int count = 2;
    for (int i = HAUNCH_STEPS; i >= 0; i--)
        haunch[count++] = on_circle(radius + proud, GLM_PI_2f * (float)i / HAUNCH_STEPS);
    if (half_width > radius + 2 * proud) haunch[count++] = xy(half_width, 0);
    shape_prism(pen_stone(p), -thickness / 2, thickness / 2, haunch, count);
    shape_prism(pen_turn(pen_stone(p), 180), -thickness / 2, thickness / 2, haunch, count);
    wedge_stones(p, radius, thickness + 2 * proud);
}

static void glaze(pen p, float radius, float sill, float spring) {
    vec2s pane[ARCH_STONES + 3] = {xy(-radius, sill), xy(radius, sill)};
    for (int i = 0; i <= ARCH_STONES; i++)
        pane[i + 2] =
            glms_vec2_add(xy(0, spring), on_circle(radius, GLM_PIf * (float)i / ARCH_STONES));
    shape_prism(pen_with(p, MATERIAL_GLASS, COLOR_WHITE), -0.02f, 0.02f, pane, ARCH_STONES + 3);
}

/* The strip of wall that holds an opening, with the pen at its middle. */
static void pierced_wall(pen p, const opening *hole, float height, float thickness) {
    float half = hole->width / 2, strip = hole->width + 2 * proud, deep = thickness + 2 * proud;
    float head = hole->kind == OPENING_DOOR ? hole->top : hole->top - half;
    for (int side = -1; side <= 1; side += 2)
        shape_block(pen_at(pen_trim(p), (float)side * (half + frame_width / 2), hole->sill, 0),
                    frame_width, head - hole->sill, deep);

    float filled = hole->top + frame_width / 2;
    shape_block(pen_at(pen_stone(p), 0, filled, 0), strip, height - filled, thickness);
    if (hole->kind == OPENING_DOOR)
        shape_block(pen_at(pen_trim(p), 0, head, 0), hole->width + 0.7f, frame_width, deep + proud);
    else
        masonry_arch(pen_at(p, 0, head, 0), half, strip / 2, filled - head, thickness);

    if (hole->kind != OPENING_WINDOW) return;
    shape_block(pen_stone(p), strip, hole->sill - proud, thickness);
    shape_block(pen_at(pen_trim(p), 0, hole->sill - 0.16f, 0), hole->width + 0.7f, 0.16f,
                deep + 0.14f);
    glaze(p, half + proud / 2, hole->sill - proud, head);
}

void masonry_wall(pen p, vec3s size, const opening *openings, size_t count) {
    float from = 0;
    for (size_t i = 0; i <= count; i++) {
        float to = i < count ? openings[i].middle - openings[i].width / 2 - proud : size.x;
        shape_box(pen_stone(p), xyz(from, 0, -size.z / 2), xyz(to, size.y, size.z / 2));
        if (i == count) break;
        pierced_wall(pen_at(p, openings[i].middle, 0, 0), &openings[i], size.y, size.z);
        from = to + openings[i].width + 2 * proud;
    }
}

void masonry_column(pen p, float radius, float height) {
    const float slab = 0.2f;
    float r = radius, top = height - slab;
    p = pen_trim(p);
    shape_block(p, 3 * r, slab, 3 * r);
    shape_lathe(p, 10,
                POINTS({{0, slab}}, {{1.35f * r, slab}}, {{r, slab + 0.6f * r}},
                       {{0.85f * r, top - 1.1f * r}}, {{1.45f * r, top}}, {{0, top}}));
    shape_block(pen_at(p, 0, top, 0), 3.2f * r, slab, 3.2f * r);
}

void masonry_battlements(pen p, float length) {
    const float breast = 0.72f, merlon = 0.62f, thickness = 0.5f;
    int count = (int)(length / 1.9f);
    shape_block(pen_at(pen_stone(p), length / 2, 0, 0), length, breast, thickness);
    for (int i = 0; i < count; i++) {
        pen at = pen_at(p, length * ((float)i + 0.5f) / (float)count, breast, 0);
        shape_block(pen_stone(at), 1.05f, merlon, thickness);
        shape_block(pen_at(pen_trim(at), 0, merlon, 0), 1.17f, 0.12f, thickness + 0.12f);
    }
}

static void tower_window(pen p) {
    const float half = 0.3f, height = 0.8f;
    shape_prism(pen_with(p, MATERIAL_PLAIN, COLOR_IRON), -0.3f, 0.03f,
                POINTS({{-half, 0}}, {{half, 0}}, {{half, height}}, {{0, height + 0.36f}},
                       {{-half, height}}));
    shape_block(pen_at(pen_trim(p), 0, -0.14f, -0.05f), 0.86f, 0.14f, 0.4f);
}

void masonry_tower(pen p, float radius, float height) {
    float r = radius, wide = r + 0.35f, corbel = height - 2.3f, spire = 2.3f * r + 0.8f;
    shape_lathe(
        pen_stone(p), TOWER_SIDES,
        POINTS({{0, -0.3f}}, {{r + 0.2f, -0.3f}}, {{r, 1.4f}}, {{r, corbel}}, {{0, corbel}}));
    shape_lathe(pen_with(p, MATERIAL_PLAIN, COLOR_TERRACOTTA), TOWER_SIDES,
                POINTS({{0, corbel - 0.35f}}, {{r, corbel - 0.35f}}, {{wide + 0.08f, corbel}},
                       {{wide + 0.08f, corbel + 0.12f}}, {{0, corbel + 0.12f}}));
    shape_cylinder(pen_at(pen_with(p, MATERIAL_ASHLAR, COLOR_LIMESTONE), 0, corbel, 0), TOWER_SIDES,
                   wide, height - corbel);
    for (int i = 0; i < 4; i++) {
        tower_window(pen_at(pen_turn(p, 90 * (float)i), 0, corbel + 0.65f, wide));
        if (i % 2) tower_window(pen_at(pen_turn(p, 90 * (float)i + 45), 0, corbel - 2.2f, r));
    }

    pen top = pen_at(p, 0, height, 0);
    shape_lathe(pen_with(top, MATERIAL_SHINGLES, COLOR_SLATE), TOWER_SIDES,
                POINTS({{0, -0.1f}}, {{wide + 0.55f, -0.1f}}, {{0.8f * wide, 0.2f * spire}},
                       {{0.36f * wide, 0.56f * spire}}, {{0, spire}}));
    prop_flagpole(pen_at(top, 0, spire - 0.4f, 0), 2);
}

void masonry_roof(pen p, vec2s eave, vec2s top, float length) {
    const float boards = 0.14f, tiles = 0.12f;
    pen layers[] = {pen_with(p, MATERIAL_PLANKS, COLOR_OAK),
                    pen_at(pen_with(p, MATERIAL_SHINGLES, p.color), 0, boards, 0)};
    for (int i = 0; i < 2; i++) {
        float depth = i ? tiles : boards;
        shape_prism(layers[i], 0, length,
                    POINTS(top, eave, {{eave.x, eave.y + depth}}, {{top.x, top.y + depth}}));
    }
}
