/* The shader programs, each compiled for just the features that a draw needs. A software renderer
 * pays for both sides of a branch, so features are not left to one. */
#pragma once
#include "support/problem.h"

#include <cglm/struct.h>
#include <epoxy/gl.h>

typedef enum shader_kind {
    SHADER_SURFACE,
    SHADER_SHELTER,
    SHADER_SKY,
    SHADER_LINE,
    SHADER_OVERLAY,
    SHADER_KINDS
} shader_kind;

enum {
    FEATURE_TEXTURED = 1 << 0,
    FEATURE_CUTOUT = 1 << 1,
    FEATURE_SKINNED = 1 << 2,
    FEATURE_LIT = 1 << 3,
    FEATURE_SHADOWED = 1 << 4,
    FEATURE_SPOTTED = 1 << 5,
    FEATURE_GRID = 1 << 6,
    FEATURE_FINE = 1 << 7,
    FEATURE_SETS = 1 << 8
};

/* Texture units. */
enum {
    UNIT_IMAGE,
    UNIT_SHADOW_MAP,
    UNIT_PALETTE
};

enum {
    MOST_SPOTS = 4, /* Spot shadows on one draw. */
    SPOT_DEPTH = 3  /* Metres below its caster at which one has faded out. */
};

/* The Pass block of common.glsl, which says what each field holds. */
typedef struct pass_uniforms {
    mat4s to_clip, to_shadow;
    vec4s forward, sun, pivot, grid_origin, background;
    float haze_per_metre, fog_per_metre, sky, shelter;
} pass_uniforms;

/* A program, and its uniforms' locations. OpenGL ignores those that it lacks. */
typedef struct shader {
    GLuint program;
    GLint placement, tint, first_bone, emissive, cutoff, opacity, to_ray, far_depth, rectangle,
        spots;
} shader;

typedef struct shaders {
    shader compiled[SHADER_KINDS][FEATURE_SETS];
    const shader *current;
    GLuint pass_buffer;
} shaders;

/* Compiles each kind with every feature, so that a driver that cannot is found out at once. */
bool shaders_open(shaders *self, problem *why);

const shader *shaders_use(shaders *self, shader_kind kind, unsigned features);
void shaders_set_pass(shaders *self, const pass_uniforms *uniforms);
