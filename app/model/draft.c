#include "model/draft.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

void source_drop_start(model_source *source, size_t count) {
    source->size -= count;
    if (count) memmove(source->bytes, source->bytes + count, source->size + 1);
}

void draft_free_images(model_draft *draft) {
    for (size_t i = 0; i < draft->image_count; i++) {
        free(draft->images[i].name);
        free(draft->images[i].embedded);
    }
    free(draft->images);
    *draft = (model_draft){.model = draft->model};
}

int draft_image_named(model_draft *draft, const char *name) {
    if (draft->image_count > DRAFT_MAX_IMAGES) return 0;
    for (size_t i = 0; i < draft->image_count; i++)
        if (strcmp(draft->images[i].name, name) == 0) return (int)i;
    draft->images =
        reserve(draft->images, &draft->image_capacity, draft->image_count + 1, sizeof(draft_image));
    draft->images[draft->image_count] = (draft_image){.name = format_text("%s", name)};
    return (int)draft->image_count++;
}

void draft_add_weight(model_vertex *vertex, uint16_t bone, float weight) {
    int least = 0;
    for (int i = 1; i < MODEL_WEIGHTS; i++)
        if (vertex->weights[i] < vertex->weights[least]) least = i;
    if (weight <= vertex->weights[least]) return;
    vertex->bones[least] = bone;
    vertex->weights[least] = weight;
}

model_material draft_plain_material(void) {
    return (model_material){
        .color = {{0.6f, 0.6f, 0.6f, 1}}, .texture = MODEL_NONE, .cutoff = 0.5f};
}

void draft_classic_surface(model_material *material, float opacity) {
    /* A texture stands in for the colour, which exporters leave black or grey. Old renderers
     * multiplied a glow by the texture, and exporters use it for ambient light. */
    if (material->texture != MODEL_NONE) {
        material->emissive = glms_vec3_zero();
        material->color = glms_vec4_one();
        material->alpha = MODEL_CUTOUT;
    }
    /* Exporters disagree on which way opacity runs, and nobody means a surface to be unseen. */
    material->color.w = opacity > 0 && opacity < 1 ? opacity : 1;
    if (material->color.w < 1) material->alpha = MODEL_TRANSLUCENT;
}

uint8_t draft_color_byte(float channel) {
    return (uint8_t)lroundf(fminf(fmaxf(channel, 0), 1) * 255);
}

void draft_clear_unpainted_colors(model_vertex *vertices, size_t count) {
    bool any_color = false, any_alpha = false;
    for (size_t i = 0; i < count && !(any_color && any_alpha); i++) {
        const uint8_t *color = vertices[i].color;
        any_color |= color[0] || color[1] || color[2];
        any_alpha |= color[3] != 0;
    }
    for (size_t i = 0; i < count && !(any_color && any_alpha); i++) {
        if (!any_color) memset(vertices[i].color, 255, 3);
        if (!any_alpha) vertices[i].color[3] = 255;
    }
}

typedef struct ranking {
    const model_node *nodes;
    bool *holds_mesh;
} ranking;

static int by_name_then_rank(const void *a, const void *b, void *context) {
    const ranking *by = context;
    int first = *(const int *)a, second = *(const int *)b;
    int order = strcmp(by->nodes[first].name, by->nodes[second].name);
    if (order == 0) order = by->holds_mesh[first] - by->holds_mesh[second];
    return order ? order : first - second;
}

node_names node_names_of(const model *subject) {
    ranking by = {subject->nodes, allocate(subject->node_count, sizeof(bool))};
    for (size_t i = 0; i < subject->part_count; i++) by.holds_mesh[subject->parts[i].node] = true;
    int *sorted = allocate(subject->node_count, sizeof *sorted);
    for (size_t i = 0; i < subject->node_count; i++) sorted[i] = (int)i;
    qsort_r(sorted, subject->node_count, sizeof *sorted, by_name_then_rank, &by);
    free(by.holds_mesh);
    return (node_names){subject->nodes, sorted, subject->node_count};
}

int node_names_find(const node_names *names, const char *name) {
    size_t low = 0, high = names->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(names->nodes[names->sorted[middle]].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < names->count && strcmp(names->nodes[names->sorted[low]].name, name) == 0;
    return found ? names->sorted[low] : MODEL_NONE;
}
