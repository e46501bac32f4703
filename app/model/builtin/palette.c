#include "model/builtin/palette.h"

#include "model/builtin/patterns.h"
#include "support/memory.h"

typedef struct recipe {
    const char *name;
    pattern *paint; /* NULL for no texture. */
    int pixels;     /* Along each side. */
    float tile;     /* Metres between repeats. */
    model_alpha alpha;
    vec3s emissive;
} recipe;

static const recipe recipes[MATERIAL_COUNT] = {
    [MATERIAL_PLAIN] = {.tile = 1},
    [MATERIAL_ASHLAR] = {"ashlar", pattern_ashlar, 384, .tile = 2.88f},
    [MATERIAL_PAVING] = {"paving", pattern_paving, 512, .tile = 4.8f},
    [MATERIAL_SHINGLES] = {"shingles", pattern_shingles, 192, .tile = 2.4f},
    [MATERIAL_PLANKS] = {"planks", pattern_planks, 128, .tile = 1.8f},
    [MATERIAL_TURF] = {"turf", pattern_turf, 256, .tile = 5},
    [MATERIAL_WATER] = {"water", pattern_water, 128, .tile = 2.4f,
                        .emissive = {{0.01f, 0.07f, 0.1f}}},
    [MATERIAL_FLAME] = {.tile = 1, .emissive = {{1, 0.62f, 0.2f}}},
    [MATERIAL_LEAVES] = {"leaves", pattern_leaves, 128, 1, .alpha = MODEL_CUTOUT},
    [MATERIAL_BLADES] = {"blades", pattern_blades, 64, 1, MODEL_CUTOUT, {{0.05f, 0.1f, 0.01f}}},
    [MATERIAL_BANNER] = {"banner", pattern_banner, 192, 1, .alpha = MODEL_CUTOUT},
    [MATERIAL_SOFT] = {.tile = 1, .alpha = MODEL_CUTOUT},
    [MATERIAL_GLASS] =
        {"glass", pattern_glass, 128, 1.3f, MODEL_TRANSLUCENT, {{0.04f, 0.07f, 0.09f}}},
    [MATERIAL_SPRAY] = {.tile = 1, .alpha = MODEL_TRANSLUCENT, .emissive = {{0.2f, 0.3f, 0.35f}}},
};

void palette_add(workshop *shop, bool textured) {
    model *level = shop->model;
    if (textured) level->textures = allocate(MATERIAL_COUNT, sizeof *level->textures);
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        const recipe *made = &recipes[i];
        model_material material = {.color = {{1, 1, 1, i == MATERIAL_SPRAY ? 0.6f : 1}},
                                   .emissive = made->emissive,
                                   .texture = MODEL_NONE,
                                   .alpha = made->alpha,
                                   .cutoff = 0.5f};
        if (textured && made->paint) {
            material.texture = (int)level->texture_count;
            level->textures[level->texture_count++] =
                pattern_texture(made->paint, made->name, made->pixels);
        }
        workshop_add_material(shop, material, made->tile);
    }
}
