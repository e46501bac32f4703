/* Between the world and the screen. All is worked out from the eye in doubles, so it is as good
 * far from the origin as at it. */
#ifndef JIB_SCREEN_H
#define JIB_SCREEN_H

#include <jib/view.h>

JIB_BEGIN_C

/* A view without a camera, for this header, frustum.h and the matrices. Like jib_mat4_look_at it is
 * never singular. Its pivot is `target`. */
JIB_API jib_view jib_view_look_at(jib_pos eye, jib_pos target, jib_vec3 up, jib_hand hand,
                                  const jib_lens *lens);

/* The picture's place in a window. Pixels count right and down from the window's top left corner,
 * as a mouse's do, in every clip space; the first pixel's centre is (0.5, 0.5). A width or height
 * that is not above 0 counts as 1, so all zeros gives fractions of the picture. */
typedef struct jib_viewport {
    float x, y, width, height;
} jib_viewport;

typedef struct jib_screen_point {
    jib_vec2 pixel; /* Never mirrored: what is behind and to the right is right of the centre. */
    float depth;    /* As the depth buffer holds it: 0..1 between the planes in every clip space. */
    float distance; /* Along the view's forward; negative behind the eye. */
    bool behind;    /* Not in front of the eye. */
    bool visible;   /* In the picture, and between the planes. */
} jib_screen_point;

/* The result is finite. A point that is not finite counts as behind. */
JIB_API jib_screen_point jib_view_to_screen(const jib_view *view, jib_clip clip,
                                            jib_viewport viewport, jib_pos point);

/* The point that a pixel shows, from the depth buffer's value there, which is clamped to 0..1. With
 * no far plane, the farthest depth gives a point JIB_WORLD_LIMIT units away. */
JIB_API jib_pos jib_view_unproject(const jib_view *view, jib_clip clip, jib_viewport viewport,
                                   jib_vec2 pixel, float depth);

typedef struct jib_ray {
    jib_pos origin;
    jib_vec3 direction; /* Unit length. */
} jib_ray;

/* All that a pixel can show, for picking. The ray starts on the near plane. */
JIB_API jib_ray jib_view_ray(const jib_view *view, jib_viewport viewport, jib_vec2 pixel);

/* The picture's corners at a distance along the view: bottom left, bottom right, top left, top
 * right. Two calls give the frustum, or a slice of it for a shadow cascade. */
JIB_API void jib_view_corners(const jib_view *view, float distance, jib_pos corners[4]);

JIB_END_C
#endif
