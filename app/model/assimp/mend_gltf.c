#include "model/assimp/mend.h"

#include "model/bytes.h"
#include "support/memory.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

static const char webp_extension[] = "EXT_texture_webp";

/* A GLB file begins with its magic, version and length, then the JSON chunk's length and type. */
enum {
    GLB_LENGTH_AT = 8,
    GLB_JSON_LENGTH_AT = 12,
    GLB_JSON_AT = 20
};

static void put_length(char *at, size_t length) {
    uint32_t stored = htole32((uint32_t)length);
    memcpy(at, &stored, sizeof stored);
}

typedef struct span {
    size_t start, length;
} span;

static span find_json(const model_source *source) {
    if (source->size < GLB_JSON_AT || memcmp(source->bytes, "glTF", 4) != 0)
        return (span){0, source->size};
    size_t length = little_32(source->bytes + GLB_JSON_LENGTH_AT);
    return (span){GLB_JSON_AT, length <= source->size - GLB_JSON_AT ? length : 0};
}

json_t *gltf_json_if_it_has(const model_source *source, const char *word) {
    span json = find_json(source);
    const char *text = source->bytes + json.start;
    if (!memmem(text, json.length, word, strlen(word))) return NULL;
    return json_loadb(text, json.length, JSON_DISABLE_EOF_CHECK, NULL);
}

/* Returns the new text, or NULL where there is nothing to mend. */
static char *name_webp_sources(const model_source *source) {
    json_t *root = gltf_json_if_it_has(source, webp_extension);
    const json_t *textures = json_object_get(root, "textures");
    for (size_t i = 0; i < json_array_size(textures); i++) {
        json_t *texture = json_array_get(textures, i);
        const json_t *webp =
            json_object_get(json_object_get(texture, "extensions"), webp_extension);
        json_t *image = json_object_get(webp, "source");
        if (image) json_object_set(texture, "source", image);
    }
    char *mended = json_dumps(root, JSON_COMPACT);
    json_decref(root);
    return mended;
}

void mend_gltf(model_source *source) {
    char *text = name_webp_sources(source);
    if (!text) return;

    span json = find_json(source);
    size_t start = json.start, length = json.length;
    size_t text_length = strlen(text), padded = (text_length + 3) / 4 * 4;
    size_t rest = source->size - start - length, size = start + padded + rest;
    char *bytes = allocate(size + 1, 1);
    memcpy(bytes, source->bytes, start);
    memset(mempcpy(bytes + start, text, text_length), ' ', padded - text_length);
    memcpy(bytes + start + padded, source->bytes + start + length, rest);
    if (start == GLB_JSON_AT) {
        put_length(bytes + GLB_LENGTH_AT, size);
        put_length(bytes + GLB_JSON_LENGTH_AT, padded);
    }
    free(text);
    free(source->bytes);
    source->bytes = bytes;
    source->size = size;
}
