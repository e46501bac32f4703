#include "render/bounds.h"

#include "render/convert.h"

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

static jib_mat4 plain_matrix(const mat4s *m) {
    jib_mat4 out;
    memcpy(out.m, m->raw, sizeof out.m);
    return out;
}

static jib_box box_of(bounds box) {
    return (jib_box){{box.min.x, box.min.y, box.min.z}, {box.max.x, box.max.y, box.max.z}};
}

bounds bounds_moved(bounds box, const mat4s *m) {
    jib_box from = box_of(box);
    jib_mat4 matrix = plain_matrix(m);
    jib_box to = jib_box_transformed(&from, &matrix);
    return (bounds){vector_of(to.min), vector_of(to.max)};
}

jib_frustum frustum_of(mat4s to_clip, jib_clip clip) {
    jib_mat4 matrix = plain_matrix(&to_clip);
    return jib_frustum_from_matrix(&matrix, clip);
}

bool frustum_touches(const jib_frustum *seen, bounds box) {
    jib_box plain = box_of(box);
    return jib_frustum_sees_box(seen, &plain);
}
