#include "model/finish/finish.h"

#include "model/geometry.h"
#include "support/memory.h"

#include <stdlib.h>

static void drop_empty_parts(model *draft) {
    size_t kept = 0;
    for (size_t i = 0; i < draft->part_count; i++)
        if (draft->meshes[draft->parts[i].mesh].triangle_count)
            draft->parts[kept++] = draft->parts[i];
    draft->part_count = kept;
}

static bool check_size(const model *draft, problem *why) {
    size_t vertices = 0;
    for (size_t i = 0; i < draft->part_count; i++)
        vertices += draft->meshes[draft->parts[i].mesh].vertex_count;
    if (draft->part_count == 0) return problem_set(why, "it has no triangles");
    if (vertices > DRAFT_MAX_VERTICES || model_triangle_count(draft) > DRAFT_MAX_TRIANGLES)
        return problem_set(why, "it has more than %d triangles or %d vertices", DRAFT_MAX_TRIANGLES,
                           DRAFT_MAX_VERTICES);
    return true;
}

static void give_default_material(model *draft) {
    int plain = MODEL_NONE;
    for (size_t i = 0; i < draft->mesh_count; i++) {
        if (draft->meshes[i].material != MODEL_NONE) continue;
        if (plain == MODEL_NONE) {
            plain = (int)draft->material_count++;
            draft->materials =
                reallocate(draft->materials, draft->material_count, sizeof *draft->materials);
            draft->materials[plain] = draft_plain_material();
        }
        draft->meshes[i].material = plain;
    }
}

/* Exporters write NaN for unmapped vertices. That is no reason to refuse a model. */
static void clear_broken_uvs(model_mesh *mesh) {
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        vec2s *uv = &mesh->vertices[i].uv;
        if (!isfinite(uv->x) || !isfinite(uv->y)) *uv = (vec2s){{0, 0}};
    }
}

static void finish_meshes(model *draft) {
    int *first_nodes = allocate(draft->mesh_count, sizeof *first_nodes);
    for (size_t i = draft->part_count; i-- > 0;)
        first_nodes[draft->parts[i].mesh] = draft->parts[i].node;
    for (size_t i = 0; i < draft->mesh_count; i++) {
        clear_broken_uvs(&draft->meshes[i]);
        finish_weights(&draft->meshes[i], first_nodes[i]);
        finish_normals(&draft->meshes[i]);
    }
    free(first_nodes);
}

static int by_time(const void *a, const void *b) {
    float first = ((const model_key *)a)->time, second = ((const model_key *)b)->time;
    return (first > second) - (first < second);
}

static void sort_keys(model_keys *track) {
    for (size_t i = 1; i < track->count; i++) {
        if (track->keys[i].time >= track->keys[i - 1].time) continue;
        qsort(track->keys, track->count, sizeof *track->keys, by_time);
        return;
    }
}

static void finish_channel(model_channel *channel) {
    sort_keys(&channel->position);
    sort_keys(&channel->rotation);
    sort_keys(&channel->scale);
    for (size_t i = 0; i < channel->rotation.count; i++)
        glm_quat_normalize(channel->rotation.keys[i].value.raw);
}

static void finish_clip(model_clip *clip, size_t number) {
    if (!clip->name[0]) {
        free(clip->name);
        clip->name = format_text("clip %zu", number);
    }
    clip->seconds = fmaxf(clip->seconds, 0);
    size_t kept = 0;
    for (size_t i = 0; i < clip->channel_count; i++) {
        model_channel *channel = &clip->channels[i];
        if (channel->node == MODEL_NONE) {
            model_channel_free(channel);
        } else {
            finish_channel(channel);
            clip->channels[kept++] = *channel;
        }
    }
    clip->channel_count = kept;
}

bool model_finish(model *draft, problem *why) {
    drop_empty_parts(draft);
    if (!check_size(draft, why) || !check_draft(draft, why)) return false;
    give_default_material(draft);
    finish_meshes(draft);
    for (size_t i = 0; i < draft->clip_count; i++) finish_clip(&draft->clips[i], i + 1);
    finish_winding(draft);
    return check_placement(draft, why);
}
