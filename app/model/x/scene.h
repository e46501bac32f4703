/* What the parts of the reader share as they fill in a draft. */
#pragma once
#include "model/x/values.h"

/* What has been made of an object: a frame's first node, a material, or a mesh's run of meshes. */
typedef struct x_made {
    int first; /* MODEL_NONE until it is made. */
    int count;
    bool under_way; /* A frame whose children are being placed. */
} x_made;

typedef struct x_scene {
    x_document file;
    model_draft *draft;
    x_made *made; /* One for each object. */
    size_t node_capacity, part_capacity, mesh_capacity, material_capacity;
    size_t triangle_count; /* In the meshes read so far. */
} x_scene;

static inline x_made *x_made_of(x_scene *scene, const x_object *object) {
    return &scene->made[x_index(&scene->file, object)];
}

/* Adds a mesh to the model for each material that the object uses. Until all frames are placed, a
 * bone's `node` is the index of its frame's object. */
void x_read_mesh(x_scene *scene, const x_object *object);

/* The index of a Material's material, which is read once. MODEL_NONE for any other object. */
int x_read_material(x_scene *scene, const x_object *object);

/* Needs the frames to have been placed. */
void x_read_clips(x_scene *scene);
