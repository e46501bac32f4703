#include "model/finish/finish.h"

#include "model/pose.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct mesh_use {
    bool unmirrored; /* Some part needs the mesh as it is. */
    bool has_turned;
    int turned;
} mesh_use;

static bool is_mirrored(const model *draft, const model_pose *rest, model_part part) {
    const model_mesh *mesh = &draft->meshes[part.mesh];
    mat4s placement = rest->world[part.node];
    if (mesh->bone_count) {
        const model_bone *bone = &mesh->bones[mesh->vertices[mesh->indices[0]].bones[0]];
        placement = glms_mat4_mul(rest->world[bone->node], bone->inverse_bind);
    }
    return glms_mat3_det(glms_mat4_pick3(placement)) < 0;
}

static void *copy_of(const void *items, size_t count, size_t size) {
    return count ? memcpy(allocate(count, size), items, count * size) : NULL;
}

static int add_copy(model *draft, size_t *capacity, int original) {
    model_mesh copy = draft->meshes[original];
    copy.vertices = copy_of(copy.vertices, copy.vertex_count, sizeof *copy.vertices);
    copy.indices = copy_of(copy.indices, copy.triangle_count, 3 * sizeof *copy.indices);
    copy.bones = copy_of(copy.bones, copy.bone_count, sizeof *copy.bones);
    draft->meshes = reserve(draft->meshes, capacity, draft->mesh_count + 1, sizeof copy);
    draft->meshes[draft->mesh_count] = copy;
    return (int)draft->mesh_count++;
}

static void turn_triangles(model_mesh *mesh) {
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        uint32_t *corners = &mesh->indices[3 * i], second = corners[1];
        corners[1] = corners[2];
        corners[2] = second;
    }
}

void finish_winding(model *draft) {
    model_pose rest;
    model_pose_init(&rest, draft);
    mesh_use *uses = allocate(draft->mesh_count, sizeof *uses);
    for (size_t i = 0; i < draft->part_count; i++)
        uses[draft->parts[i].mesh].unmirrored |= !is_mirrored(draft, &rest, draft->parts[i]);

    size_t capacity = draft->mesh_count;
    for (size_t i = 0; i < draft->part_count; i++) {
        model_part *part = &draft->parts[i];
        mesh_use *use = &uses[part->mesh];
        if (!is_mirrored(draft, &rest, *part)) continue;
        if (!use->has_turned) {
            use->turned = use->unmirrored ? add_copy(draft, &capacity, part->mesh) : part->mesh;
            use->has_turned = true;
            turn_triangles(&draft->meshes[use->turned]);
        }
        part->mesh = use->turned;
    }
    free(uses);
    model_pose_free(&rest);
}
