/* "Why is my screen blank?" It works on the matrices of any program, with or without the rest of
 * Jib. */
#ifndef JIB_DIAGNOSE_H
#define JIB_DIAGNOSE_H

#include <jib/frustum.h>

JIB_BEGIN_C

/* One draw call. The matrices are the 16 floats that the shader or SetTransform gets. */
typedef struct jib_drawing {
    jib_mat4 world, view, projection;
    jib_clip clip;    /* What the renderer clips to and tests depth for. */
    jib_box bounds;   /* Round the object, before `world`. */
    jib_vec2 pixels;  /* The picture's width and height. Zeros leave out the checks that need it. */
    jib_vec3 forward; /* Where the camera is meant to look, in the world. Zero if not known. */
} jib_drawing;

typedef enum jib_fault {
    JIB_FAULT_NONE,

    /* The set-up is wrong. */
    JIB_FAULT_NOT_FINITE,
    JIB_FAULT_EMPTY_BOUNDS,
    JIB_FAULT_COLLAPSED,  /* A matrix was never set, or flattens everything. */
    JIB_FAULT_TRANSPOSED, /* Rows and columns are swapped. */
    JIB_FAULT_MISPLACED,  /* The projection was given as another matrix. */
    JIB_FAULT_NEAR_ZERO,
    JIB_FAULT_DEPTH_RANGE, /* The projection was made for another clip space. */
    JIB_FAULT_DEGREES,     /* The field of view was given in degrees. */
    JIB_FAULT_ASPECT,      /* Height over width, or a division of integers. */
    JIB_FAULT_MIXED_HANDS, /* The view and the projection look opposite ways. */

    /* The object is out of sight. */
    JIB_FAULT_BEHIND,
    JIB_FAULT_BEFORE_NEAR,
    JIB_FAULT_BEYOND_FAR,
    JIB_FAULT_OFF_SIDE,
    JIB_FAULT_UNDER_A_PIXEL
} jib_fault;

/* Returns the first fault that it finds, and says in `why` what is wrong and what to change. A
 * sound set-up that shows the object gives JIB_FAULT_NONE. It knows nothing of lighting, winding or
 * what stands in front.
 *
 * Matrices do not record how they were made, so some causes are inferred; docs/transforms.md says
 * how. Without `forward`, a camera with its back to the object cannot be told from one of mixed
 * hands: the fault is then JIB_FAULT_MIXED_HANDS, and the message names both. */
JIB_API jib_fault jib_diagnose(const jib_drawing *drawing, jib_error *why);

JIB_END_C
#endif
