/* The hero's bones. At rest none is turned, so each has the model's axes: X to the hero's left,
 * Y up and Z ahead. A bone's number is also its node's. */
#pragma once
#include "model/model.h"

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
    BONES_A_SIDE = BONE_FOOT + 1 - BONE_EAR,
    BONE_COUNT = BONE_FOOT + 1 + BONES_A_SIDE
};

/* A side is also the sign of X there. */
enum {
    SIDE_LEFT = 1,
    SIDE_RIGHT = -1
};

/* How far the toes, about which a foot rolls, lie ahead of the ankle. */
#define TOE_REACH 0.15f

static inline int bone_on(int side, int left_bone) {
    return side == SIDE_LEFT ? left_bone : left_bone + BONES_A_SIDE;
}

/* Where a bone starts at rest, in the model's space. */
vec3s skeleton_joint(int bone);

/* Adds the nodes under a model's root, and binds each of its meshes to them. */
void skeleton_add(model *hero);
