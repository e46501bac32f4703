#include <jib/object.h>
#include <jib/vector.h>

#include "maths/vector.h"

#include <float.h>

jib_object jib_object_at(jib_pos position) {
    jib_object object = {.scale = {1, 1, 1}, .changed = true};
    jib_object_move_to(&object, position);
    return object;
}

void jib_object_move_to(jib_object *object, jib_pos position) {
    if (!pos_within(position, FLT_MAX) || jib_pos_distance(position, object->position) == 0) return;
    object->position = position;
    object->changed = true;
}

void jib_object_move_by(jib_object *object, jib_vec3 offset) {
    jib_object_move_to(object, pos_add(object->position, offset));
}

static void set(jib_object *object, jib_vec3 *field, jib_vec3 value) {
    if (!v3_is_finite(value) || v3_is_zero(v3_sub(value, *field))) return;
    *field = value;
    object->changed = true;
}

void jib_object_turn_to(jib_object *object, jib_vec3 angles) {
    set(object, &object->angles,
        v3(jib_wrap_angle(angles.x), jib_wrap_angle(angles.y), jib_wrap_angle(angles.z)));
}

void jib_object_turn_by(jib_object *object, jib_vec3 angles) {
    jib_object_turn_to(object, v3_add(object->angles, angles));
}

void jib_object_scale_to(jib_object *object, jib_vec3 scale) {
    set(object, &object->scale, scale);
}

jib_mat4 jib_object_matrix(jib_object *object) {
    if (object->changed) {
        jib_vec3 position = pos_sub(object->position, (jib_pos){0, 0, 0});
        object->matrix = jib_mat4_compose(object->scale, object->angles, position);
        object->changed = false;
    }
    return object->matrix;
}

jib_mat4 jib_object_matrix_relative(jib_object *object, jib_pos origin) {
    jib_mat4 matrix = jib_object_matrix(object);
    jib_vec3 offset = pos_sub(object->position, origin);
    matrix.m[12] = offset.x;
    matrix.m[13] = offset.y;
    matrix.m[14] = offset.z;
    return matrix;
}
