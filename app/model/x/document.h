/* A DirectX .x file as a tree of objects. Opening it finds where each object lies, and no more:
 * values.h reads the numbers of those that are wanted. Failure is sticky: after the first, walks
 * end and values are zero, so callers need look only before they trust what they have read. */
#pragma once
#include "model/draft.h"

enum {
    X_HEADER_SIZE = 16,
    X_MAX_DEPTH = 1000,
    X_MAX_OBJECTS = 2000000
};

/* The templates that Jib reads. */
typedef enum x_kind {
    X_UNKNOWN,
    X_FILE,
    X_REFERENCE, /* { name } */
    X_MESH,
    X_FRAME,
    X_MATRIX,
    X_NORMALS,
    X_UVS,
    X_COLORS,
    X_DECL_DATA,
    X_FVF_DATA,
    X_SKIN_WEIGHTS,
    X_MATERIAL_LIST,
    X_MATERIAL,
    X_TEXTURE,
    X_EFFECT,
    X_EFFECT_STRING,
    X_TICK_RATE,
    X_ANIMATION_SET,
    X_ANIMATION,
    X_KEYS,
    X_KIND_COUNT
} x_kind;

/* Part of the file; not terminated. */
typedef struct x_text {
    const char *start;
    size_t length;
} x_text;

typedef struct x_object {
    x_kind kind;
    x_text name, guid; /* Either may be empty. A GUID is as the file has it: text, or 16 bytes. */
    const char *values, *values_end; /* Those before its first child. */
    int parent, first_child, last_child, next;
    int target;      /* What a reference names, or MODEL_NONE. Any other object's own index. */
    bool referenced; /* A reference places it: an animation's naming of its frame does not count. */
} x_object;

/* What a reference may call an object: its name, or its GUID. */
typedef struct x_label {
    x_kind kind;
    int object;
    x_text text;
} x_label;

typedef struct x_document {
    char *bytes; /* Borrowed, and never compressed. */
    size_t size;
    bool binary, compressed;
    size_t float_size;

    x_object *objects; /* In the file's order. The first is the file itself. */
    size_t object_count, object_capacity;
    x_label *labels; /* Sorted. */
    size_t label_count;
    int open, depth; /* While the outline is made: the innermost object yet to be closed. */

    size_t allowance; /* Bytes left to read. References can have one object read many times. */
    problem *why;
    bool failed;
} x_document;

/* Replaces a compressed source with what it holds. Close the document even if this fails. */
bool x_document_open(x_document *file, model_source *source, problem *why);
void x_document_close(x_document *file);

/* Reports the first failure, at the line or byte of `place`, and returns false. */
bool x_fail(x_document *file, const char *place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Takes `bytes` from the allowance, and fails at `place` if there are not so many. */
bool x_spend(x_document *file, const char *place, size_t bytes);

/* Steps through an object's children: for (x_walk w = x_children(f, o); x_next(&w);) use(w.child);
 * A reference gives the object that it names, or itself if there is none. */
typedef struct x_walk {
    x_document *file;
    const x_object *child;
    int next;
} x_walk;

x_walk x_children(x_document *file, const x_object *parent);
bool x_next(x_walk *walk);

static inline int x_index(const x_document *file, const x_object *object) {
    return (int)(object - file->objects);
}

/* The kind of a template's name, in any letter case, and the reverse. */
x_kind x_kind_named(x_text name);
const char *x_kind_name(x_kind kind);

/* A terminated copy, to be freed. */
char *x_copy(x_text text);
