/* Something placed in the world, whose matrix is rebuilt only when it has changed. */
#ifndef JIB_OBJECT_H
#define JIB_OBJECT_H

#include <jib/transform.h>

JIB_BEGIN_C

/* Plain data. Read any field; after writing to one yourself, set `changed`. */
typedef struct jib_object {
    jib_pos position;
    jib_vec3 angles; /* Radians about X, then Y, then Z. */
    jib_vec3 scale;
    bool changed; /* `matrix` is out of date. */
    jib_mat4 matrix;
} jib_object;

/* Unturned, and at a scale of 1. */
JIB_API jib_object jib_object_at(jib_pos position);

/* Each of these ignores a value that is not finite, and sets `changed` only if something did. */
JIB_API void jib_object_move_to(jib_object *object, jib_pos position);
/* Along the world's axes. */
JIB_API void jib_object_move_by(jib_object *object, jib_vec3 offset);
/* Each angle is kept from -pi to pi, so that a spin stays smooth for ever. */
JIB_API void jib_object_turn_to(jib_object *object, jib_vec3 angles);
/* Adds to each axis's angle: {0, a, 0} turns about Y alone. */
JIB_API void jib_object_turn_by(jib_object *object, jib_vec3 angles);
JIB_API void jib_object_scale_to(jib_object *object, jib_vec3 scale);

/* Object to world. Rebuilds the matrix if `changed` is set, and clears that. */
JIB_API jib_mat4 jib_object_matrix(jib_object *object);

/* The same with `origin` subtracted in doubles, to go with jib_view_matrix_relative. */
JIB_API jib_mat4 jib_object_matrix_relative(jib_object *object, jib_pos origin);

JIB_END_C
#endif
