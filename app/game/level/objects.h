/* Sorts a level's triangles by what they block, and gathers those that can be seen through into
 * objects that fade one by one. docs/program.md states the rules. */
#pragma once
#include "model/geometry.h"

/* A run of a model's parts. */
typedef struct level_object {
    size_t first_part, part_count;
    uint32_t layer; /* One JIB_LAYER_*, or 0 for undergrowth, which is too low to hide anybody. */
} level_object;

/* Splits and reorders the parts of `subject`, and returns the runs: first one of all that is solid,
 * then the see-through ones, and then the rest. `placement` takes it to metres with Y up. With
 * `trusted`, every cutout is foliage and everything translucent is glass. Free it with free(). */
level_object *objects_gather(model *subject, mat4s placement, bool trusted, size_t *count);

/* The triangles of a run of parts, placed. */
model_geometry objects_geometry(const model *subject, const model_pose *rest, size_t first_part,
                                size_t part_count, mat4s placement);
