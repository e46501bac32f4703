/* The fly scene's mesh, built in metres at the size that it is drawn. */
#include "model/builtin/classics.h"
#include "model/builtin/masonry.h"
#include "model/builtin/plants.h"
#include "model/builtin/props.h"
#include "model/finish/finish.h"
#include "model/texture/textures.h"
#include "model/x/reader.h"
#include "model/x/writer.h"
#include "support/memory.h"

#include <glib.h>
#include <string.h>

static const float column_height = 4.6f, temple_front = -20, temple_depth = 10;

/* Lettering shows at a glance whether the picture is mirrored. */
static void lettering(pen p) {
    static const char *const rows[] = {"  # # ## ", "  # # # #", "  # # ## ", "# # # # #",
                                       " #  # ## "};
    const float dot = 0.26f;
    p = pen_with(p, MATERIAL_FLAME, COLOR_GOLD);
    for (int y = 0; y < 5; y++)
        for (int x = 0; rows[y][x]; x++)
            if (rows[y][x] == '#')
                shape_block(pen_at(p, dot * (float)(x - 4), dot * (float)(4 - y), 0), dot, dot,
                            0.1f);
}

/* Its front is at the origin, and faces +Z. */
static void temple(pen p) {
    const float half = 5.6f, step = 0.25f, rise = 2.7f;
    for (int i = 0; i < 4; i++, p = pen_at(p, 0, step, 0)) {
        float ledge = 0.45f * (float)(3 - i);
        shape_box(pen_trim(p), xyz(-half - ledge, 0, -temple_depth - ledge),
                  xyz(half + ledge, step, ledge));
    }
    for (int x = -2; x <= 2; x++)
        for (int z = 0; z < 4 && x; z++)
            if (z % 3 == 0 || abs(x) == 2)
                masonry_column(pen_at(p, copysignf(abs(x) == 2 ? 4.8f : 1.8f, (float)x), 0,
                                      -0.8f - 2.8f * (float)z),
                               0.4f, column_height);
    prop_fountain(pen_at(p, 0, 0, -temple_depth / 2));

    p = pen_at(p, 0, column_height, 0);
    shape_box(pen_stone(p), xyz(-half, 0, -temple_depth), xyz(half, 0.6f, 0));
    p = pen_at(p, 0, 0.6f, 0);
    shape_prism(pen_with(p, MATERIAL_PLAIN, COLOR_SLATE), 0.3f - temple_depth, -0.3f,
                POINTS({{-half, 0}}, {{half, 0}}, {{0, rise}}));
    lettering(pen_at(p, 0, 0.4f, -0.25f));
    pen tiles = pen_at(pen_color(p, COLOR_TERRACOTTA), 0, 0, -temple_depth - 0.3f);
    for (int side = -1; side <= 1; side += 2)
        masonry_roof(pen_scale(tiles, (float)side, 1, 1), xy(half + 0.4f, -0.15f), xy(0, rise),
                     temple_depth + 0.6f);
}

/* What lines the avenue on the side of +X. */
static void avenue_side(pen p, uint32_t obelisk_color, int seed) {
    for (int i = 0; i < 4; i++) {
        float z = 1 - 4 * (float)i;
        masonry_column(pen_at(p, 6.5f, 0, z), 0.3f, 3.6f);
        plant_pine(pen_at(p, 12 + 3 * (float)(i % 2), 0.4f, 2 * z - 5), seed + i);
    }
    shape_box(pen_stone(p), xyz(6, 3.6f, -11.7f), xyz(7, 4.1f, 1.7f));
    pen obelisk = pen_at(p, 3.9f, 0, -4);
    shape_block(pen_stone(obelisk), 1.1f, 0.5f, 1.1f);
    shape_lathe(pen_turn(pen_with(obelisk, MATERIAL_PLAIN, obelisk_color), 45), 4,
                POINTS({{0, 0.5f}}, {{0.5f, 0.5f}}, {{0.3f, 3}}, {{0, 3.5f}}));
}

static void build(model *made) {
    workshop shop;
    pen p = workshop_open(&shop, made, "Temple");
    palette_add(&shop, true);
    shape_lathe(pen_at(pen_with(p, MATERIAL_TURF, COLOR_GRASS), 0, -0.1f, -9), 24,
                POINTS({{0, -12}}, {{22, -6}}, {{30, 0}}, {{20, 0}}, {{10, 0}}, {{0, 0}}));
    shape_box(pen_with(p, MATERIAL_PAVING, COLOR_PAVING), xyz(-7.5f, -0.3f, -19), xyz(7.5f, 0, 13));
    avenue_side(p, COLOR_CRIMSON, 0);
    avenue_side(pen_scale(p, -1, 1, 1), 0x3a62c2, 4);
    temple(pen_at(p, 0, 0, temple_front));
}

/* The file names its textures. They come from `painted`, and not from a folder. */
static void embed_images(model_draft *draft, model *painted) {
    for (draft_image *image = draft->images; image < draft->images + draft->image_count; image++) {
        for (size_t i = 0; i < painted->texture_count; i++) {
            model_texture *texture = &painted->textures[i];
            if (strcmp(texture->name, image->name) != 0) continue;
            *image = (draft_image){image->name, texture->data, texture->size, texture->width,
                                   texture->height};
            texture->data = NULL;
        }
    }
}

bool builtin_temple(model *made, problem *why) {
    model built;
    build(&built);
    char *text = write_x(&built, 1.0f / BUILTIN_TEMPLE_SCALE);
    model_source file = {"temple.x", format_text("%s", text), strlen(text)};
    g_free(text);

    model_draft draft = {0};
    bool ok = read_x(&file, (model_options){0}, &draft, why) && model_finish(&draft.model, why);
    if (ok) {
        embed_images(&draft, &built);
        load_textures(&draft, file.path, (model_options){0});
    }
    draft_free_images(&draft);
    free(file.bytes);
    model_free(&built);
    *made = draft.model;
    return ok;
}
