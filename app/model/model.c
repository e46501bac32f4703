#include "model/model.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static void free_mesh(model_mesh *mesh) {
    free(mesh->vertices);
    free(mesh->indices);
    free(mesh->bones);
}

void model_channel_free(model_channel *channel) {
    free(channel->position.keys);
    free(channel->rotation.keys);
    free(channel->scale.keys);
}

static void free_clip(model_clip *clip) {
    for (size_t i = 0; i < clip->channel_count; i++) model_channel_free(&clip->channels[i]);
    free(clip->channels);
    free(clip->name);
}

void model_free(model *subject) {
    for (size_t i = 0; i < subject->node_count; i++) free(subject->nodes[i].name);
    for (size_t i = 0; i < subject->mesh_count; i++) free_mesh(&subject->meshes[i]);
    for (size_t i = 0; i < subject->clip_count; i++) free_clip(&subject->clips[i]);
    for (size_t i = 0; i < subject->texture_count; i++) {
        free(subject->textures[i].name);
        free(subject->textures[i].data);
    }
    for (size_t i = 0; i < subject->missing_texture_count; i++) free(subject->missing_textures[i]);
    for (size_t i = 0; i < subject->warning_count; i++) free(subject->warnings[i]);
    for (size_t i = 0; i < subject->file_count; i++) free(subject->files[i]);
    free(subject->files);
    free(subject->warnings);
    free(subject->nodes);
    free(subject->meshes);
    free(subject->parts);
    free(subject->materials);
    free(subject->textures);
    free(subject->clips);
    free(subject->missing_textures);
    *subject = (model){0};
}

void model_warn(model *subject, char *line) {
    subject->warnings = reallocate(subject->warnings, subject->warning_count + 1, sizeof line);
    subject->warnings[subject->warning_count++] = line;
}

void model_note_file(model *subject, const char *path) {
    subject->files = reallocate(subject->files, subject->file_count + 1, sizeof(char *));
    subject->files[subject->file_count++] = format_text("%s", path);
}

void model_apply_transform(model *subject, mat4s transform) {
    model_node *nodes = reallocate(subject->nodes, subject->node_count + 1, sizeof *nodes);
    memmove(nodes + 1, nodes, subject->node_count * sizeof *nodes);
    nodes[0] =
        (model_node){.name = format_text("%s", ""), .parent = MODEL_NONE, .local = transform};
    subject->nodes = nodes;
    subject->node_count++;

    /* Every node has moved up by one, and an old root's MODEL_NONE becomes the new root's 0. */
    for (size_t i = 1; i < subject->node_count; i++) nodes[i].parent++;
    for (size_t i = 0; i < subject->part_count; i++) subject->parts[i].node++;
    for (size_t i = 0; i < subject->mesh_count; i++)
        for (size_t j = 0; j < subject->meshes[i].bone_count; j++)
            subject->meshes[i].bones[j].node++;
    for (size_t i = 0; i < subject->clip_count; i++)
        for (size_t j = 0; j < subject->clips[i].channel_count; j++)
            subject->clips[i].channels[j].node++;
}
