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

JIB_API jib_lens jib_lens_perspective(float fov, float aspect, float near_plane, float far_plane);
JIB_API jib_lens jib_lens_orthographic(float height, float aspect, float near_plane,
                                       float far_plane);

/* The picture's edges on the near plane, measured from the view's axis. Left must be less than
 * right, and bottom than top: for Y down the screen, set jib_clip's flip_y. */
typedef struct jib_edges {
    float left, right, bottom, top;
} jib_edges;

/* For mirrors, portals, headsets and tiles of a larger picture. */
JIB_API jib_lens jib_lens_perspective_off_centre(jib_edges edges, float near_plane,
                                                 float far_plane);
JIB_API jib_lens jib_lens_orthographic_off_centre(jib_edges edges, float near_plane,
                                                  float far_plane);

/* The projection for views of the given hand. A lens that shows nothing, such as one with an aspect
 * of 0, is mended just enough to give a finite matrix. */
JIB_API jib_mat4 jib_lens_projection(const jib_lens *lens, jib_hand hand, jib_clip clip);

/* jib_lens_perspective and jib_lens_projection in one call. */
JIB_API jib_mat4 jib_mat4_perspective(float fov, float aspect, float near_plane, float far_plane,
                                      jib_hand hand, jib_clip clip);

/* How far the near plane's farthest corner is from the eye. */
JIB_API float jib_lens_reach(const jib_lens *lens);

/* Fields of view are in radians, under pi. An aspect that is not above 0 counts as 1. */
JIB_API float jib_fov_horizontal(float vertical, float aspect);
JIB_API float jib_fov_vertical(float horizontal, float aspect);

/* The least vertical field of view that shows, at `aspect`, all that `vertical` shows at
 * `design_aspect`. A wider screen sees more at the sides, and a narrower one above and below. */
JIB_API float jib_fov_to_fit(float vertical, float design_aspect, float aspect);

/* Both lengths are in one unit. The sensor's height, 24 mm for full frame, goes with the vertical
 * field of view, and its width with the horizontal one. */
JIB_API float jib_fov_from_focal_length(float focal_length, float sensor_size);
JIB_API float jib_fov_to_focal_length(float fov, float sensor_size);

/* A frame's offset for temporal antialiasing, within half a pixel each way: the Halton (2, 3)
 * sequence, begun again every `period` frames. 8 or 16 is usual, and 0 gives no offset. */
JIB_API jib_vec2 jib_jitter(uint32_t frame, uint32_t period);

/* Moves all that is seen `offset` pixels right and down, in a picture `pixels` wide and high. A
 * picture with no size leaves the lens as it is. */
JIB_API jib_lens jib_lens_jittered(const jib_lens *lens, jib_vec2 offset, jib_vec2 pixels);

JIB_END_C
#endif
