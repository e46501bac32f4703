/* Bones and clips for a built-in creature. At rest no bone is turned, so each has the model's axes:
 * X to the creature's left, Y up and Z ahead.
 * A bone's number is also its node's, and 0 is the root. */
#pragma once
#include "model/model.h"

enum {
    PUPPET_MOST_BONES = 32
};

/* A side is also the sign of X there. */
enum {
    SIDE_LEFT = 1,
    SIDE_RIGHT = -1
};

typedef struct puppet_bone {
    const char *name;
    int parent;
    vec3s joint; /* Where it starts at rest, in the model's space. */
} puppet_bone;

typedef struct puppet {
    /* Those down the middle, and then the left side's. The right side's are numbered after them. */
    const puppet_bone *bones;
    int first_left, first_right;
    int hips, eyes; /* The bones that a posture raises and shuts. */
} puppet;

/* One moment of a clip. Turns are degrees about X, Y and Z. A positive X leans the trunk forward,
 * swings a hanging limb back, and lifts the tail. */
typedef struct posture {
    vec3s turns[PUPPET_MOST_BONES];
    float hips_rise;
    float blink; /* 1 is shut. */
} posture;

vec3s puppet_joint(const puppet *self, int bone);

/* Adds the nodes under a model's root, and binds each of its meshes to them. */
void puppet_bind(const puppet *self, model *body);

/* Adds a clip that samples `move`, whose phase runs from 0 to 1. */
void puppet_record(const puppet *self, model *body, const char *name, float seconds,
                   void (*move)(posture *now, float phase));

static inline float wave(float phase) {
    return sinf(2 * GLM_PIf * phase);
}

/* Rises from 0 to 1 and falls back, within `width` either side of `middle`. */
static inline float pulse(float phase, float middle, float width) {
    return 1 - glm_smoothstep(0, width, fabsf(phase - middle));
}
