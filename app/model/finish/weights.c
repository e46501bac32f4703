#include "model/finish/finish.h"

#include "support/memory.h"

/* Returns false where no bone has a hold on the vertex. */
static bool normalize_weights(model_vertex *vertex) {
    float total = 0;
    for (int i = 0; i < MODEL_WEIGHTS; i++) total += vertex->weights[i];
    if (total <= 0) return false;
    for (int i = 0; i < MODEL_WEIGHTS; i++) vertex->weights[i] /= total;
    return true;
}

void finish_weights(model_mesh *mesh, int node) {
    if (mesh->bone_count == 0) return;
    const model_bone rigid = {node, GLMS_MAT4_IDENTITY_INIT};
    bool any_loose = false;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        model_vertex *vertex = &mesh->vertices[i];
        if (normalize_weights(vertex)) continue;
        draft_add_weight(vertex, (uint16_t)mesh->bone_count, 1);
        any_loose = true;
    }
    for (size_t i = 0; i < mesh->bone_count; i++)
        if (mesh->bones[i].node == MODEL_NONE) mesh->bones[i] = rigid;
    if (any_loose) {
        mesh->bones = reallocate(mesh->bones, mesh->bone_count + 1, sizeof *mesh->bones);
        mesh->bones[mesh->bone_count++] = rigid;
    }
}
