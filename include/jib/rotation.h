/* Rotations, as quaternions and as angles in radians. A positive turn about Z takes X toward Y,
 * about X takes Y toward Z, and about Y takes Z toward X. That holds in both hands. */
#ifndef JIB_ROTATION_H
#define JIB_ROTATION_H

#include <jib/axes.h>

JIB_BEGIN_C

/* No rotation. Every quaternion given to this header must have unit length, as those from it do. */
JIB_API jib_quat jib_quat_identity(void);

/* `q` at unit length, or no rotation where it has no length. Long runs of products need it. */
JIB_API jib_quat jib_quat_unit(jib_quat q);

/* `axis` may have any length. Zero gives no rotation. */
JIB_API jib_quat jib_quat_about(jib_vec3 axis, float angle);

/* The reverse: returns an angle from 0 to pi. No rotation has the axis +X. `axis` may be NULL. */
JIB_API float jib_quat_to_axis_angle(jib_quat q, jib_vec3 *axis);

/* The shortest turn that takes one direction to another. They may be opposite, and of any length;
 * zero gives no rotation. */
JIB_API jib_quat jib_quat_between(jib_vec3 from, jib_vec3 to);

/* Turns a view of the given hand to look along `forward`, with its +Y as near to `up` as it can be.
 * Any two vectors give a rotation, even parallel ones. */
JIB_API jib_quat jib_quat_look(jib_vec3 forward, jib_vec3 up, jib_hand hand);

/* The product that turns by `first` and then by `second`, both about the world's axes: GLM's
 * `second * first`, and D3DXQuaternionMultiply(first, second). */
JIB_API jib_quat jib_quat_then(jib_quat first, jib_quat second);
JIB_API jib_quat jib_quat_inverse(jib_quat q);
JIB_API jib_vec3 jib_quat_rotate(jib_quat q, jib_vec3 v);

/* From `a` at t = 0 to `b` at 1, the short way round and at an even speed. Other t carry on. */
JIB_API jib_quat jib_quat_slerp(jib_quat a, jib_quat b, float t);

/* The order of three turns about the world's axes. Any other value is taken as XYZ. */
typedef enum jib_euler_order {
    JIB_EULER_XYZ, /* X first and Z last, as in jib_mat4_compose and Blender. */
    JIB_EULER_YZX,
    JIB_EULER_ZXY, /* Roll, pitch, then yaw, where Y is up. */
    JIB_EULER_XZY,
    JIB_EULER_YXZ,
    JIB_EULER_ZYX
} jib_euler_order;

/* angles.x is the turn about X, whatever the order. */
JIB_API jib_quat jib_quat_from_euler(jib_vec3 angles, jib_euler_order order);

/* The middle turn is within pi/2 and the others within pi. In gimbal lock the first is 0. */
JIB_API jib_vec3 jib_quat_to_euler(jib_quat q, jib_euler_order order);

/* Roll about Z, then pitch about X, then yaw about Y, as in Direct3D. The reverse is
 * jib_quat_to_euler with JIB_EULER_ZXY, which gives (pitch, yaw, roll). */
JIB_API jib_quat jib_quat_yaw_pitch_roll(float yaw, float pitch, float roll);

JIB_END_C
#endif
