#include "model/assimp/gltf.h"

#include "model/bytes.h"
#include "model/file.h"
#include "support/file.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

/* A GLB file begins with its magic, version and length. Each chunk has a length and a type. */
enum {
    GLB_LENGTH_AT = 8,
    GLB_JSON_LENGTH_AT = 12,
    GLB_JSON_AT = 20,
    CHUNK_HEADER = 8
};

typedef struct span {
    size_t start, length;
} span;

static span find_json(const model_source *source) {
    if (source->size < GLB_JSON_AT || memcmp(source->bytes, "glTF", 4) != 0)
        return (span){0, source->size};
    size_t length = little_32(source->bytes + GLB_JSON_LENGTH_AT);
    return (span){GLB_JSON_AT, length <= source->size - GLB_JSON_AT ? length : 0};
}

bool gltf_mentions(const model_source *source, const char *word) {
    span json = find_json(source);
    return memmem(source->bytes + json.start, json.length, word, strlen(word));
}

gltf_file gltf_open(const model_source *source) {
    span json = find_json(source);
    json_error_t error;
    json_t *root =
        json_loadb(source->bytes + json.start, json.length, JSON_DISABLE_EOF_CHECK, &error);
    size_t count = json_array_size(json_object_get(root, "buffers"));
    bool cut = json.start ? little_32(source->bytes + GLB_LENGTH_AT) > source->size
                          : !root && json_error_code(&error) == json_error_premature_end_of_input;
    return (gltf_file){source, root, allocate(count, sizeof(GBytes *)), .buffer_count = count,
                       .cut_short = cut};
}

static void put_length(char *at, size_t length) {
    uint32_t stored = htole32((uint32_t)length);
    memcpy(at, &stored, sizeof stored);
}

static void replace_json(model_source *source, const char *text) {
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
    free(source->bytes);
    source->bytes = bytes;
    source->size = size;
}

void gltf_close(gltf_file *file, model_source *source) {
    for (size_t i = 0; i < file->buffer_count; i++) g_bytes_unref(file->buffers[i]);
    free(file->buffers);
    char *text = file->changed ? json_dumps(file->root, JSON_COMPACT) : NULL;
    json_decref(file->root);
    if (text) replace_json(source, text);
    free(text);
}

json_t *gltf_item(const gltf_file *file, const char *list, const json_t *index) {
    if (!json_is_integer(index)) return NULL;
    return json_array_get(json_object_get(file->root, list), (size_t)json_integer_value(index));
}

/* Empty where it cannot be had. */
static GBytes *read_buffer(const model_source *source, const char *uri) {
    if (!uri[0]) {
        span json = find_json(source);
        size_t start = MIN(json.start + json.length + CHUNK_HEADER, source->size);
        return g_bytes_new_static(source->bytes + start, source->size - start);
    }
    size_t size = 0;
    if (g_str_has_prefix(uri, "data:")) {
        guchar *bytes = g_base64_decode(strchrnul(uri, ','), &size);
        return g_bytes_new_take(bytes, size);
    }
    g_autofree char *folder = g_path_get_dirname(source->path), *name = percent_decode(uri);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    problem why;
    char *bytes = is_regular_file(path) ? file_read(path, DRAFT_MAX_FILE_SIZE, &size, &why) : NULL;
    return g_bytes_new_take(bytes, bytes ? size : 0);
}

static const char *view_bytes(gltf_file *file, const json_t *view, size_t *size) {
    const json_t *buffer = gltf_item(file, "buffers", json_object_get(view, "buffer"));
    size_t index = gltf_size(view, "buffer"), offset = gltf_size(view, "byteOffset");
    if (!buffer || index >= file->buffer_count) return NULL;
    if (!file->buffers[index]) {
        file->buffers[index] = read_buffer(file->source, gltf_text(buffer, "uri"));
        file->bytes_read += g_bytes_get_size(file->buffers[index]);
    }
    *size = gltf_size(view, "byteLength");
    return g_bytes_get_region(file->buffers[index], 1, offset, *size);
}

static float number_at(const char *at, size_t type, bool normalized) {
    if (type > GLTF_UINT16) return float_from_bits(little_32(at));
    float value = type <= GLTF_UINT8 ? (float)(uint8_t)*at : (float)little_16(at);
    float range = type <= GLTF_UINT8 ? 0x1p8f : 0x1p16f;
    bool is_signed = type == GLTF_INT8 || type == GLTF_INT16;
    if (is_signed && value >= range / 2) value -= range;
    return normalized ? fmaxf(value / ((is_signed ? range / 2 : range) - 1), -1) : value;
}

static size_t width_of(const char *type) {
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(type, types[i]) == 0) return i + 1;
    return 0;
}

float *gltf_read_floats(gltf_file *file, const json_t *accessor, size_t *count, size_t *width) {
    const json_t *view = gltf_item(file, "bufferViews", json_object_get(accessor, "bufferView"));
    size_t type = gltf_size(accessor, "componentType"), offset = gltf_size(accessor, "byteOffset");
    size_t each = type <= GLTF_UINT8 ? 1 : type <= GLTF_UINT16 ? 2 : 4, size = 0;
    *count = gltf_size(accessor, "count");
    *width = width_of(gltf_text(accessor, "type"));
    size_t item = each * *width, stride = MAX(gltf_size(view, "byteStride"), item);
    const char *bytes = view_bytes(file, view, &size);
    if (!bytes || !item || type < GLTF_INT8 || json_object_get(accessor, "sparse") ||
        offset > size || item > size - offset || *count - 1 > (size - offset - item) / stride)
        return NULL;

    bool normalized = json_is_true(json_object_get(accessor, "normalized"));
    float *numbers = allocate(*count * *width, sizeof *numbers);
    for (size_t i = 0; i < *count; i++)
        for (size_t j = 0; j < *width; j++)
            numbers[i * *width + j] =
                number_at(bytes + offset + i * stride + j * each, type, normalized);
    return numbers;
}
