#include "model/markers.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const size_t enough_markers = 3000;

static model_mesh every_nth_vertex(model_mesh mesh, size_t n) {
    const model_vertex *all = mesh.vertices;
    mesh.vertex_count = (mesh.vertex_count + n - 1) / n;
    mesh.triangle_count = 0;
    mesh.vertices = allocate(mesh.vertex_count, sizeof *mesh.vertices);
    for (size_t i = 0; i < mesh.vertex_count; i++) mesh.vertices[i] = all[i * n];
    return mesh;
}

static size_t placed_vertex_count(const model *subject) {
    size_t count = 0;
    for (size_t i = 0; i < subject->part_count; i++)
        count += subject->meshes[subject->parts[i].mesh].vertex_count;
    return count;
}

model_markers model_markers_of(const model *subject) {
    model_markers made = {.subject = subject, .thinned = *subject};
    size_t n = 1 + placed_vertex_count(subject) / enough_markers;
    made.thinned.meshes = allocate(subject->mesh_count, sizeof(model_mesh));
    for (size_t i = 0; i < subject->mesh_count; i++)
        made.thinned.meshes[i] = every_nth_vertex(subject->meshes[i], n);
    made.count = placed_vertex_count(&made.thinned);
    model_pose_init(&made.pose, subject);
    return made;
}

void model_markers_free(model_markers *self) {
    for (size_t i = 0; i < self->thinned.mesh_count; i++) free(self->thinned.meshes[i].vertices);
    free(self->thinned.meshes);
    model_pose_free(&self->pose);
}

vec3s *model_markers_at(model_markers *self, int clip, float seconds) {
    model_pose_sample(&self->pose, self->subject, clip, seconds);
    model_geometry posed = model_posed_geometry(&self->thinned, &self->pose);
    vec3s *places = allocate(self->count, sizeof *places);
    memcpy(places, posed.positions, self->count * sizeof *places);
    model_geometry_free(&posed);
    return places;
}

vec3s model_markers_centre(const model_markers *self, const vec3s *places) {
    vec3s centre = GLMS_VEC3_ZERO_INIT;
    for (size_t i = 0; i < self->count; i++)
        centre = glms_vec3_muladds(places[i], 1 / (float)self->count, centre);
    return centre;
}
