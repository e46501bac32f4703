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

static int compare_loosely(const x_object *a, const x_object *b) {
    if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
    if (a->name.length != b->name.length) return a->name.length < b->name.length ? -1 : 1;
    for (size_t i = 0; i < a->name.length; i++) {
        char first = a->name.start[i], second = b->name.start[i];
        int order = first == second ? 0 : loose_letter(first) - loose_letter(second);
        if (order) return order;
    }
    return 0;
}

static int compare_exactly(const x_object *a, const x_object *b) {
    int order = compare_loosely(a, b);
    return order ? order : memcmp(a->name.start, b->name.start, a->name.length);
}

static int by_name_then_place(const void *a, const void *b, void *context) {
    const x_object *objects = context;
    int first = *(const int *)a, second = *(const int *)b;
    int order = compare_exactly(&objects[first], &objects[second]);
    return order ? order : first - second;
}

/* Of objects that share the name: the last before `place`, or else the first. */
static int find(const x_document *file, x_kind kind, x_text name, int place) {
    const x_object wanted = {.kind = kind, .name = name};
    size_t low = 0, high = file->named_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        int order = compare_exactly(&file->objects[file->by_name[middle]], &wanted);
        if (order < 0 || (order == 0 && file->by_name[middle] < place))
            low = middle + 1;
        else
            high = middle;
    }
    int loose = MODEL_NONE;
    for (size_t i = low ? low - 1 : 0; i <= low && i < file->named_count; i++) {
        const x_object *neighbour = &file->objects[file->by_name[i]];
        if (compare_exactly(neighbour, &wanted) == 0) return file->by_name[i];
        if (compare_loosely(neighbour, &wanted) == 0) loose = file->by_name[i];
    }
    return loose;
}

int x_find_frame(const x_document *file, x_text name) {
    return find(file, X_FRAME, name, 0);
}

static void resolve(x_document *file, x_object *reference) {
    x_kind holder = file->objects[reference->parent].kind;
    int place = holder == X_ANIMATION ? 0 : x_index(file, reference), target = MODEL_NONE;
    for (const x_kind *kind = may_name[holder]; *kind && target == MODEL_NONE; kind++)
        target = find(file, *kind, reference->name, place);
    reference->target = target;
    if (target != MODEL_NONE && holder != X_ANIMATION) file->objects[target].referenced = true;
}

void x_resolve_references(x_document *file) {
    file->by_name = allocate(file->object_count, sizeof *file->by_name);
    for (size_t i = 0; i < file->object_count; i++)
        if (file->objects[i].kind > X_REFERENCE && file->objects[i].name.length)
            file->by_name[file->named_count++] = (int)i;
    qsort_r(file->by_name, file->named_count, sizeof(int), by_name_then_place, file->objects);
    for (size_t i = 0; i < file->object_count; i++)
        if (file->objects[i].kind == X_REFERENCE) resolve(file, &file->objects[i]);
}
