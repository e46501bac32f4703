#include <jib/volume.h>

#include "maths/rotation.h"

jib_pos jib_volume_nearest(const jib_volume *volume, jib_pos point) {
    jib_quat rotation = quat_unit(volume->rotation);
    jib_vec3 local = quat_rotate(quat_inverse(rotation), pos_sub(point, volume->centre));
    jib_vec3 half = volume->half_size;
    jib_vec3 outside =
        v3_sub(local, v3(clampf(local.x, -half.x, half.x), clampf(local.y, -half.y, half.y),
                         clampf(local.z, -half.z, half.z)));
    jib_vec3 back = v3_sub(v3_limit(outside, volume->radius), outside);
    return pos_add(point, quat_rotate(rotation, back));
}

bool jib_volume_contains(const jib_volume *volume, jib_pos point) {
    return pos_equal(jib_volume_nearest(volume, point), point);
}
