/* Light baked into the vertex colours of solids: ambient occlusion from a few short rays, and a
 * warm pool round each lamp. */
#include "model/builtin/castle.h"

#include "support/memory.h"

#include <jib/mesh.h>

enum {
    RAYS = 6
};

static const float occlusion_reach = 2.5f;
static const float lamp_reach = 5;

/* What each does to a colour at full strength, as factors of its sRGB channels. */
static const vec3s full_shade = {{0.6f, 0.54f, 0.54f}};
static const vec3s full_glow = {{1.45f, 1.24f, 0.95f}};

typedef struct bakery {
    const workshop *shop;
    jib_mesh *solids;
    vec3s fan[RAYS]; /* About Z. Every vertex uses the same rays, so there is no noise. */
} bakery;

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

static float free_run(const bakery *oven, vec3s from, vec3s way, float distance) {
    jib_sweep ray = {.from = {from.x, from.y, from.z},
                     .direction = {way.x, way.y, way.z},
                     .distance = distance,
                     .layers = JIB_LAYER_SOLID};
    jib_hit hit;
    return jib_mesh_sweep(oven->solids, &ray, &hit) ? hit.distance : distance;
}

/* From 0 in the open to 1 where all is close. */
static float occlusion(const bakery *oven, vec3s at, vec3s normal) {
    vec3s right = glms_vec3_normalize(glms_vec3_ortho(normal));
    mat3s frame = {.col = {right, glms_vec3_cross(normal, right), normal}};
    float open = 0;
    for (int i = 0; i < RAYS; i++)
        open += free_run(oven, at, glms_mat3_mulv(frame, oven->fan[i]), occlusion_reach);
    return 1 - open / (RAYS * occlusion_reach);
}

static float glow(const bakery *oven, vec3s at, vec3s normal) {
    const float lamp_radius = 0.35f;
    float sum = 0;
    for (int i = 0; i < oven->shop->lamp_count; i++) {
        vec3s offset = glms_vec3_sub(oven->shop->lamps[i], at);
        if (glms_vec3_norm2(offset) > lamp_reach * lamp_reach) continue;
        float distance = glms_vec3_norm(offset), gap = distance - lamp_radius;
        vec3s way = glms_vec3_normalize(offset);
        float facing = glms_vec3_dot(way, normal);
        if (facing > 0 && (gap <= 0 || free_run(oven, at, way, gap) == gap))
            sum += (0.4f + facing) * (1 - distance / lamp_reach);
    }
    return fminf(sum, 1);
}

/* For each vertex, the sum of its triangles' corners, with their number in w. A corner is often
 * buried in the next solid, so it is lit from a point some way toward that mean. */
static vec4s *neighbourhoods(const model_mesh *mesh) {
    vec4s *sums = allocate(mesh->vertex_count, sizeof *sums);
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++) {
        vec4s *sum = &sums[mesh->indices[i]];
        for (size_t corner = i - i % 3; corner < i - i % 3 + 3; corner++)
            *sum =
                glms_vec4_add(*sum, glms_vec4(mesh->vertices[mesh->indices[corner]].position, 1));
    }
    return sums;
}

/* A vertex colour cannot pass white, so all are dimmed, and the material brightened to match. */
static void bake_mesh(const bakery *oven, model_mesh *mesh, model_material *material) {
    const float headroom = full_glow.x, gamma = 2.2f;
    for (int i = 0; i < 3; i++) material->color.raw[i] *= powf(headroom, gamma);
    vec4s *sums = neighbourhoods(mesh);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        model_vertex *vertex = &mesh->vertices[i];
        if (sums[i].w == 0) continue;
        vec3s at =
            glms_vec3_lerp(vertex->position, glms_vec3_divs(glms_vec3(sums[i]), sums[i].w), 0.4f);
        at = glms_vec3_add(at, glms_vec3_scale(vertex->normal, 0.05f));
        vec3s light = glms_vec3_mul(
            glms_vec3_lerp(glms_vec3_one(), full_shade, occlusion(oven, at, vertex->normal)),
            glms_vec3_lerp(glms_vec3_one(), full_glow, glow(oven, at, vertex->normal)));
        for (int channel = 0; channel < 3; channel++)
            vertex->color[channel] =
                (uint8_t)((float)vertex->color[channel] * light.raw[channel] / headroom);
    }
    free(sums);
}

void castle_bake_light(const workshop *shop) {
    model *level = shop->model;
    bakery oven = {.shop = shop, .solids = solid_triangles(level)};
    if (!oven.solids) return;
    for (int i = 0; i < RAYS; i++) {
        float angle = 2 * GLM_PIf * ((float)i + 0.25f) / RAYS, slant = i % 2 ? 0.85f : 0.65f;
        oven.fan[i] = xyz(slant * cosf(angle), slant * sinf(angle), sqrtf(1 - slant * slant));
    }
    for (model_mesh *mesh = level->meshes; mesh < level->meshes + level->mesh_count; mesh++)
        if (is_solid(level, mesh)) bake_mesh(&oven, mesh, &level->materials[mesh->material]);
    jib_mesh_destroy(oven.solids);
}
