#include "game/character/posture.h"

#include "game/placement.h"

#include <string.h>

/* The mean place of the nodes with `word` in their names. False where there are none. */
static bool find_nodes(const model *subject, const model_pose *pose, const char *word,
                       vec3s *mean) {
    vec4s sum = GLMS_VEC4_ZERO_INIT;
    for (size_t i = 0; i < subject->node_count; i++)
        if (subject->nodes[i].parent > 0 && strcasestr(subject->nodes[i].name, word))
            sum = glms_vec4_add(sum, pose->world[i].col[3]);
    *mean = glms_vec3_divs(glms_vec3(sum), fmaxf(sum.w, 1));
    return sum.w > 0;
}

/* Whether the origin is at the model's bottom, were `up` its up. */
static bool stands_on_origin(model_bounds bounds, vec3s up) {
    float a = glms_vec3_dot(bounds.min, up), b = glms_vec3_dot(bounds.max, up);
    return fabsf(fminf(a, b)) <= 0.05f * fabsf(a - b);
}

vec3s posture_up(const model *subject, const model_pose *pose, model_bounds bounds) {
    const vec3s upright = {{0, 1, 0}};
    vec3s size = glms_vec3_sub(bounds.max, bounds.min), head, feet;
    if (find_nodes(subject, pose, "head", &head) && find_nodes(subject, pose, "foot", &feet)) {
        vec3s rise = glms_vec3_sub(head, feet);
        /* An animal's head may be well ahead of its feet, but it is above them too. */
        if (glms_vec3_norm(rise) > glms_vec3_max(size) / 4)
            return glms_vec3_normalize(rise).y > 0.2f ? upright : axis_nearest(rise);
    }
    if (stands_on_origin(bounds, upright)) return upright;
    vec3s reach = axis_nearest(glms_vec3_add(bounds.min, bounds.max));
    bool longer = fabsf(glms_vec3_dot(size, reach)) >= size.y;
    return longer && stands_on_origin(bounds, reach) ? reach : upright;
}
