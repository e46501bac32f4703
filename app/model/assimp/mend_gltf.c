#include "model/assimp/gltf.h"
#include "model/assimp/mend.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_INSTANCES = 250000
};

static json_t *list_of(const gltf_file *file, const char *name) {
    return json_object_get(file->root, name);
}

static bool check_readable(const gltf_file *file, problem *why) {
    if (file->cut_short)
        return problem_set(why, "the file is cut short at byte %zu", file->source->size);
    const json_t *required = list_of(file, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (name && g_str_has_suffix(name, "_meshopt_compression"))
            return problem_set(why, "Jib does not read %s; export it without that", name);
    }
    return true;
}

/* assimp drops a texture whose only image is given by an extension, as WebP and KTX2 are. */
static void name_image_sources(gltf_file *file) {
    for (size_t i = 0; i < json_array_size(list_of(file, "textures")); i++) {
        json_t *texture = json_array_get(list_of(file, "textures"), i), *extension;
        const char *name;
        json_object_foreach(json_object_get(texture, "extensions"), name, extension) {
            json_t *image = json_object_get(extension, "source");
            if (!image || json_object_get(texture, "source")) continue;
            json_object_set(texture, "source", image);
            file->changed = true;
        }
    }
}

/* The file points at nodes by number, but assimp passes on only their names. */
static void make_names_unique(gltf_file *file) {
    if (!list_of(file, "skins") && !list_of(file, "animations")) return;
    json_t *taken = json_object();
    for (size_t i = 0; i < json_array_size(list_of(file, "nodes")); i++) {
        json_t *node = json_array_get(list_of(file, "nodes"), i);
        const char *name = gltf_text(node, "name");
        if (!json_object_get(taken, name)) {
            if (name[0]) json_object_set(taken, name, json_true());
            continue;
        }
        json_object_set_new(node, "name", json_sprintf("%s (node %zu)", name, i));
        file->changed = true;
    }
    json_decref(taken);
}

/* Copies an accessor of bytes or shorts to the end of `floats`, which will be the next view.
 * Accessors that overlap could ask for any amount, but others have a byte or more for a number. */
static void widen(gltf_file *file, const json_t *index, GByteArray *floats) {
    json_t *accessor = gltf_item(file, "accessors", index);
    if (!accessor || gltf_size(accessor, "componentType") > GLTF_UINT16) return;
    if (floats->len > MIN(2 * sizeof(float) * file->bytes_read, DRAFT_MAX_FILE_SIZE)) return;
    size_t count, width, view = json_array_size(list_of(file, "bufferViews"));
    float *numbers = gltf_read_floats(file, accessor, &count, &width);
    size_t size = count * width * sizeof *numbers;
    if (numbers && size <= DRAFT_MAX_FILE_SIZE) {
        json_object_update_new(accessor,
                               json_pack("{sI sI si sb}", "bufferView", (json_int_t)view,
                                         "byteOffset", (json_int_t)floats->len, "componentType",
                                         GLTF_FLOAT32, "normalized", false));
        g_byte_array_append(floats, (const guint8 *)numbers, (guint)size);
    }
    free(numbers);
}

static void widen_attributes(gltf_file *file, const json_t *primitives, GByteArray *floats) {
    for (size_t i = 0; i < json_array_size(primitives); i++) {
        const char *name;
        json_t *index;
        json_object_foreach(json_object_get(json_array_get(primitives, i), "attributes"), name,
                            index) {
            if (!g_str_has_prefix(name, "JOINTS") && !g_str_has_prefix(name, "COLOR"))
                widen(file, index, floats);
        }
    }
}

/* assimp takes positions, normals, texture coordinates, weights and keys for floats, whatever they
 * are. Optimisers store them all as integers. */
static void widen_integers(gltf_file *file) {
    g_autoptr(GByteArray) floats = g_byte_array_new();
    const json_t *meshes = list_of(file, "meshes"), *clips = list_of(file, "animations");
    for (size_t i = 0; i < json_array_size(meshes); i++)
        widen_attributes(file, json_object_get(json_array_get(meshes, i), "primitives"), floats);
    for (size_t i = 0; i < json_array_size(clips); i++) {
        const json_t *samplers = json_object_get(json_array_get(clips, i), "samplers");
        for (size_t j = 0; j < json_array_size(samplers); j++)
            widen(file, json_object_get(json_array_get(samplers, j), "output"), floats);
    }
    if (floats->len == 0) return;
    g_autofree char *text = g_base64_encode(floats->data, floats->len);
    json_int_t size = floats->len, buffer = (json_int_t)file->buffer_count;
    json_array_append_new(list_of(file, "buffers"),
                          json_pack("{sI ss+}", "byteLength", size, "uri",
                                    "data:application/octet-stream;base64,", text));
    json_array_append_new(list_of(file, "bufferViews"),
                          json_pack("{sI sI}", "buffer", buffer, "byteLength", size));
    file->changed = true;
}

/* Gives each of `copies` its own value of a node's member, and adds copies that are not there. */
static void spread_over(gltf_file *file, json_t *copies, const char *member, const json_t *index) {
    size_t count, width;
    float *numbers = gltf_read_floats(file, gltf_item(file, "accessors", index), &count, &width);
    for (size_t i = 0; numbers && i < count && i <= MAX_INSTANCES; i++) {
        json_t *value = json_array();
        for (size_t j = 0; j < width; j++)
            json_array_append_new(value, json_real(numbers[i * width + j]));
        if (i == json_array_size(copies)) json_array_append_new(copies, json_object());
        json_object_set_new(json_array_get(copies, i), member, value);
    }
    free(numbers);
}

static void hand_mesh_to_children(gltf_file *file, json_t *node, json_t *copies) {
    json_t *nodes = list_of(file, "nodes");
    if (!json_object_get(node, "children")) json_object_set_new(node, "children", json_array());
    for (size_t i = 0; i < json_array_size(copies); i++) {
        json_object_set(json_array_get(copies, i), "mesh", json_object_get(node, "mesh"));
        json_array_append_new(json_object_get(node, "children"),
                              json_integer((json_int_t)json_array_size(nodes)));
        json_array_append(nodes, json_array_get(copies, i));
    }
    json_object_del(node, "mesh");
    file->changed = true;
}

/* assimp draws only one of the copies that EXT_mesh_gpu_instancing places. */
static bool place_instances(gltf_file *file, problem *why) {
    const json_t *nodes = list_of(file, "nodes");
    for (size_t i = 0, count = json_array_size(nodes); i < count; i++) {
        json_t *node = json_array_get(nodes, i);
        const json_t *attributes = json_object_get(
            json_object_get(json_object_get(node, "extensions"), "EXT_mesh_gpu_instancing"),
            "attributes");
        if (!attributes) continue;
        json_t *copies = json_array();
        spread_over(file, copies, "translation", json_object_get(attributes, "TRANSLATION"));
        spread_over(file, copies, "rotation", json_object_get(attributes, "ROTATION"));
        spread_over(file, copies, "scale", json_object_get(attributes, "SCALE"));
        if (json_array_size(copies)) hand_mesh_to_children(file, node, copies);
        json_decref(copies);
        if (json_array_size(nodes) - count > MAX_INSTANCES)
            return problem_set(why, "it places more than %d instances", MAX_INSTANCES);
    }
    return true;
}

bool mend_gltf(model_source *source, problem *why) {
    gltf_file file = gltf_open(source);
    bool ok = check_readable(&file, why) && place_instances(&file, why);
    if (ok) {
        name_image_sources(&file);
        make_names_unique(&file);
        widen_integers(&file);
    }
    gltf_close(&file, source);
    return ok;
}
