#include <jib/rotation.h>

#include "maths/rotation.h"

typedef struct turns {
    int first, middle, last; /* Axes, with X as 0. */
    float parity;            /* 1 where they follow the cycle X, Y, Z, and -1 against it. */
} turns;

static turns turns_of(jib_euler_order order) {
    static const turns all[] = {[JIB_EULER_XYZ] = {0, 1, 2, 1},  [JIB_EULER_YZX] = {1, 2, 0, 1},
                                [JIB_EULER_ZXY] = {2, 0, 1, 1},  [JIB_EULER_XZY] = {0, 2, 1, -1},
                                [JIB_EULER_YXZ] = {1, 0, 2, -1}, [JIB_EULER_ZYX] = {2, 1, 0, -1}};
    return all[(unsigned)order <= JIB_EULER_ZYX ? order : JIB_EULER_XYZ];
}

jib_quat jib_quat_from_euler(jib_vec3 angles, jib_euler_order order) {
    turns t = turns_of(order);
    const jib_quat about[3] = {quat_about(v3(1, 0, 0), angles.x), quat_about(v3(0, 1, 0), angles.y),
                               quat_about(v3(0, 0, 1), angles.z)};
    return quat_mul(about[t.last], quat_mul(about[t.middle], about[t.first]));
}

jib_quat jib_quat_yaw_pitch_roll(float yaw, float pitch, float roll) {
    return jib_quat_from_euler(v3(pitch, yaw, roll), JIB_EULER_ZXY);
}

/* The last angle is taken from what the first leaves over, so that near gimbal lock their errors
 * cancel (Mike Day, "Extracting Euler Angles from a Rotation Matrix"). */
jib_vec3 jib_quat_to_euler(jib_quat q, jib_euler_order order) {
    turns t = turns_of(order);
    jib_vec3 x = quat_right(q), y = quat_up(q), z = quat_back(q);
    const float r[3][3] = {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}};
    int i = t.first, j = t.middle, k = t.last;

    float angles[3], cos_middle = hypotf(r[i][i], r[j][i]);
    angles[i] = cos_middle > 1e-6f ? atan2f(t.parity * r[k][j], r[k][k]) : 0;
    angles[j] = atan2f(-t.parity * r[k][i], cos_middle);
    float s = t.parity * sinf(angles[i]), c = cosf(angles[i]);
    angles[k] = atan2f(t.parity * (s * r[i][k] - c * r[i][j]), c * r[j][j] - s * r[j][k]);
    return v3(angles[0], angles[1], angles[2]);
}
