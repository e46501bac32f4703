/* What a camera sees of the space in front of it. */
#ifndef JIB_LENS_H
#define JIB_LENS_H

#include <jib/axes.h>

JIB_BEGIN_C

/* At a depth z, the picture is `size + 2 z tan(fov / 2)` tall. So a perspective lens has a size of
 * 0, an orthographic lens has a fov of 0, and a blend between them is a lens like any other.
 * The planes are not called near and far because windows.h defines those words. */
typedef struct jib_lens {
    float fov;        /* Vertical field of view, in radians, from 0 to under pi. */
    float size;       /* Height of the picture at the eye; 0 or more. */
    float aspect;     /* Width over height. */
    float near_plane; /* Distance from the eye; above 0 unless the lens is orthographic. */
    float far_plane;  /* Beyond near_plane. */
    jib_vec2 shift;   /* Slides the picture's window right and up, in half widths and heights. */
} jib_lens;

/* The projection for views of the given hand. A lens that shows nothing, such as one with an aspect
 * of 0, is mended just enough to give a finite matrix. */
JIB_API jib_mat4 jib_lens_projection(const jib_lens *lens, jib_hand hand, jib_clip clip);

/* How far the near plane's farthest corner is from the eye. */
JIB_API float jib_lens_reach(const jib_lens *lens);

JIB_END_C
#endif
