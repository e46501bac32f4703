/* A glTF file's JSON and the numbers behind it, for what assimp misreads or does not pass on. */
#pragma once
#include "model/draft.h"

#include <glib.h>
#include <jansson.h>

typedef struct gltf_file {
    const model_source *source;
    json_t *root;     /* NULL where it is broken, which is left to assimp to report. */
    GBytes **buffers; /* Each read when first needed. */
    size_t buffer_count, bytes_read;
    bool cut_short;
    bool changed; /* Set it after any change to `root`. */
} gltf_file;

gltf_file gltf_open(const model_source *source);

/* Rewrites `source` if the JSON has changed. */
void gltf_close(gltf_file *file, model_source *source);

/* Whether the JSON's text has `word`, which is quicker to learn than to open it. */
bool gltf_mentions(const model_source *source, const char *word);

/* The item of the top-level array `list` that `index` gives, or NULL. */
json_t *gltf_item(const gltf_file *file, const char *list, const json_t *index);

/* An accessor's items, of `*width` numbers each. To be freed. NULL where it is sparse or broken. */
float *gltf_read_floats(gltf_file *file, const json_t *accessor, size_t *count, size_t *width);

static inline size_t gltf_size(const json_t *object, const char *key) {
    return (size_t)json_integer_value(json_object_get(object, key));
}

/* Empty where there is none. */
static inline const char *gltf_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

enum {
    GLTF_INT8 = 5120,
    GLTF_UINT8 = 5121,
    GLTF_INT16 = 5122,
    GLTF_UINT16 = 5123,
    GLTF_FLOAT32 = 5126
};
