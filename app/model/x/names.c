#include "model/x/names.h"

#include "support/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What a reference may mean, by the object that holds it. A frame and its mesh often share a name,
 * so the order matters. */
static const x_kind may_name[X_KIND_COUNT][8] = {
    [X_FRAME] = {X_MESH, X_MATRIX, X_FRAME},
    [X_MESH] = {X_MATERIAL_LIST, X_NORMALS, X_UVS, X_COLORS, X_SKIN_WEIGHTS, X_MATERIAL},
    [X_MATERIAL_LIST] = {X_MATERIAL},
    [X_MATERIAL] = {X_TEXTURE, X_EFFECT},
    [X_ANIMATION_SET] = {X_ANIMATION},
    [X_ANIMATION] = {X_FRAME, X_KEYS, X_MESH},
};

static int loose_letter(char c) {
    unsigned char letter = (unsigned char)c;
    return letter > 0x7f || isalnum(letter) ? tolower(letter) : '_';
}

static int compare_loosely(const x_label *a, const x_label *b) {
    if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
    if (a->text.length != b->text.length) return a->text.length < b->text.length ? -1 : 1;
    for (size_t i = 0; i < a->text.length; i++) {
        char first = a->text.start[i], second = b->text.start[i];
        int order = first == second ? 0 : loose_letter(first) - loose_letter(second);
        if (order) return order;
    }
    return 0;
}

static int compare_exactly(const x_label *a, const x_label *b) {
    int order = compare_loosely(a, b);
    return order ? order : memcmp(a->text.start, b->text.start, a->text.length);
}

static int by_text_then_place(const void *a, const void *b) {
    const x_label *first = a, *second = b;
    int order = compare_exactly(first, second);
    return order ? order : first->object - second->object;
}

/* Of objects that share the label: the last before `place`, or else the first. */
static int find(const x_document *file, x_kind kind, x_text text, int place) {
    const x_label wanted = {kind, place, text};
    size_t low = 0, high = file->label_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (by_text_then_place(&file->labels[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    int loose = MODEL_NONE;
    for (size_t i = low ? low - 1 : 0; i <= low && i < file->label_count; i++) {
        const x_label *neighbour = &file->labels[i];
        if (compare_exactly(neighbour, &wanted) == 0) return neighbour->object;
        if (compare_loosely(neighbour, &wanted) == 0) loose = neighbour->object;
    }
    return loose;
}

int x_find_frame(const x_document *file, x_text name) {
    return find(file, X_FRAME, name, 0);
}

static void resolve(x_document *file, x_object *reference) {
    x_kind holder = file->objects[reference->parent].kind;
    int place = holder == X_ANIMATION ? 0 : x_index(file, reference), target = MODEL_NONE;
    /* The name comes first, as an exporter may give every object its template's GUID. */
    const x_text labels[] = {reference->name, reference->guid};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        for (const x_kind *kind = may_name[holder]; *kind && target == MODEL_NONE; kind++)
            target = find(file, *kind, labels[i], place);
    reference->target = target;
    if (target != MODEL_NONE && holder != X_ANIMATION) file->objects[target].referenced = true;
}

static void add_label(x_document *file, const x_object *object, x_text text) {
    if (object->kind > X_REFERENCE && text.length)
        file->labels[file->label_count++] = (x_label){object->kind, x_index(file, object), text};
}

void x_resolve_references(x_document *file) {
    file->labels = reallocate(NULL, 2 * file->object_count, sizeof *file->labels);
    for (size_t i = 0; i < file->object_count; i++) {
        add_label(file, &file->objects[i], file->objects[i].name);
        add_label(file, &file->objects[i], file->objects[i].guid);
    }
    qsort(file->labels, file->label_count, sizeof *file->labels, by_text_then_place);
    for (size_t i = 0; i < file->object_count; i++)
        if (file->objects[i].kind == X_REFERENCE) resolve(file, &file->objects[i]);
}
