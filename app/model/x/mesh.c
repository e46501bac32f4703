#include "model/x/names.h"
#include "model/x/polygons.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_VERTICES = 1 << 24 /* In one mesh: as many as Direct3D 9's hardware could index. */
};

static x_faces read_faces(x_values *values, size_t index_limit, const char *thing) {
    x_faces faces = {.count = x_count(values, 1, "faces")};
    size_t capacity = 0, used = 0;
    faces.starts = allocate(faces.count + 1, sizeof *faces.starts);
    faces.corners = reserve(NULL, &capacity, 3 * faces.count, sizeof *faces.corners);
    for (size_t i = 0; i < faces.count; i++) {
        size_t end = used + x_count(values, 1, "corners in a face");
        if (end > capacity)
            faces.corners = reserve(faces.corners, &capacity, end, sizeof *faces.corners);
        while (used < end) faces.corners[used++] = x_index_below(values, index_limit, thing);
        faces.starts[i + 1] = (uint32_t)used;
    }
    return faces;
}

static void read_shape(x_values *values, x_polygons *mesh) {
    mesh->vertex_count = x_has_number(values) ? x_count(values, 3, "vertices") : 0;
    if (mesh->vertex_count > MAX_VERTICES) {
        x_fail(values->file, values->at, "a mesh has more than %d vertices", MAX_VERTICES);
        return;
    }
    mesh->vertices = reallocate(NULL, mesh->vertex_count, sizeof *mesh->vertices);
    for (size_t i = 0; i < mesh->vertex_count && !values->file->failed; i++) {
        mesh->vertices[i] = (model_vertex){.color = {255, 255, 255, 255}};
        mesh->vertices[i].position = x_vector(values);
    }
    if (x_has_number(values)) mesh->faces = read_faces(values, mesh->vertex_count, "vertex");
}

static bool same_shape(const x_faces *a, const x_faces *b) {
    return a->count == b->count && a->count &&
           memcmp(a->starts, b->starts, (a->count + 1) * sizeof *a->starts) == 0;
}

static bool same_corners(const x_faces *a, const x_faces *b) {
    return memcmp(a->corners, b->corners, a->starts[a->count] * sizeof *a->corners) == 0;
}

/* Normals that fit neither the faces nor the vertices are left out, and so are made anew. */
static void read_normals(x_values *values, x_polygons *mesh) {
    size_t count = x_count(values, 3, "normals");
    if (count == 0 || mesh->normals) return;
    vec3s *normals = reallocate(NULL, count, sizeof *normals);
    for (size_t i = 0; i < count; i++) normals[i] = x_vector(values);
    x_faces faces = x_has_number(values) ? read_faces(values, count, "normal") : (x_faces){0};
    bool one_each = count == mesh->vertex_count;
    if (same_shape(&faces, &mesh->faces) && !(one_each && same_corners(&faces, &mesh->faces))) {
        mesh->normals = normals;
        mesh->corner_normals = faces.corners;
    } else {
        for (size_t i = 0; one_each && i < count; i++) mesh->vertices[i].normal = normals[i];
        free(normals);
        free(faces.corners);
    }
    free(faces.starts);
}

static void read_uvs(x_values *values, x_polygons *mesh) {
    size_t count = x_count(values, 2, "texture coordinates");
    for (size_t i = 0; i < count && i < mesh->vertex_count; i++)
        x_floats(values, mesh->vertices[i].uv.raw, 2);
}

static void read_colors(x_values *values, x_polygons *mesh) {
    size_t count = x_count(values, 5, "colours");
    for (size_t i = 0; i < count; i++) {
        uint32_t index = x_index_below(values, mesh->vertex_count, "vertex");
        float color[4];
        x_floats(values, color, 4);
        if (values->file->failed) return;
        for (int j = 0; j < 4; j++) mesh->vertices[index].color[j] = draft_color_byte(color[j]);
    }
}

static void read_skin_weights(x_values *values, x_polygons *mesh) {
    if (mesh->bone_count + 1 >= MODEL_MAX_BONES) {
        x_fail(values->file, values->at, "a mesh has %d bones or more", MODEL_MAX_BONES);
        return;
    }
    int frame = x_find_frame(values->file, x_string(values));
    size_t count = x_count(values, 2, "weights");
    if (count == 0) return;
    uint32_t *held = reallocate(NULL, count, sizeof *held);
    for (size_t i = 0; i < count; i++)
        held[i] = x_index_below(values, mesh->vertex_count, "vertex");
    for (size_t i = 0; i < count && !values->file->failed; i++)
        draft_add_weight(&mesh->vertices[held[i]], (uint16_t)mesh->bone_count, x_float(values));
    free(held);
    mesh->bones =
        reserve(mesh->bones, &mesh->bone_capacity, mesh->bone_count + 1, sizeof *mesh->bones);
    mesh->bones[mesh->bone_count++] = (model_bone){frame, x_matrix(values)};
}

static void add_slot(x_polygons *mesh, size_t *capacity, int material) {
    mesh->materials = reserve(mesh->materials, capacity, mesh->slot_count + 1, sizeof(int));
    mesh->materials[mesh->slot_count++] = material;
}

/* As in Direct3D, the last index serves for all the faces that have none. */
static void read_material_list(x_scene *scene, const x_object *list, x_polygons *mesh) {
    size_t capacity = 0;
    for (x_walk walk = x_children(&scene->file, list); x_next(&walk);)
        if (walk.child->kind == X_MATERIAL || walk.child->kind == X_REFERENCE)
            add_slot(mesh, &capacity, x_read_material(scene, walk.child));
    uint32_t plain = (uint32_t)mesh->slot_count, slot = 0;
    add_slot(mesh, &capacity, MODEL_NONE);
    if (plain == 0) return;

    x_values values = x_values_of(&scene->file, list);
    size_t declared = x_integer(&values), count = x_count(&values, 1, "faces");
    mesh->face_slots = reallocate(NULL, mesh->faces.count, sizeof *mesh->face_slots);
    for (size_t i = 0; i < mesh->faces.count; i++) {
        if (i < count) slot = x_integer(&values);
        if (slot >= plain && slot >= declared && slot != UINT32_MAX) /* -1 stands for none. */
            x_fail(&scene->file, values.at, "a face uses material %u, but there are only %u", slot,
                   plain);
        mesh->face_slots[i] = slot < plain ? slot : plain;
    }
}

typedef void attribute_reader(x_values *values, x_polygons *mesh);

static void read_attribute(x_scene *scene, const x_object *object, attribute_reader *read,
                           x_polygons *mesh) {
    if (!object) return;
    x_values values = x_values_of(&scene->file, object);
    if (object->kind == X_SKIN_WEIGHTS || x_has_number(&values)) read(&values, mesh);
}

static void read_attributes(x_scene *scene, const x_object *object, x_polygons *mesh) {
    const x_object *first[X_KIND_COUNT] = {0}; /* Later ones are for further texture layers. */
    for (x_walk walk = x_children(&scene->file, object); x_next(&walk);) {
        if (!first[walk.child->kind]) first[walk.child->kind] = walk.child;
        if (walk.child->kind == X_SKIN_WEIGHTS)
            read_attribute(scene, walk.child, read_skin_weights, mesh);
    }
    /* What has a template of its own overwrites the same from a packed array. */
    read_attribute(scene, first[X_FVF_DATA], x_read_vertex_data, mesh);
    read_attribute(scene, first[X_DECL_DATA], x_read_vertex_data, mesh);
    read_attribute(scene, first[X_NORMALS], read_normals, mesh);
    read_attribute(scene, first[X_UVS], read_uvs, mesh);
    read_attribute(scene, first[X_COLORS], read_colors, mesh);
    draft_clear_unpainted_colors(mesh->vertices, mesh->vertex_count);

    size_t capacity = 0;
    if (first[X_MATERIAL_LIST])
        read_material_list(scene, first[X_MATERIAL_LIST], mesh);
    else
        add_slot(mesh, &capacity,
                 first[X_MATERIAL] ? x_read_material(scene, first[X_MATERIAL]) : MODEL_NONE);
}

void x_read_mesh(x_scene *scene, const x_object *object) {
    x_polygons mesh = {0};
    x_values values = x_values_of(&scene->file, object);
    read_shape(&values, &mesh);
    if (mesh.faces.count) read_attributes(scene, object, &mesh);
    if (mesh.faces.count && !scene->file.failed) x_split_by_material(scene, object, &mesh);
    free(mesh.vertices);
    free(mesh.faces.starts);
    free(mesh.faces.corners);
    free(mesh.normals);
    free(mesh.corner_normals);
    free(mesh.materials);
    free(mesh.face_slots);
    free(mesh.bones);
}
