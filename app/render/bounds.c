#include "render/bounds.h"

bounds bounds_empty(void) {
    return (bounds){{{FLT_MAX, FLT_MAX, FLT_MAX}}, {{-FLT_MAX, -FLT_MAX, -FLT_MAX}}};
}

bool bounds_is_empty(bounds box) {
    return box.min.x > box.max.x;
}

bounds bounds_with(bounds box, vec3s point) {
    return bounds_union(box, (bounds){point, point});
}

bounds bounds_union(bounds a, bounds b) {
    return (bounds){glms_vec3_minv(a.min, b.min), glms_vec3_maxv(a.max, b.max)};
}

bool bounds_overlap(bounds a, bounds b) {
    return glms_vec3_min(glms_vec3_sub(a.max, b.min)) >= 0 &&
           glms_vec3_min(glms_vec3_sub(b.max, a.min)) >= 0;
}

vec3s bounds_centre(bounds box) {
    return glms_vec3_center(box.min, box.max);
}

/* Arvo's method. */
bounds bounds_moved(bounds box, const mat4s *m) {
    bounds moved = {glms_vec3(m->col[3]), glms_vec3(m->col[3])};
    for (int axis = 0; axis < 3; axis++) {
        vec3s low = glms_vec3_scale(glms_vec3(m->col[axis]), box.min.raw[axis]);
        vec3s high = glms_vec3_scale(glms_vec3(m->col[axis]), box.max.raw[axis]);
        moved.min = glms_vec3_add(moved.min, glms_vec3_minv(low, high));
        moved.max = glms_vec3_add(moved.max, glms_vec3_maxv(low, high));
    }
    return moved;
}

/* Gribb and Hartmann's method. */
frustum frustum_of(mat4s to_clip, jib_depth_range depth) {
    mat4s rows = glms_mat4_transpose(to_clip);
    frustum seen = {.count = 6};
    for (int axis = 0; axis < 3; axis++) {
        seen.planes[2 * axis] = glms_vec4_add(rows.col[3], rows.col[axis]);
        seen.planes[2 * axis + 1] = glms_vec4_sub(rows.col[3], rows.col[axis]);
    }
    if (depth == JIB_DEPTH_ZERO_TO_ONE) seen.planes[4] = rows.col[2];
    return seen;
}

bool frustum_touches(const frustum *seen, bounds box) {
    for (int i = 0; i < seen->count; i++) {
        vec4s plane = seen->planes[i];
        float deepest = plane.w;
        for (int axis = 0; axis < 3; axis++)
            deepest += plane.raw[axis] * (plane.raw[axis] > 0 ? box.max : box.min).raw[axis];
        if (!(deepest >= 0)) return false;
    }
    return true;
}
