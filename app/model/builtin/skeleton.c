#include "model/builtin/skeleton.h"

static const puppet_bone bones[BONE_FOOT + 1] = {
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

const puppet hero_puppet = {bones, BONE_EAR, BONE_FOOT + 1, BONE_HIPS, BONE_EYES};
