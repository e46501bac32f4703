/* A model as OpenGL holds it. */
#pragma once
#include "model/pose.h"
#include "render/chunks.h"
#include "render/device.h"

typedef struct uploaded_bone {
    model_bone bone;
    bounds box; /* Round the vertices that it moves; may be empty. */
} uploaded_bone;

typedef struct uploaded_mesh {
    GLuint vertex_array, buffers[2];
    GLuint texture; /* Or 0. */
    model_material material;
    chunks pieces;
    uploaded_bone *bones;
    size_t bone_count;
} uploaded_mesh;

struct render_model {
    uint64_t serial; /* Unlike its address, never used again for another model. */
    uploaded_mesh *meshes;
    size_t mesh_count;
    model_part *parts;
    size_t part_count;
    GLuint *textures;
    size_t texture_count;
    model_pose rest;
    bool featureless; /* Large and still, with no textures or vertex colours to show motion by. */
};

render_model *upload_model(const device *target, const model *source, uint64_t serial);
