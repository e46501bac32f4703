#include "program/model_files.h"

#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

#include <stdlib.h>

enum {
    GLTF_BYTE = 5121,
    GLTF_FLOAT = 5126
};

model load_model(const char *path) {
    model loaded;
    problem why;
    if (!model_load(path, (model_options){0}, &loaded, &why)) fail_msg("%s", why.message);
    return loaded;
}

const char *scratch_made(const char *name, made_file file) {
    const char *path = scratch_bytes(name, file.bytes, file.size);
    free(file.bytes);
    return path;
}

model load_x(const char *body, int form) {
    return load_model(scratch_made("a/b/c/model.x", make_x(body, form)));
}

gltf gltf_start(void) {
    gltf file = {.views = json_array(), .accessors = json_array()};
    GLTF_FLOATS(&file, 3, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    return file;
}

void gltf_add_bytes(gltf *file, const void *bytes, size_t size) {
    assert_true(file->size + size <= sizeof file->buffer);
    json_array_append_new(file->views, json_pack("{si si si}", "buffer", 0, "byteOffset",
                                                 (int)file->size, "byteLength", (int)size));
    memcpy(file->buffer + file->size, bytes, size);
    file->size += (size + 3) / 4 * 4;
}

static void add_accessor(gltf *file, int component, int width, size_t count) {
    static const char *const types[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    int view = (int)json_array_size(file->views) - 1;
    json_array_append_new(file->accessors,
                          json_pack("{si si ss si}", "bufferView", view, "componentType", component,
                                    "type", types[width], "count", (int)count));
}

void gltf_add_floats(gltf *file, int width, const float *values, size_t count) {
    gltf_add_bytes(file, values, count * sizeof *values);
    add_accessor(file, GLTF_FLOAT, width, count / (size_t)width);
}

void gltf_add_joints(gltf *file, const uint8_t (*joints)[4], size_t vertex_count) {
    gltf_add_bytes(file, joints, 4 * vertex_count);
    add_accessor(file, GLTF_BYTE, 4, vertex_count);
}

void gltf_add_fractions(gltf *file, int component, int width, const void *values, size_t size) {
    gltf_add_bytes(file, values, size);
    add_accessor(file, component, width, size / (size_t)width / (component > GLTF_BYTE ? 2 : 1));
    json_object_set(json_array_get(file->accessors, json_array_size(file->accessors) - 1),
                    "normalized", json_true());
}

static const char *write_glb(const gltf *file, const char *name, const char *text) {
    uint32_t length = (uint32_t)(strlen(text) + 3) / 4 * 4, size = (uint32_t)file->size;
    uint32_t head[] = {0x46546c67, 2, 28 + length + size, length, 0x4e4f534a};
    uint32_t buffer_head[] = {size, 0x004e4942};
    char *bytes = allocate(head[2], 1), *at = mempcpy(bytes, head, sizeof head);
    at += sprintf(at, "%-*s", (int)length, text);
    memcpy(mempcpy(at, buffer_head, sizeof buffer_head), file->buffer, size);
    const char *path = scratch_bytes(name, bytes, head[2]);
    free(bytes);
    return path;
}

const char *gltf_finish(gltf *file, const char *name, const char *members) {
    char *text =
        format_text("{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],%s}", members);
    for (char *c = text; (c = strchr(c, '\''));) *c = '"';
    json_error_t error;
    json_t *root = json_loads(text, 0, &error);
    free(text);
    if (!root) fail_msg("%s", error.text);

    bool binary = strstr(name, ".glb");
    json_object_set_new(root, "bufferViews", file->views);
    json_object_set_new(root, "accessors", file->accessors);
    json_object_set_new(root, "buffers",
                        json_pack("[{si ss*}]", "byteLength", (int)file->size, "uri",
                                  binary ? NULL : "the%20buffer.bin"));
    text = json_dumps(root, 0);
    json_decref(root);
    if (!binary) scratch_bytes("the buffer.bin", file->buffer, file->size);
    const char *path = binary ? write_glb(file, name, text) : scratch_text(name, text);
    free(text);
    return path;
}
