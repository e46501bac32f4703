#include "model/assimp/steps.h"

#include "model/assimp/gltf.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static void hold_keys(model_keys *track) {
    if (track->count < 2) return;
    model_key *held = allocate(2 * track->count - 1, sizeof *held);
    for (size_t i = 0; i < track->count; i++) {
        if (i) held[2 * i - 1] = (model_key){track->keys[i].time, track->keys[i - 1].value};
        held[2 * i] = track->keys[i];
    }
    free(track->keys);
    *track = (model_keys){held, 2 * track->count - 1};
}

static bool member_is(const json_t *object, const char *key, const char *text) {
    return strcmp(gltf_text(object, key), text) == 0;
}

static int find_node(const json_t *root, size_t index, const node_names *names) {
    const json_t *node = json_array_get(json_object_get(root, "nodes"), index);
    const char *name = gltf_text(node, "name");
    if (name[0]) return node_names_find(names, name);
    char *made_up = format_text("nodes[%zu]", index); /* As assimp does. */
    int found = node_names_find(names, made_up);
    free(made_up);
    return found;
}

enum {
    STEP_POSITION = 1,
    STEP_ROTATION = 2,
    STEP_SCALE = 4
};

static void mark_steps(const json_t *root, const json_t *animation, const node_names *names,
                       uint8_t *steps) {
    const json_t *channels = json_object_get(animation, "channels");
    for (size_t i = 0; i < json_array_size(channels); i++) {
        const json_t *channel = json_array_get(channels, i);
        const json_t *target = json_object_get(channel, "target");
        const json_t *sampler =
            json_array_get(json_object_get(animation, "samplers"), gltf_size(channel, "sampler"));
        if (!member_is(sampler, "interpolation", "STEP")) continue;
        int node = find_node(root, gltf_size(target, "node"), names);
        if (node == MODEL_NONE) continue;
        if (member_is(target, "path", "translation")) steps[node] |= STEP_POSITION;
        if (member_is(target, "path", "rotation")) steps[node] |= STEP_ROTATION;
        if (member_is(target, "path", "scale")) steps[node] |= STEP_SCALE;
    }
}

void hold_gltf_steps(model_source *source, const node_names *names, model *to) {
    if (!to->clip_count || !gltf_mentions(source, "\"STEP\"")) return;
    gltf_file file = gltf_open(source);
    const json_t *animations = json_object_get(file.root, "animations");
    uint8_t *steps = allocate(to->node_count, 1);
    for (size_t i = 0; i < to->clip_count && i < json_array_size(animations); i++) {
        mark_steps(file.root, json_array_get(animations, i), names, steps);
        for (size_t j = 0; j < to->clips[i].channel_count; j++) {
            model_channel *channel = &to->clips[i].channels[j];
            if (channel->node == MODEL_NONE) continue;
            if (steps[channel->node] & STEP_POSITION) hold_keys(&channel->position);
            if (steps[channel->node] & STEP_ROTATION) hold_keys(&channel->rotation);
            if (steps[channel->node] & STEP_SCALE) hold_keys(&channel->scale);
            steps[channel->node] = 0;
        }
    }
    free(steps);
    gltf_close(&file, source);
}
