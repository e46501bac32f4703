#include "model/builtin/skeleton.h"

#include "support/memory.h"

static const struct {
    const char *name;
    int parent;
    vec3s joint;
} bones[BONE_FOOT + 1] = {
    [BONE_HIPS] = {"Hips", BONE_ROOT, {{0, 0.72f, 0}}},
    [BONE_SPINE] = {"Spine", BONE_HIPS, {{0, 0.84f, 0}}},
    [BONE_CHEST] = {"Chest", BONE_SPINE, {{0, 1, 0}}},
    [BONE_HEAD] = {"Head", BONE_CHEST, {{0, 1.2f, 0}}},
    [BONE_EYES] = {"Eyes", BONE_HEAD, {{0, 1.435f, 0.2f}}},
    [BONE_SCARF] = {"Scarf", BONE_CHEST, {{0.13f, 1.19f, -0.12f}}},
    [BONE_SCARF_END] = {"ScarfEnd", BONE_SCARF, {{0.21f, 1.04f, -0.24f}}},
    [BONE_TAIL] = {"Tail", BONE_HIPS, {{0, 0.72f, -0.12f}}},
    [BONE_TAIL_MIDDLE] = {"TailMiddle", BONE_TAIL, {{0, 0.72f, -0.37f}}},
    [BONE_TAIL_TIP] = {"TailTip", BONE_TAIL_MIDDLE, {{0, 0.72f, -0.64f}}},
    [BONE_EAR] = {"Ear", BONE_HEAD, {{0.135f, 1.53f, -0.02f}}},
    [BONE_ARM] = {"Arm", BONE_CHEST, {{0.205f, 1.1f, 0}}},
    [BONE_FOREARM] = {"Forearm", BONE_ARM, {{0.205f, 0.89f, 0}}},
    [BONE_THIGH] = {"Thigh", BONE_HIPS, {{0.1f, 0.72f, 0}}},
    [BONE_SHIN] = {"Shin", BONE_THIGH, {{0.1f, 0.41f, 0}}},
    [BONE_FOOT] = {"Foot", BONE_SHIN, {{0.1f, 0.1f, 0}}},
};

static int side_of(int bone) {
    return bone > BONE_FOOT ? SIDE_RIGHT : SIDE_LEFT;
}

static int left_twin(int bone) {
    return side_of(bone) == SIDE_RIGHT ? bone - BONES_A_SIDE : bone;
}

vec3s skeleton_joint(int bone) {
    vec3s joint = bones[left_twin(bone)].joint;
    joint.x *= (float)side_of(bone);
    return joint;
}

static model_node node_of(int bone) {
    int parent = bones[left_twin(bone)].parent;
    if (parent >= BONE_EAR) parent = bone_on(side_of(bone), parent);
    const char *side = side_of(bone) == SIDE_LEFT ? ".L" : ".R";
    return (model_node){
        format_text("%s%s", bones[left_twin(bone)].name, bone < BONE_EAR ? "" : side), parent,
        glms_translate_make(glms_vec3_sub(skeleton_joint(bone), skeleton_joint(parent)))};
}

void skeleton_add(model *hero) {
    hero->nodes = reallocate(hero->nodes, BONE_COUNT, sizeof *hero->nodes);
    hero->node_count = BONE_COUNT;
    for (int bone = BONE_HIPS; bone < BONE_COUNT; bone++) hero->nodes[bone] = node_of(bone);

    for (size_t i = 0; i < hero->mesh_count; i++) {
        model_mesh *mesh = &hero->meshes[i];
        mesh->bones = allocate(BONE_COUNT, sizeof *mesh->bones);
        mesh->bone_count = BONE_COUNT;
        for (int bone = 0; bone < BONE_COUNT; bone++)
            mesh->bones[bone] =
                (model_bone){bone, glms_translate_make(glms_vec3_negate(skeleton_joint(bone)))};
    }
}
