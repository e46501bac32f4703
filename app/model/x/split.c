#include "model/polygon.h"
#include "model/x/polygons.h"
#include "support/memory.h"

#include <stdlib.h>

/* How many of a position's vertices are tried for one with the same normal. A bound keeps the time
 * linear, and costs only a spare vertex. */
enum {
    MAX_TRIES = 8
};

/* Vertices and bones are numbered on from one piece to the next, starting at 1, so a number no
 * greater than the piece's base was given in an earlier piece, and nothing needs clearing. */
typedef struct splitter {
    const x_polygons *from;
    model_mesh piece;
    uint32_t vertex_base, bone_base;
    uint32_t *latest;  /* For each position, the last vertex made from it. */
    uint32_t *earlier; /* For each vertex, the one before it from the same position. */
    uint32_t *bone_numbers;
    size_t vertex_capacity, bone_capacity;
} splitter;

static uint16_t bone_in_piece(splitter *self, uint16_t bone) {
    model_mesh *piece = &self->piece;
    if (self->bone_numbers[bone] <= self->bone_base) {
        piece->bones =
            reserve(piece->bones, &self->bone_capacity, piece->bone_count + 1, sizeof(model_bone));
        piece->bones[piece->bone_count++] = self->from->bones[bone];
        self->bone_numbers[bone] = self->bone_base + (uint32_t)piece->bone_count;
    }
    return (uint16_t)(self->bone_numbers[bone] - self->bone_base - 1);
}

static uint32_t add_vertex(splitter *self, uint32_t position, const vec3s *normal) {
    model_mesh *piece = &self->piece;
    uint32_t index = (uint32_t)piece->vertex_count++;
    if (index == self->vertex_capacity)
        piece->vertices = reserve(piece->vertices, &self->vertex_capacity, piece->vertex_count,
                                  sizeof(model_vertex));
    model_vertex *vertex = &piece->vertices[index];
    *vertex = self->from->vertices[position];
    if (normal) vertex->normal = *normal;
    for (int i = 0; self->from->bone_count && i < MODEL_WEIGHTS; i++)
        if (vertex->weights[i] > 0) vertex->bones[i] = bone_in_piece(self, vertex->bones[i]);
    self->earlier[index] = self->latest[position];
    self->latest[position] = self->vertex_base + index + 1;
    return index;
}

static inline uint32_t vertex_at(splitter *self, uint32_t corner) {
    const x_polygons *from = self->from;
    uint32_t position = from->faces.corners[corner], number = self->latest[position];
    const vec3s *normal = from->normals ? &from->normals[from->corner_normals[corner]] : NULL;
    for (int tries = 0; number > self->vertex_base && tries < MAX_TRIES; tries++) {
        uint32_t index = number - self->vertex_base - 1;
        if (!normal || glms_vec3_eqv(self->piece.vertices[index].normal, *normal)) return index;
        number = self->earlier[index];
    }
    return add_vertex(self, position, normal);
}

/* Direct3D's front faces run clockwise, and the model's the other way. */
static void add_face(splitter *self, uint32_t start, uint32_t end) {
    if (end - start < 3) return;
    uint32_t hub = vertex_at(self, start), previous = vertex_at(self, end - 1);
    size_t first = self->piece.triangle_count;
    for (uint32_t corner = end - 2; corner > start; corner--) {
        uint32_t *triangle = &self->piece.indices[3 * self->piece.triangle_count++];
        triangle[0] = hub;
        triangle[1] = previous;
        triangle[2] = previous = vertex_at(self, corner);
    }
    if (end - start > 3) polygon_mend_fan(&self->piece, first);
}

/* The faces of one slot, as a list through `next_face`, which holds indices plus 1. */
typedef struct slot_faces {
    uint32_t first;
    size_t corner_count, triangle_count;
} slot_faces;

static model_mesh make_piece(splitter *self, slot_faces faces, const uint32_t *next_face) {
    const uint32_t *starts = self->from->faces.starts;
    model_mesh *piece = &self->piece;
    size_t positions = self->from->vertex_count;
    self->vertex_capacity = faces.corner_count < positions ? faces.corner_count : positions;
    *piece = (model_mesh){.vertices = reallocate(NULL, self->vertex_capacity, sizeof(model_vertex)),
                          .indices = reallocate(NULL, 3 * faces.triangle_count, sizeof(uint32_t))};
    for (uint32_t face = faces.first; face; face = next_face[face - 1])
        add_face(self, starts[face - 1], starts[face]);
    piece->vertices = reallocate(piece->vertices, piece->vertex_count, sizeof(model_vertex));
    self->vertex_base += (uint32_t)piece->vertex_count;
    self->bone_base += (uint32_t)piece->bone_count;
    self->bone_capacity = 0;
    return *piece;
}

static slot_faces *sort_faces(const x_polygons *mesh, uint32_t *next_face) {
    slot_faces *slots = allocate(mesh->slot_count, sizeof *slots);
    for (size_t i = mesh->faces.count; i-- > 0;) {
        slot_faces *slot = &slots[mesh->face_slots ? mesh->face_slots[i] : 0];
        size_t corners = mesh->faces.starts[i + 1] - mesh->faces.starts[i];
        next_face[i] = slot->first;
        slot->first = (uint32_t)i + 1;
        slot->corner_count += corners;
        slot->triangle_count += corners < 3 ? 0 : corners - 2;
    }
    return slots;
}

void x_split_by_material(x_scene *scene, const x_object *object, const x_polygons *mesh) {
    model *to = &scene->draft->model;
    uint32_t *next_face = reallocate(NULL, mesh->faces.count, sizeof *next_face);
    slot_faces *slots = sort_faces(mesh, next_face);
    for (size_t i = 0; i < mesh->slot_count; i++) scene->triangle_count += slots[i].triangle_count;
    if (scene->triangle_count > DRAFT_MAX_TRIANGLES)
        x_fail(&scene->file, object->values, "there are more than %d triangles",
               DRAFT_MAX_TRIANGLES);
    splitter self = {.from = mesh,
                     .latest = allocate(mesh->vertex_count, sizeof(uint32_t)),
                     .earlier =
                         reallocate(NULL, mesh->faces.starts[mesh->faces.count], sizeof(uint32_t)),
                     .bone_numbers = allocate(mesh->bone_count, sizeof(uint32_t))};
    for (size_t i = 0; i < mesh->slot_count && !scene->file.failed; i++) {
        if (slots[i].triangle_count == 0) continue;
        to->meshes =
            reserve(to->meshes, &scene->mesh_capacity, to->mesh_count + 1, sizeof *to->meshes);
        to->meshes[to->mesh_count] = make_piece(&self, slots[i], next_face);
        to->meshes[to->mesh_count++].material = mesh->materials[i];
    }
    free(self.latest);
    free(self.earlier);
    free(self.bone_numbers);
    free(slots);
    free(next_face);
}
