/* A Mesh object as the file has it: polygons that index positions and normals apart, and that each
 * have a material. */
#pragma once
#include "model/x/scene.h"

typedef struct x_faces {
    uint32_t *starts; /* Where each face's corners begin, and where the last one's end. */
    uint32_t *corners;
    size_t count;
} x_faces;

typedef struct x_polygons {
    model_vertex *vertices;
    size_t vertex_count;
    x_faces faces;
    vec3s *normals;           /* NULL where the vertices' own are to be used. */
    uint32_t *corner_normals; /* Into `normals`. */
    int *materials;           /* The model's, for each of the mesh's slots. */
    size_t slot_count;
    uint32_t *face_slots; /* NULL where all faces have the first. */
    model_bone *bones;
    size_t bone_count, bone_capacity;
} x_polygons;

/* Takes normals, texture coordinates and colours from a DeclData or an FVFData. */
void x_read_vertex_data(x_values *values, x_polygons *mesh);

/* Adds triangles to the model: a mesh for each material, with only its own vertices and bones. */
void x_split_by_material(x_scene *scene, const x_object *object, const x_polygons *mesh);
