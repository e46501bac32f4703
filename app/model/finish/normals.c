#include "model/finish/finish.h"

#include "support/memory.h"

#include <stdlib.h>

/* A face that leans more than 35 degrees from a vertex's average gets a normal of its own there.
 * The faces at a box's edge lean 45. */
static const float crease_cosine = 0.82f;
/* Most files' normals need no scaling, which would be a tenth of a binary file's load. */
static const float unit_tolerance = 1e-5f;

/* The unit vector, or zero where there is no direction. */
static vec3s direction_of(vec3s vector) {
    float length = glms_vec3_norm(vector);
    return isnormal(length) ? glms_vec3_divs(vector, length) : glms_vec3_zero();
}

static bool is_zero(vec3s vector) {
    return vector.x == 0 && vector.y == 0 && vector.z == 0;
}

static vec3s face_normal(const model_mesh *mesh, size_t triangle) {
    const uint32_t *corners = &mesh->indices[3 * triangle];
    vec3s origin = mesh->vertices[corners[0]].position;
    return direction_of(
        glms_vec3_cross(glms_vec3_sub(mesh->vertices[corners[1]].position, origin),
                        glms_vec3_sub(mesh->vertices[corners[2]].position, origin)));
}

static vec3s *average_normals(const model_mesh *mesh) {
    vec3s *sums = allocate(mesh->vertex_count, sizeof *sums);
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        vec3s normal = face_normal(mesh, i);
        for (size_t j = 3 * i; j < 3 * i + 3; j++)
            sums[mesh->indices[j]] = glms_vec3_add(sums[mesh->indices[j]], normal);
    }
    for (size_t i = 0; i < mesh->vertex_count; i++) sums[i] = direction_of(sums[i]);
    return sums;
}

static void split_creases(model_mesh *mesh, const vec3s *averages) {
    size_t capacity = mesh->vertex_count;
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        vec3s normal = face_normal(mesh, i);
        if (is_zero(normal)) continue;
        for (size_t j = 3 * i; j < 3 * i + 3; j++) {
            uint32_t shared = mesh->indices[j];
            if (!is_zero(mesh->vertices[shared].normal)) continue;
            if (glms_vec3_dot(averages[shared], normal) >= crease_cosine) continue;
            mesh->vertices =
                reserve(mesh->vertices, &capacity, mesh->vertex_count + 1, sizeof(model_vertex));
            mesh->vertices[mesh->vertex_count] = mesh->vertices[shared];
            mesh->vertices[mesh->vertex_count].normal = normal;
            mesh->indices[j] = (uint32_t)mesh->vertex_count++;
        }
    }
}

void finish_normals(model_mesh *mesh) {
    size_t count = mesh->vertex_count;
    bool any_missing = false;
    for (size_t i = 0; i < count; i++) {
        vec3s *normal = &mesh->vertices[i].normal;
        if (fabsf(glm_vec3_norm2(normal->raw) - 1) < unit_tolerance) continue;
        *normal = direction_of(*normal);
        any_missing |= is_zero(*normal);
    }
    if (!any_missing) return;

    vec3s *averages = average_normals(mesh);
    split_creases(mesh, averages);
    for (size_t i = 0; i < count; i++)
        if (is_zero(mesh->vertices[i].normal))
            mesh->vertices[i].normal = is_zero(averages[i]) ? (vec3s){{0, 1, 0}} : averages[i];
    free(averages);
}
