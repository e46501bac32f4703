/* The hero's bones. */
#pragma once
#include "model/builtin/puppet.h"

enum hero_bone {
    BONE_ROOT,
    BONE_HIPS,
    BONE_SPINE,
    BONE_CHEST,
    BONE_HEAD,
    BONE_EYES,
    BONE_SCARF,
    BONE_SCARF_END,
    BONE_TAIL,
    BONE_TAIL_MIDDLE,
    BONE_TAIL_TIP,
    /* The left side's. The right side's follow in the same order. */
    BONE_EAR,
    BONE_ARM,
    BONE_FOREARM,
    BONE_THIGH,
    BONE_SHIN,
    BONE_FOOT,
    BONES_A_SIDE = BONE_FOOT + 1 - BONE_EAR
};

extern const puppet hero_puppet;

/* How far the toes, about which a foot rolls, lie ahead of the ankle. */
#define TOE_REACH 0.15f

static inline int bone_on(int side, int left_bone) {
    return side == SIDE_LEFT ? left_bone : left_bone + BONES_A_SIDE;
}

/* Where a bone starts at rest, in the model's space. */
static inline vec3s skeleton_joint(int bone) {
    return puppet_joint(&hero_puppet, bone);
}
