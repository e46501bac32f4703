#include "model/srgb.h"
#include "model/x/scene.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static bool has_any(x_text text, const char *const *words, size_t count) {
    char *copy = x_copy(text);
    bool found = false;
    for (size_t i = 0; i < count && !found; i++) found = strcasestr(copy, words[i]) != NULL;
    free(copy);
    return found;
}

/* A material may have several textures, told apart only by labels of the author's choosing. */
typedef enum likeness {
    NOT_COLOR,
    MAYBE_COLOR,
    SURELY_COLOR
} likeness;

static likeness likeness_of(x_text label) {
    static const char *const color[] = {"diff", "albedo", "base", "color", "colour", "decal"};
    static const char *const other[] = {"norm",     "bump",  "spec",    "gloss", "height",
                                        "displace", "env",   "cube",    "refl",  "emis",
                                        "glow",     "noise", "lightmap"};
    if (has_any(label, other, COUNT_OF(other))) return NOT_COLOR;
    return has_any(label, color, COUNT_OF(color)) ? SURELY_COLOR : MAYBE_COLOR;
}

typedef struct candidate {
    x_text path;
    likeness rank;
} candidate;

static void consider(candidate *best, x_text path, likeness rank) {
    if (path.length && (!best->path.length || rank > best->rank)) *best = (candidate){path, rank};
}

static void consider_effect(x_document *file, const x_object *effect, candidate *best) {
    static const char *const images[] = {".dds", ".png", ".jp", ".bmp", ".tga", ".webp"};
    for (x_walk walk = x_children(file, effect); x_next(&walk);) {
        if (walk.child->kind != X_EFFECT_STRING) continue;
        x_values values = x_values_of(file, walk.child);
        likeness rank = likeness_of(x_string(&values));
        x_text path = x_string(&values);
        if (rank != NOT_COLOR && has_any(path, images, COUNT_OF(images)))
            consider(best, path, rank);
    }
}

static int read_texture(x_scene *scene, const x_object *material) {
    candidate named = {0}, in_effect = {0};
    for (x_walk walk = x_children(&scene->file, material); x_next(&walk);) {
        const x_object *child = walk.child;
        if (child->kind == X_EFFECT) consider_effect(&scene->file, child, &in_effect);
        if (child->kind != X_TEXTURE || !x_spend(&scene->file, child->values, child->name.length))
            continue;
        x_values values = x_values_of(&scene->file, child);
        consider(&named, x_string(&values), likeness_of(child->name));
    }
    char *name = x_copy(named.path.length ? named.path : in_effect.path);
    if (name[0]) *strchrnul(name + 1, '*') = 0; /* MikuMikuDance adds a sphere map: a.bmp*b.sph. */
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
        numbers[i] = x_float(&values);

    model_material material = draft_plain_material();
    material.color = glms_vec4(linear_color(numbers), 1);
    material.texture = read_texture(scene, object);
    material.emissive = linear_color(numbers + EMISSIVE);
    draft_classic_surface(&material, numbers[OPACITY]);

    model *to = &scene->draft->model;
    to->materials =
        reserve(to->materials, &scene->material_capacity, to->material_count + 1, sizeof material);
    to->materials[to->material_count] = material;
    return made->first = (int)to->material_count++;
}
