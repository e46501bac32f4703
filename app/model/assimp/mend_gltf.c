#include "model/assimp/mend.h"

#include "support/memory.h"

#include <endian.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static const char webp_extension[] = "EXT_texture_webp";

/* A GLB file begins with its magic, version and length, then the JSON chunk's length and type. */
enum {
    GLB_LENGTH_AT = 8,
    GLB_JSON_LENGTH_AT = 12,
    GLB_JSON_AT = 20
};

static size_t get_length(const char *at) {
    uint32_t stored;
    memcpy(&stored, at, sizeof stored);
    return le32toh(stored);
}

static void put_length(char *at, size_t length) {
    uint32_t stored = htole32((uint32_t)length);
    memcpy(at, &stored, sizeof stored);
}

/* Returns the new text, or NULL where it is not JSON, which assimp will then report. */
static char *name_webp_sources(const char *text, size_t length) {
    json_t *root = json_loadb(text, length, JSON_DISABLE_EOF_CHECK, NULL);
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
    bool binary = source->size >= GLB_JSON_AT && memcmp(source->bytes, "glTF", 4) == 0;
    size_t start = binary ? GLB_JSON_AT : 0;
    size_t length = binary ? get_length(source->bytes + GLB_JSON_LENGTH_AT) : source->size;
    if (length > source->size - start) return;
    if (!memmem(source->bytes + start, length, webp_extension, strlen(webp_extension))) return;
    char *text = name_webp_sources(source->bytes + start, length);
    if (!text) return;

    size_t text_length = strlen(text), padded = (text_length + 3) / 4 * 4;
    size_t rest = source->size - start - length, size = start + padded + rest;
    char *bytes = allocate(size + 1, 1);
    memcpy(bytes, source->bytes, start);
    memset(mempcpy(bytes + start, text, text_length), ' ', padded - text_length);
    memcpy(bytes + start + padded, source->bytes + start + length, rest);
    if (binary) {
        put_length(bytes + GLB_LENGTH_AT, size);
        put_length(bytes + GLB_JSON_LENGTH_AT, padded);
    }
    free(text);
    free(source->bytes);
    source->bytes = bytes;
    source->size = size;
}
