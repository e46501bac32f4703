/* A game's conventions: which way is up, how long a metre is, and what its renderer clips to. */
#ifndef JIB_AXES_H
#define JIB_AXES_H

#include <jib/base.h>

JIB_BEGIN_C

typedef enum jib_hand {
    JIB_RIGHT_HANDED, /* A view looks along its own -Z. */
    JIB_LEFT_HANDED   /* A view looks along its own +Z. */
} jib_hand;

typedef struct jib_axes {
    jib_hand hand;
    jib_vec3 up;           /* Any direction, of any length but zero. */
    jib_vec3 forward;      /* Where yaw 0 looks. Its part along `up` is dropped. */
    float units_per_metre; /* 1e-6 to 1e6. */
} jib_axes;

JIB_API extern const jib_axes jib_axes_opengl;   /* Right-handed, +Y up, -Z forward, metres. */
JIB_API extern const jib_axes jib_axes_direct3d; /* Left-handed, +Y up, +Z forward, metres. */
JIB_API extern const jib_axes jib_axes_blender;  /* Right-handed, +Z up, +Y forward, metres. */
JIB_API extern const jib_axes jib_axes_unreal;   /* Left-handed, +Z up, +X forward, centimetres. */

/* False, with the field at fault, where `axes` describes no space. */
JIB_API bool jib_axes_check(const jib_axes *axes, jib_error *error);

/* Takes values from one set of axes to another. The origin stays where it is. */
typedef struct jib_conversion {
    double turn[3][3]; /* Rows of a rotation, or of a reflection where the hands differ. */
    double scale;      /* New units in one old unit. */
    bool mirrors;      /* The hands differ, so triangles change their winding. */
} jib_conversion;

/* Both sets of axes must pass jib_axes_check. */
JIB_API jib_conversion jib_conversion_between(const jib_axes *from, const jib_axes *to);
JIB_API jib_pos jib_convert_position(const jib_conversion *conversion, jib_pos position);
/* For what has a length in units: offsets and velocities. */
JIB_API jib_vec3 jib_convert_offset(const jib_conversion *conversion, jib_vec3 offset);
/* Keeps the length. */
JIB_API jib_vec3 jib_convert_direction(const jib_conversion *conversion, jib_vec3 direction);
JIB_API jib_quat jib_convert_rotation(const jib_conversion *conversion, jib_quat rotation);
/* For the world matrix of a model whose vertices are converted too, or for a bone's. */
JIB_API jib_mat4 jib_convert_matrix(const jib_conversion *conversion, const jib_mat4 *matrix);
/* jib_convert_position as a matrix. After a world matrix, it draws an unconverted model. */
JIB_API jib_mat4 jib_conversion_matrix(const jib_conversion *conversion);

typedef enum jib_depth_range {
    JIB_DEPTH_ZERO_TO_ONE,
    JIB_DEPTH_MINUS_ONE_TO_ONE
} jib_depth_range;

/* What a projection maps to. Copy a preset and set `reversed` or `infinite` as you like. */
typedef struct jib_clip {
    jib_depth_range depth;
    bool reversed; /* The near plane has the greatest depth. */
    bool infinite; /* There is no far plane. An orthographic lens keeps its own. */
    bool flip_y;   /* +Y points down the screen. */
} jib_clip;

JIB_API extern const jib_clip jib_clip_opengl;   /* Depth -1..1. */
JIB_API extern const jib_clip jib_clip_direct3d; /* Depth 0..1. */
JIB_API extern const jib_clip jib_clip_vulkan;   /* Depth 0..1, Y flipped. */
JIB_API extern const jib_clip jib_clip_metal;    /* Depth 0..1. */
JIB_API extern const jib_clip jib_clip_webgpu;   /* Depth 0..1. */
JIB_API extern const jib_clip jib_clip_unreal;   /* Depth 0..1, reversed and infinite. */

JIB_END_C
#endif
