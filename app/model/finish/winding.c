#include "model/finish/finish.h"

#include "model/geometry.h"

static bool bones_mirror(const model_mesh *mesh, const model_pose *rest) {
    if (mesh->bone_count == 0 || mesh->triangle_count == 0) return false;
    const model_bone *bone = &mesh->bones[mesh->vertices[mesh->indices[0]].bones[0]];
    return model_mirrors(glms_mat4_mul(rest->world[bone->node], bone->inverse_bind));
}

void finish_winding(model *draft) {
    model_pose rest;
    model_pose_init(&rest, draft);
    for (size_t i = 0; i < draft->mesh_count; i++) {
        model_mesh *mesh = &draft->meshes[i];
        if (bones_mirror(mesh, &rest)) model_turn_triangles(mesh->indices, mesh->triangle_count);
    }
    model_pose_free(&rest);
}
