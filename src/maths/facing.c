#include "maths/facing.h"

facing jib_facing_with_care(jib_vec3 z, jib_vec3 up, float ahead) {
    z = v3_unit_or(z, v3(0, 0, 1));
    jib_vec3 x = v3_cross(v3_unit_or(up, v3(0, 1, 0)), z);
    if (v3_length(x) < 1e-5f) x = jib_perpendicular(z);
    x = v3_unit_or(v3_flatten(x, z), x);
    return (facing){x, v3_cross(z, x), v3_scale(z, ahead)};
}
