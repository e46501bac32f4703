#include "model/x/document.h"

#include "model/x/names.h"
#include "model/x/outline.h"
#include "support/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A file with no references has each byte read once or twice. */
static const size_t readings_allowed = 4, extra_allowance = (size_t)16 << 20;

static const char *const kind_names[X_KIND_COUNT] = {
    [X_UNKNOWN] = "an object",
    [X_FILE] = "the file",
    [X_REFERENCE] = "a reference",
    [X_MESH] = "Mesh",
    [X_FRAME] = "Frame",
    [X_MATRIX] = "FrameTransformMatrix",
    [X_NORMALS] = "MeshNormals",
    [X_UVS] = "MeshTextureCoords",
    [X_COLORS] = "MeshVertexColors",
    [X_DECL_DATA] = "DeclData",
    [X_FVF_DATA] = "FVFData",
    [X_SKIN_WEIGHTS] = "SkinWeights",
    [X_MATERIAL_LIST] = "MeshMaterialList",
    [X_MATERIAL] = "Material",
    [X_TEXTURE] = "TextureFilename",
    [X_EFFECT] = "EffectInstance",
    [X_EFFECT_STRING] = "EffectParamString",
    [X_TICK_RATE] = "AnimTicksPerSecond",
    [X_ANIMATION_SET] = "AnimationSet",
    [X_ANIMATION] = "Animation",
    [X_KEYS] = "AnimationKey",
};

x_kind x_kind_named(x_text name) {
    for (x_kind kind = X_MESH; kind < X_KIND_COUNT; kind++)
        if (strlen(kind_names[kind]) == name.length &&
            strncasecmp(kind_names[kind], name.start, name.length) == 0)
            return kind;
    return X_UNKNOWN;
}

bool x_begins_kind_name(x_text word) {
    for (x_kind kind = X_MESH; word.length && kind < X_KIND_COUNT; kind++)
        if (strlen(kind_names[kind]) >= word.length &&
            strncasecmp(kind_names[kind], word.start, word.length) == 0)
            return true;
    return false;
}

void x_fail_in_header(x_document *file, const char *header) {
    if (file->depth == 0) x_fail(file, header, "the file ends inside an object's header");
}

const char *x_kind_name(x_kind kind) {
    return kind_names[kind];
}

char *x_copy(x_text text) {
    char *copy = allocate(text.length + 1, 1);
    return text.length ? memcpy(copy, text.start, text.length) : copy;
}

bool x_fail(x_document *file, const char *place, const char *format, ...) {
    if (file->failed) return false;
    file->failed = true;
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    size_t line = 1, offset = (size_t)(place - file->bytes);
    for (const char *c = file->bytes; c < place; c++)
        line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    return problem_set(file->why, "%s %zu%s: %s", file->binary ? "byte" : "line",
                       file->binary ? offset : line, file->compressed ? " once inflated" : "",
                       cause);
}

bool x_spend(x_document *file, const char *place, size_t bytes) {
    if (bytes > file->allowance)
        return x_fail(file, place, "references repeat more data than the limit allows");
    file->allowance -= bytes;
    return !file->failed;
}

x_walk x_children(x_document *file, const x_object *parent) {
    return (x_walk){.file = file, .next = parent->first_child};
}

bool x_next(x_walk *walk) {
    const size_t smallest_object = 4;
    if (walk->next == MODEL_NONE) return false;
    const x_object *objects = walk->file->objects, *child = &objects[walk->next];
    walk->next = child->next;
    walk->child = child->target == MODEL_NONE ? child : &objects[child->target];
    return x_spend(walk->file, child->values, smallest_object);
}

static int add_object(x_document *file, x_kind kind, x_text name, const char *values) {
    int index = (int)file->object_count++;
    file->objects =
        reserve(file->objects, &file->object_capacity, file->object_count, sizeof *file->objects);
    file->objects[index] = (x_object){.kind = kind,
                                      .name = name,
                                      .values = values,
                                      .parent = file->open,
                                      .first_child = MODEL_NONE,
                                      .next = MODEL_NONE,
                                      .target = index};
    return index;
}

void x_begin_object(x_document *file, x_kind kind, x_text name, const char *header,
                    const char *values) {
    if (++file->depth > X_MAX_DEPTH)
        x_fail(file, header, "objects are nested more than %d deep", X_MAX_DEPTH);
    if (file->object_count > X_MAX_OBJECTS)
        x_fail(file, header, "there are more than %d objects", X_MAX_OBJECTS);

    int index = add_object(file, kind, name, values);
    x_object *parent = &file->objects[file->open];
    if (parent->first_child == MODEL_NONE) {
        parent->first_child = index;
        parent->values_end = header;
    } else {
        file->objects[parent->last_child].next = index;
    }
    parent->last_child = index;
    file->open = index;
}

void x_end_object(x_document *file, const char *brace) {
    if (file->depth == 0) return; /* Some exporters close one too many. */
    x_object *object = &file->objects[file->open];
    if (object->first_child == MODEL_NONE) object->values_end = brace;
    file->open = object->parent;
    file->depth--;
}

/* A brace in junk after the last object is let pass, but not an object that matters cut short. */
static void check_all_closed(x_document *file) {
    for (; file->depth > 0; x_end_object(file, file->bytes + file->size)) {
        const x_object *object = &file->objects[file->open];
        if (object->kind > X_REFERENCE)
            x_fail(file, object->values, "the file ends inside the %s that begins here",
                   x_kind_name(object->kind));
    }
}

/* The header is "xof ", a version, an encoding and the bits in a float: "xof 0303txt 0032". */
static bool read_header(x_document *file, model_source *source, problem *why) {
    if (source->size < X_HEADER_SIZE) return problem_set(why, "the file ends inside its header");
    const char *encoding = source->bytes + 8;
    file->compressed = strncasecmp(encoding + 1, "zip", 3) == 0;
    file->binary = strncasecmp(encoding, "bin", 3) == 0 || strncasecmp(encoding, "bzip", 4) == 0;
    file->float_size = memcmp(source->bytes + 12, "0064", 4) == 0 ? sizeof(double) : sizeof(float);
    if (!file->binary && strncasecmp(encoding, "txt", 3) != 0 &&
        strncasecmp(encoding, "tzip", 4) != 0)
        return problem_set(why, "byte 8: the header says \"%.4s\", not txt, bin, tzip or bzip",
                           encoding);
    return !file->compressed || x_inflate(source, why);
}

bool x_document_open(x_document *file, model_source *source, problem *why) {
    *file = (x_document){.why = why, .open = MODEL_NONE};
    if (!read_header(file, source, why)) return false;
    file->bytes = source->bytes;
    file->size = source->size;
    file->allowance = readings_allowed * file->size + extra_allowance;
    file->open = add_object(file, X_FILE, (x_text){0}, file->bytes + X_HEADER_SIZE);
    if (file->binary)
        x_outline_binary(file);
    else
        x_outline_text(file);
    check_all_closed(file);
    if (!file->failed) x_resolve_references(file);
    return !file->failed;
}

void x_document_close(x_document *file) {
    free(file->objects);
    free(file->labels);
}
