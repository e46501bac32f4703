/* What the tiger's body, coat and clips share. */
#pragma once
#include "model/builtin/patterns.h"
#include "model/builtin/puppet.h"

/* A leg's bones, from the top. */
enum {
    LEG_UPPER,
    LEG_LOWER,
    LEG_CANNON,
    LEG_PAW,
    LEG_BONES
};

enum tiger_bone {
    TIGER_ROOT,
    TIGER_BACK,
    TIGER_HIPS,
    TIGER_CHEST,
    TIGER_NECK,
    TIGER_HEAD,
    TIGER_EYES,
    TIGER_TAIL,
    TIGER_TAIL_BONES = 3,
    /* The left side's. The right side's follow in the same order. */
    TIGER_EAR = TIGER_TAIL + TIGER_TAIL_BONES,
    TIGER_FORELEG,
    TIGER_HINDLEG = TIGER_FORELEG + LEG_BONES,
    TIGER_RIGHT_SIDE = TIGER_HINDLEG + LEG_BONES
};

extern const puppet tiger_puppet;

static inline int tiger_bone_on(int side, int left_bone) {
    return side == SIDE_LEFT ? left_bone : left_bone + TIGER_RIGHT_SIDE - TIGER_EAR;
}

/* u goes round from the underside. The coat repeats along v; the face runs from nape to nose. */
pattern pattern_tiger_coat, pattern_tiger_face;

void tiger_motions_add(model *tiger);
