#include "model/srgb.h"
#include "model/x/scene.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static bool has_any(const char *text, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcasestr(text, words[i])) return true;
    return false;
}

/* An effect names its parameters as it likes. 0 rules a string out as the colour texture. */
static int likeness_to_color_map(x_text parameter, x_text value) {
    static const char *const images[] = {".dds", ".png", ".jp", ".bmp", ".tga", ".webp"};
    static const char *const color[] = {"diff", "albedo", "base", "color", "colour", "decal"};
    static const char *const other[] = {"norm", "bump", "spec", "gloss", "height", "env",
                                        "cube", "refl", "emis", "glow",  "noise",  "lightmap"};
    char *name = x_copy(parameter), *path = x_copy(value);
    bool possible =
        has_any(path, images, COUNT_OF(images)) && !has_any(name, other, COUNT_OF(other));
    int likeness = possible ? 1 + has_any(name, color, COUNT_OF(color)) : 0;
    free(name);
    free(path);
    return likeness;
}

static x_text effect_texture(x_document *file, const x_object *effect) {
    x_text best = {0};
    int most = 0;
    for (x_walk walk = x_children(file, effect); x_next(&walk);) {
        if (walk.child->kind != X_EFFECT_STRING) continue;
        x_values values = x_values_of(file, walk.child);
        x_text parameter = x_string(&values), value = x_string(&values);
        int likeness = likeness_to_color_map(parameter, value);
        if (likeness > most) {
            most = likeness;
            best = value;
        }
    }
    return best;
}

static int read_texture(x_scene *scene, const x_object *material) {
    x_text named = {0}, in_effect = {0};
    for (x_walk walk = x_children(&scene->file, material); x_next(&walk);) {
        if (walk.child->kind == X_TEXTURE && !named.length) {
            x_values values = x_values_of(&scene->file, walk.child);
            named = x_string(&values);
        } else if (walk.child->kind == X_EFFECT && !in_effect.length) {
            in_effect = effect_texture(&scene->file, walk.child);
        }
    }
    char *name = x_copy(named.length ? named : in_effect);
    int image = name[0] ? draft_image_named(scene->draft, name) : MODEL_NONE;
    free(name);
    return image;
}

static vec3s linear_color(const float *channels) {
    vec3s color;
    for (int i = 0; i < 3; i++) color.raw[i] = srgb_to_linear(glm_clamp_zo(channels[i]));
    return color;
}

int x_read_material(x_scene *scene, const x_object *object) {
    x_made *made = x_made_of(scene, object);
    if (object->kind != X_MATERIAL || made->first != MODEL_NONE) return made->first;

    enum {
        OPACITY = 3,
        EMISSIVE = 8 /* After a specular power and colour. Short materials are let pass. */
    };
    float numbers[EMISSIVE + 3] = {1, 1, 1, 1};
    x_values values = x_values_of(&scene->file, object);
    for (size_t i = 0; i < COUNT_OF(numbers) && x_has_number(&values); i++)
        x_floats(&values, &numbers[i], 1);

    model_material material = draft_plain_material();
    material.color = glms_vec4(linear_color(numbers), 1);
    material.texture = read_texture(scene, object);
    /* Direct3D multiplies a glow by the texture, and exporters use it for ambient light. */
    if (material.texture == MODEL_NONE) material.emissive = linear_color(numbers + EMISSIVE);
    draft_classic_surface(&material, numbers[OPACITY]);

    model *to = &scene->draft->model;
    to->materials =
        reserve(to->materials, &scene->material_capacity, to->material_count + 1, sizeof material);
    to->materials[to->material_count] = material;
    return made->first = (int)to->material_count++;
}
