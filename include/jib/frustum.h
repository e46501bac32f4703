/* What a view can see, for culling. */
#ifndef JIB_FRUSTUM_H
#define JIB_FRUSTUM_H

#include <jib/view.h>

JIB_BEGIN_C

/* Aligned with the axes. */
typedef struct jib_box {
    jib_vec3 min, max;
} jib_box;

typedef struct jib_sphere {
    jib_vec3 centre;
    float radius;
} jib_sphere;

/* A point is dot(normal, point) + offset inside it. */
typedef struct jib_plane {
    jib_vec3 normal; /* Unit length; zero in a far plane at infinity, which holds everything. */
    float offset;
} jib_plane;

/* As seen on the screen, also where depth is reversed or Y is flipped. */
typedef enum jib_side {
    JIB_SIDE_LEFT,
    JIB_SIDE_RIGHT,
    JIB_SIDE_BOTTOM,
    JIB_SIDE_TOP,
    JIB_SIDE_NEAR,
    JIB_SIDE_FAR,
    JIB_SIDE_COUNT
} jib_side;

typedef struct jib_frustum {
    jib_plane planes[JIB_SIDE_COUNT];
} jib_frustum;

/* For a world with `origin` subtracted from every position, as in jib_view_matrix_relative. Its far
 * plane is exact, while one taken from a matrix has that matrix's rounding. */
JIB_API jib_frustum jib_view_frustum(const jib_view *view, jib_clip clip, jib_pos origin);

/* In the space that `to_clip` starts from: the world, for a view and then a projection. */
JIB_API jib_frustum jib_frustum_from_matrix(const jib_mat4 *to_clip, jib_clip clip);

/* Bit 0 of a corner's index is set on the right, bit 1 at the top and bit 2 on the far plane.
 * False where some do not exist, as with no far plane; those are zero. */
JIB_API bool jib_frustum_corners(const jib_frustum *frustum, jib_vec3 corners[8]);

/* Nothing that can be seen fails these, but a sphere or box just outside an edge, where two planes
 * meet, may pass. A NaN fails. */
JIB_API bool jib_frustum_sees_point(const jib_frustum *frustum, jib_vec3 point);
JIB_API bool jib_frustum_sees_sphere(const jib_frustum *frustum, jib_sphere sphere);
JIB_API bool jib_frustum_sees_box(const jib_frustum *frustum, const jib_box *box);

/* The least box round `box` after a matrix that does not project. */
JIB_API jib_box jib_box_transformed(const jib_box *box, const jib_mat4 *matrix);

JIB_END_C
#endif
