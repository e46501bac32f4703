#include "model/geometry.h"

#include "support/memory.h"

#include <jib/transform.h>
#include <stdlib.h>
#include <string.h>

size_t model_triangle_count(const model *subject) {
    size_t count = 0;
    for (size_t i = 0; i < subject->part_count; i++)
        count += subject->meshes[subject->parts[i].mesh].triangle_count;
    return count;
}

void model_turn_triangles(uint32_t *indices, size_t triangle_count) {
    for (size_t i = 0; i < triangle_count; i++) {
        uint32_t *corners = &indices[3 * i], second = corners[1];
        corners[1] = corners[2];
        corners[2] = second;
    }
}

/* cglm's call stalls on each point, as it reads four floats where it has just written three. */
void model_move_positions(float *positions, size_t vertex_count, mat4s matrix) {
    jib_mat4 by;
    memcpy(by.m, matrix.raw, sizeof by.m);
    for (float *xyz = positions; xyz < positions + 3 * vertex_count; xyz += 3) {
        jib_vec3 moved = jib_mat4_point(&by, (jib_vec3){xyz[0], xyz[1], xyz[2]});
        xyz[0] = moved.x, xyz[1] = moved.y, xyz[2] = moved.z;
    }
}

static vec3s skin(const model_vertex *vertex, const mat4s *bones) {
    vec3s sum = GLMS_VEC3_ZERO_INIT;
    for (int i = 0; i < MODEL_WEIGHTS; i++) {
        if (vertex->weights[i] == 0) continue;
        vec3s moved = glms_mat4_mulv3(bones[vertex->bones[i]], vertex->position, 1);
        sum = glms_vec3_muladds(moved, vertex->weights[i], sum);
    }
    return sum;
}

static void append_part(model_geometry *all, const model *subject, const model_pose *pose,
                        model_part part) {
    const model_mesh *mesh = &subject->meshes[part.mesh];
    uint32_t *indices = &all->indices[3 * all->triangle_count];
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++)
        indices[i] = (uint32_t)all->vertex_count + mesh->indices[i];
    if (mesh->bone_count == 0 && model_mirrors(pose->world[part.node]))
        model_turn_triangles(indices, mesh->triangle_count);
    all->triangle_count += mesh->triangle_count;

    float *positions = &all->positions[3 * all->vertex_count];
    all->vertex_count += mesh->vertex_count;
    mat4s *bones = allocate(mesh->bone_count, sizeof *bones);
    model_pose_bones(pose, subject, part, bones);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const model_vertex *vertex = &mesh->vertices[i];
        vec3s at = mesh->bone_count ? skin(vertex, bones) : vertex->position;
        memcpy(&positions[3 * i], at.raw, sizeof at.raw);
    }
    if (mesh->bone_count == 0)
        model_move_positions(positions, mesh->vertex_count, pose->world[part.node]);
    free(bones);
}

static model_bounds bounds_of(const model_geometry *geometry) {
    model_bounds bounds = {0};
    for (size_t i = 0; i < 3 * geometry->triangle_count; i++) {
        const float *xyz = &geometry->positions[3 * (size_t)geometry->indices[i]];
        vec3s corner = {{xyz[0], xyz[1], xyz[2]}};
        bounds.min = i ? glms_vec3_minv(bounds.min, corner) : corner;
        bounds.max = i ? glms_vec3_maxv(bounds.max, corner) : corner;
    }
    return bounds;
}

model_geometry model_posed_geometry(const model *subject, const model_pose *pose) {
    size_t vertex_count = 0;
    for (size_t i = 0; i < subject->part_count; i++)
        vertex_count += subject->meshes[subject->parts[i].mesh].vertex_count;
    model_geometry geometry = {
        .positions = allocate(vertex_count, 3 * sizeof(float)),
        .indices = allocate(model_triangle_count(subject), 3 * sizeof(uint32_t)),
    };
    for (size_t i = 0; i < subject->part_count; i++)
        append_part(&geometry, subject, pose, subject->parts[i]);
    geometry.bounds = bounds_of(&geometry);
    return geometry;
}

model_geometry model_rest_geometry(const model *subject) {
    model_pose rest;
    model_pose_init(&rest, subject);
    model_geometry geometry = model_posed_geometry(subject, &rest);
    model_pose_free(&rest);
    return geometry;
}

model_bounds model_rest_bounds(const model *subject) {
    model_geometry geometry = model_rest_geometry(subject);
    model_bounds bounds = geometry.bounds;
    model_geometry_free(&geometry);
    return bounds;
}

void model_geometry_free(model_geometry *geometry) {
    free(geometry->positions);
    free(geometry->indices);
    *geometry = (model_geometry){0};
}
