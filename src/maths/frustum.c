#include <jib/frustum.h>

#include "maths/lens.h"
#include "maths/matrix.h"

static const jib_plane everywhere = {.offset = 1};

/* Where `of_w` times clip-space w, plus `of_axis` times another coordinate, is 0 or more. */
static jib_plane clip_plane(const jib_mat4 *to_clip, double of_w, int axis, double of_axis) {
    double p[4];
    for (int i = 0; i < 4; i++)
        p[i] = of_w * to_clip->m[4 * i + 3] + of_axis * to_clip->m[4 * i + axis];
    double length = sqrt(p[0] * p[0] + p[1] * p[1] + p[2] * p[2]);
    if (length == 0) return everywhere;
    return (jib_plane){v3((float)(p[0] / length), (float)(p[1] / length), (float)(p[2] / length)),
                       (float)(p[3] / length)};
}

/* Gribb and Hartmann's method. cglm's knows only the depth range -1..1. */
jib_frustum jib_frustum_from_matrix(const jib_mat4 *to_clip, jib_clip clip) {
    double up = clip.flip_y ? -1 : 1;
    jib_plane low = clip_plane(to_clip, clip.depth == JIB_DEPTH_MINUS_ONE_TO_ONE, 2, 1);
    jib_plane high = clip_plane(to_clip, 1, 2, -1);
    return (jib_frustum){{[JIB_SIDE_LEFT] = clip_plane(to_clip, 1, 0, 1),
                          [JIB_SIDE_RIGHT] = clip_plane(to_clip, 1, 0, -1),
                          [JIB_SIDE_BOTTOM] = clip_plane(to_clip, 1, 1, up),
                          [JIB_SIDE_TOP] = clip_plane(to_clip, 1, 1, -up),
                          [JIB_SIDE_NEAR] = clip.reversed ? high : low,
                          [JIB_SIDE_FAR] = clip.reversed ? low : high}};
}

jib_frustum jib_view_frustum(const jib_view *view, jib_clip clip, jib_pos origin) {
    jib_lens lens = lens_mended(view->lens);
    jib_mat4 projection = jib_lens_projection(&lens, JIB_LEFT_HANDED, clip);
    jib_frustum frustum = jib_frustum_from_matrix(&projection, clip);
    frustum.planes[JIB_SIDE_NEAR] = (jib_plane){{0, 0, 1}, -lens.near_plane};
    frustum.planes[JIB_SIDE_FAR] =
        lens_is_endless(&lens, clip) ? everywhere : (jib_plane){{0, 0, -1}, lens.far_plane};

    for (jib_plane *p = frustum.planes; p < frustum.planes + JIB_SIDE_COUNT; p++) {
        jib_vec3 n = v3_add_scaled(v3_scale(view->right, p->normal.x), view->up, p->normal.y);
        n = v3_add_scaled(n, view->forward, p->normal.z);
        *p = (jib_plane){n,
                         (float)(p->offset + n.x * (origin.x - view->eye.x) +
                                 n.y * (origin.y - view->eye.y) + n.z * (origin.z - view->eye.z))};
    }
    return frustum;
}

/* Cramer's rule. */
static jib_vec3 meeting_point(jib_plane a, jib_plane b, jib_plane c) {
    jib_vec3 bc = v3_cross(b.normal, c.normal), sum = v3_scale(bc, a.offset);
    sum = v3_add_scaled(sum, v3_cross(c.normal, a.normal), b.offset);
    sum = v3_add_scaled(sum, v3_cross(a.normal, b.normal), c.offset);
    return v3_scale(sum, -1 / v3_dot(a.normal, bc));
}

bool jib_frustum_corners(const jib_frustum *frustum, jib_vec3 corners[8]) {
    const jib_plane *planes = frustum->planes;
    bool all = true;
    for (int i = 0; i < 8; i++) {
        corners[i] =
            meeting_point(planes[JIB_SIDE_LEFT + (i & 1)], planes[JIB_SIDE_BOTTOM + (i >> 1 & 1)],
                          planes[JIB_SIDE_NEAR + (i >> 2)]);
        if (v3_is_finite(corners[i])) continue;
        corners[i] = v3(0, 0, 0);
        all = false;
    }
    return all;
}

bool jib_frustum_sees_point(const jib_frustum *frustum, jib_vec3 point) {
    return jib_frustum_sees_sphere(frustum, (jib_sphere){point, 0});
}

bool jib_frustum_sees_sphere(const jib_frustum *frustum, jib_sphere sphere) {
    for (const jib_plane *p = frustum->planes; p < frustum->planes + JIB_SIDE_COUNT; p++)
        if (!(v3_dot(p->normal, sphere.centre) + p->offset >= -sphere.radius)) return false;
    return true;
}

bool jib_frustum_sees_box(const jib_frustum *frustum, const jib_box *box) {
    for (const jib_plane *p = frustum->planes; p < frustum->planes + JIB_SIDE_COUNT; p++) {
        jib_vec3 deepest =
            v3(p->normal.x > 0 ? box->max.x : box->min.x, p->normal.y > 0 ? box->max.y : box->min.y,
               p->normal.z > 0 ? box->max.z : box->min.z);
        if (!(v3_dot(p->normal, deepest) + p->offset >= 0)) return false;
    }
    return true;
}

/* Arvo's method. */
jib_box jib_box_transformed(const jib_box *box, const jib_mat4 *matrix) {
    const float low[3] = {box->min.x, box->min.y, box->min.z};
    const float high[3] = {box->max.x, box->max.y, box->max.z};
    jib_box moved = {mat4_column(matrix, 3), mat4_column(matrix, 3)};
    for (int axis = 0; axis < 3; axis++) {
        jib_vec3 a = v3_scale(mat4_column(matrix, axis), low[axis]);
        jib_vec3 b = v3_scale(mat4_column(matrix, axis), high[axis]);
        moved.min = v3_add(moved.min, v3(minf(a.x, b.x), minf(a.y, b.y), minf(a.z, b.z)));
        moved.max = v3_add(moved.max, v3(maxf(a.x, b.x), maxf(a.y, b.y), maxf(a.z, b.z)));
    }
    return moved;
}
