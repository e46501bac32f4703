/* A model's triangles in its own space, skinned and placed by their nodes. */
#pragma once
#include "model/pose.h"

typedef struct model_bounds {
    vec3s min, max;
} model_bounds;

typedef struct model_geometry {
    float *positions; /* x, y, z for each vertex. */
    size_t vertex_count;
    uint32_t *indices; /* Three for each triangle, counter-clockwise. */
    size_t triangle_count;
    model_bounds bounds; /* Of the vertices that triangles use; zero where there are none. */
} model_geometry;

/* These allocate, and so are not for every frame. */
model_geometry model_posed_geometry(const model *subject, const model_pose *pose);
model_geometry model_rest_geometry(const model *subject);
model_bounds model_rest_bounds(const model *subject);
void model_geometry_free(model_geometry *geometry);

/* Counts a mesh once for each part that uses it. */
size_t model_triangle_count(const model *subject);

/* `positions` holds x, y and z for each vertex. */
void model_move_positions(float *positions, size_t vertex_count, mat4s matrix);

/* Makes clockwise triangles counter-clockwise, and the other way. */
void model_turn_triangles(uint32_t *indices, size_t triangle_count);
