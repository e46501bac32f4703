/* Ambient occlusion, baked into vertex colours by casting a few short rays from each vertex. */
#include "model/builtin/castle.h"

#include "support/memory.h"

#include <jib/mesh.h>

enum {
    RAYS = 8
};

static const float reach = 2.5f;

/* What full occlusion leaves of each channel: shade is cool. */
static const float darkest[3] = {0.5f, 0.5f, 0.6f};

static bool is_solid(const model *level, const model_mesh *mesh) {
    return level->materials[mesh->material].alpha == MODEL_OPAQUE;
}

static jib_mesh *solid_triangles(const model *level) {
    vec3s *corners = NULL;
    size_t count = 0, room = 0;
    for (const model_mesh *mesh = level->meshes; mesh < level->meshes + level->mesh_count; mesh++) {
        if (!is_solid(level, mesh)) continue;
        corners = reserve(corners, &room, count + 3 * mesh->triangle_count, sizeof *corners);
        for (size_t i = 0; i < 3 * mesh->triangle_count; i++)
            corners[count++] = mesh->vertices[mesh->indices[i]].position;
    }
    jib_mesh_def def = {
        .positions = (const float *)corners, .vertex_count = count, .triangle_count = count / 3};
    jib_mesh *solids = jib_mesh_create(&def, NULL);
    free(corners);
    return solids;
}

/* From 0 in the open to 1 where all is close. Every vertex uses the same fan, so there is no noise. */
static float occlusion(const jib_mesh *solids, const vec3s fan[RAYS], vec3s position, vec3s normal) {
    vec3s from = glms_vec3_add(position, glms_vec3_scale(normal, 0.08f));
    vec3s right = glms_vec3_normalize(glms_vec3_ortho(normal));
    mat3s frame = {.col = {right, glms_vec3_cross(normal, right), normal}};
    float sum = 0;
    for (int i = 0; i < RAYS; i++) {
        vec3s way = glms_mat3_mulv(frame, fan[i]);
        jib_sweep ray = {.from = {from.x, from.y, from.z},
                         .direction = {way.x, way.y, way.z},
                         .distance = reach,
                         .layers = JIB_LAYER_SOLID};
        jib_hit hit;
        if (jib_mesh_sweep(solids, &ray, &hit)) sum += 1 - hit.distance / reach;
    }
    return sum / RAYS;
}

void castle_bake_shade(model *level) {
    jib_mesh *solids = solid_triangles(level);
    if (!solids) return;
    vec3s fan[RAYS];
    for (int i = 0; i < RAYS; i++) {
        float angle = 2 * GLM_PIf * ((float)i + 0.5f) / RAYS, slant = i % 2 ? 0.9f : 0.6f;
        fan[i] = xyz(slant * cosf(angle), slant * sinf(angle), sqrtf(1 - slant * slant));
    }
    for (model_mesh *mesh = level->meshes; mesh < level->meshes + level->mesh_count; mesh++) {
        if (!is_solid(level, mesh)) continue;
        for (model_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++) {
            float dark = occlusion(solids, fan, v->position, v->normal);
            for (int i = 0; i < 3; i++)
                v->color[i] = (uint8_t)((float)v->color[i] * glm_lerp(1, darkest[i], dark));
        }
    }
    jib_mesh_destroy(solids);
}
