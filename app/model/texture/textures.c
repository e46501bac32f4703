#include "model/texture/textures.h"

#include "model/encoding.h"
#include "model/texture/alpha.h"
#include "model/texture/image.h"
#include "model/texture/search.h"
#include "support/file.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const size_t max_image_file_size = (size_t)256 << 20, max_total_pixels = (size_t)1 << 30;

typedef struct loader {
    model *subject;
    texture_search search;
    alpha_counts *alphas; /* For each texture. */
    size_t pixels_left;
} loader;

static int add_texture(loader *self, model_texture texture, char *name) {
    size_t index = self->subject->texture_count++;
    self->alphas[index] = count_alpha(&texture);
    if (alpha_is_unused(&self->alphas[index])) make_opaque(&texture);
    texture.name = name;
    self->subject->textures[index] = texture;
    return (int)index;
}

static int decode(loader *self, const uint8_t *bytes, size_t size, char *name) {
    model_texture texture;
    problem why;
    if (decode_image(bytes, size, &self->pixels_left, &texture, &why))
        return add_texture(self, texture, name);
    model_warn(self->subject, format_text("%s: %s", name, why.message));
    free(name);
    return MODEL_NONE;
}

static int load_embedded(loader *self, draft_image *image) {
    char *name = format_text("%s (embedded)", image->name);
    if (!image->width) return decode(self, image->embedded, image->size, name);
    model_texture texture = {.width = image->width,
                             .height = image->height,
                             .format = MODEL_RGBA8,
                             .data = image->embedded,
                             .size = image->size};
    image->embedded = NULL;
    return add_texture(self, texture, name);
}

static int load_file(loader *self, const char *path) {
    for (size_t i = 0; i < self->subject->texture_count; i++)
        if (strcmp(self->subject->textures[i].name, path) == 0) return (int)i;
    model_note_file(self->subject, path);
    problem why;
    size_t size;
    uint8_t *bytes = (uint8_t *)file_read(path, max_image_file_size, &size, &why);
    if (!bytes) model_warn(self->subject, format_text("%s", why.message));
    int texture = bytes ? decode(self, bytes, size, format_text("%s", path)) : MODEL_NONE;
    free(bytes);
    return texture;
}

static int find_and_load(loader *self, const char *name) {
    char *path = texture_search_find(&self->search, name);
    if (!path) path = texture_search_find_converted(&self->search, name);
    int texture = path ? load_file(self, path) : MODEL_NONE;
    free(path);
    return texture;
}

static int load_image(loader *self, draft_image *image) {
    int texture = image->embedded ? load_embedded(self, image) : find_and_load(self, image->name);
    model *subject = self->subject;
    if (texture == MODEL_NONE)
        subject->missing_textures[subject->missing_texture_count++] =
            format_text("%s", image->name);
    return texture;
}

static void suggest_encoding(model *subject) {
    for (size_t i = 0; i < subject->missing_texture_count; i++) {
        if (is_utf8(subject->missing_textures[i])) continue;
        model_warn(subject, format_text("a missing texture's name is not UTF-8; give its code page "
                                        "with --encoding, such as CP932 or CP1252"));
        return;
    }
}

/* Only glTF can say that a texture's alpha is meant. Other formats' readers ask for a cutout on
 * the chance that it is. */
static void attach(const loader *self, model_material *material, int texture, bool alpha_is_meant) {
    material->texture = texture;
    if (texture == MODEL_NONE) /* The colour is usually white, which would glare. */
        material->color = glms_vec4_mul(material->color, draft_plain_material().color);
    if (material->alpha != MODEL_CUTOUT || material->color.w < 1) return;

    const alpha_counts *alpha = texture == MODEL_NONE ? NULL : &self->alphas[texture];
    if (!alpha || !alpha_has_holes(alpha, material->cutoff) ||
        !(alpha_is_meant || alpha_is_stencil(alpha)))
        material->alpha = MODEL_OPAQUE;
}

void load_textures(model_draft *draft, const char *model_path, model_options options) {
    model *subject = &draft->model;
    subject->textures = allocate(draft->image_count, sizeof *subject->textures);
    subject->missing_textures = allocate(draft->image_count, sizeof(char *));
    int *loaded = allocate(draft->image_count, sizeof *loaded);
    loader self = {.subject = subject,
                   .search = texture_search_near(model_path),
                   .alphas = allocate(draft->image_count, sizeof(alpha_counts)),
                   .pixels_left = max_total_pixels};
    for (size_t i = 0; i < draft->image_count; i++)
        loaded[i] = options.skip_textures ? MODEL_NONE : load_image(&self, &draft->images[i]);
    suggest_encoding(subject);

    for (size_t i = 0; i < subject->material_count; i++) {
        model_material *material = &subject->materials[i];
        if (material->texture != MODEL_NONE)
            attach(&self, material, loaded[material->texture], draft->states_alpha);
    }
    texture_search_free(&self.search);
    free(self.alphas);
    free(loaded);
}
