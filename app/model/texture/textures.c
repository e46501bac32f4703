#include "model/texture/textures.h"

#include "model/file.h"
#include "model/texture/image.h"
#include "model/texture/search.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const size_t max_image_file_size = (size_t)256 << 20;

static int add_texture(model *subject, model_texture texture, char *name) {
    texture.name = name;
    subject->textures[subject->texture_count] = texture;
    return (int)subject->texture_count++;
}

static int load_embedded(model *subject, draft_image *image) {
    model_texture texture = {.width = image->width,
                             .height = image->height,
                             .format = MODEL_RGBA8,
                             .data = image->embedded,
                             .size = image->size};
    if (image->width)
        image->embedded = NULL;
    else if (!decode_image(image->embedded, image->size, &texture))
        return MODEL_NONE;
    return add_texture(subject, texture, format_text("%s (embedded)", image->name));
}

static int load_file(model *subject, const char *path) {
    for (size_t i = 0; i < subject->texture_count; i++)
        if (strcmp(subject->textures[i].name, path) == 0) return (int)i;
    problem ignored;
    size_t size;
    char *bytes = read_regular_file(path, max_image_file_size, &size, &ignored);
    model_texture texture;
    bool ok = bytes && decode_image(bytes, size, &texture);
    free(bytes);
    return ok ? add_texture(subject, texture, format_text("%s", path)) : MODEL_NONE;
}

static int load_image(model *subject, draft_image *image, texture_search *search) {
    char *path = image->embedded ? NULL : texture_search_find(search, image->name);
    int texture = MODEL_NONE;
    if (image->embedded)
        texture = load_embedded(subject, image);
    else if (path)
        texture = load_file(subject, path);
    free(path);
    if (texture == MODEL_NONE)
        subject->missing_textures[subject->missing_texture_count++] =
            format_text("%s", image->name);
    return texture;
}

static void attach(const model *subject, model_material *material, int texture) {
    material->texture = texture;
    if (texture == MODEL_NONE) /* The colour is usually white, which would glare. */
        material->color = glms_vec4_mul(material->color, draft_plain_material().color);

    /* Most formats cannot say whether a texture's alpha is meant, so readers ask for a cutout.
     * An alpha channel that is all one way is padding. */
    if (material->alpha == MODEL_CUTOUT && material->color.w >= 1 &&
        (texture == MODEL_NONE ||
         !texture_has_holes(&subject->textures[texture], material->cutoff)))
        material->alpha = MODEL_OPAQUE;
}

void load_textures(model_draft *draft, const char *model_path, model_options options) {
    model *subject = &draft->model;
    subject->textures = allocate(draft->image_count, sizeof *subject->textures);
    subject->missing_textures = allocate(draft->image_count, sizeof(char *));
    int *loaded = allocate(draft->image_count, sizeof *loaded);

    texture_search search = texture_search_near(model_path);
    for (size_t i = 0; i < draft->image_count; i++)
        loaded[i] =
            options.skip_textures ? MODEL_NONE : load_image(subject, &draft->images[i], &search);
    texture_search_free(&search);

    for (size_t i = 0; i < subject->material_count; i++) {
        model_material *material = &subject->materials[i];
        if (material->texture != MODEL_NONE) attach(subject, material, loaded[material->texture]);
    }
    free(loaded);
}
