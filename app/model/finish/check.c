#include "model/finish/finish.h"

#include "model/pose.h"

#include <math.h>

static bool all_finite(const float *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!isfinite(numbers[i])) return false;
    return true;
}

static bool matrix_is_finite(const mat4s *matrix) {
    for (int i = 0; i < 4; i++)
        if (!all_finite(matrix->col[i].raw, 4)) return false;
    return true;
}

static bool check_mesh(const model_mesh *mesh, size_t number, problem *why) {
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const model_vertex *vertex = &mesh->vertices[i];
        if (!all_finite(vertex->position.raw, 3))
            return problem_set(why, "mesh %zu has a vertex whose position is not finite", number);
        if (mesh->bone_count && !all_finite(vertex->weights, MODEL_WEIGHTS))
            return problem_set(why, "mesh %zu has a skin weight that is not finite", number);
    }
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++)
        if (mesh->indices[i] >= mesh->vertex_count)
            return problem_set(why, "mesh %zu uses vertex %u, but has only %zu", number,
                               mesh->indices[i], mesh->vertex_count);
    for (size_t i = 0; i < mesh->bone_count; i++)
        if (!matrix_is_finite(&mesh->bones[i].inverse_bind))
            return problem_set(why, "mesh %zu has a bone whose matrix is not finite", number);
    return true;
}

static bool keys_are_finite(const model_keys *track) {
    for (size_t i = 0; i < track->count; i++)
        if (!isfinite(track->keys[i].time) || !all_finite(track->keys[i].value.raw, 4))
            return false;
    return true;
}

static bool clip_is_finite(const model_clip *clip) {
    for (size_t i = 0; i < clip->channel_count; i++) {
        const model_channel *channel = &clip->channels[i];
        if (!keys_are_finite(&channel->position) || !keys_are_finite(&channel->rotation) ||
            !keys_are_finite(&channel->scale))
            return false;
    }
    return isfinite(clip->seconds);
}

bool check_draft(const model *draft, problem *why) {
    for (size_t i = 0; i < draft->node_count; i++)
        if (!matrix_is_finite(&draft->nodes[i].local))
            return problem_set(why, "the transform of node \"%s\" is not finite",
                               draft->nodes[i].name);
    for (size_t i = 0; i < draft->mesh_count; i++)
        if (!check_mesh(&draft->meshes[i], i + 1, why)) return false;
    for (size_t i = 0; i < draft->material_count; i++)
        if (!all_finite(draft->materials[i].color.raw, 4) ||
            !all_finite(draft->materials[i].emissive.raw, 3))
            return problem_set(why, "material %zu has a colour that is not finite", i + 1);
    for (size_t i = 0; i < draft->clip_count; i++)
        if (!clip_is_finite(&draft->clips[i]))
            return problem_set(why, "clip \"%s\" has a key that is not finite",
                               draft->clips[i].name);
    return true;
}

/* How far the mesh goes from its origin along each axis. */
static vec3s reach_of(const model_mesh *mesh) {
    float x = 0, y = 0, z = 0;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const vec3s *at = &mesh->vertices[i].position;
        x = glm_max(x, fabsf(at->x)), y = glm_max(y, fabsf(at->y)), z = glm_max(z, fabsf(at->z));
    }
    return (vec3s){{x, y, z}};
}

static bool stays_finite(vec3s reach, mat4s transform) {
    for (int i = 0; i < 4; i++) transform.col[i] = glms_vec4_abs(transform.col[i]);
    vec3s furthest = glms_mat4_mulv3(transform, reach, 1);
    return all_finite(furthest.raw, 3);
}

bool check_placement(const model *draft, problem *why) {
    model_pose rest;
    model_pose_init(&rest, draft);
    bool finite = true;
    for (size_t i = 0; i < draft->part_count; i++) {
        const model_mesh *mesh = &draft->meshes[draft->parts[i].mesh];
        vec3s reach = reach_of(mesh);
        if (mesh->bone_count == 0) finite &= stays_finite(reach, rest.world[draft->parts[i].node]);
        for (size_t j = 0; j < mesh->bone_count; j++)
            finite &= stays_finite(
                reach, glms_mat4_mul(rest.world[mesh->bones[j].node], mesh->bones[j].inverse_bind));
    }
    model_pose_free(&rest);
    return finite || problem_set(why, "its transforms put a vertex where it is not finite");
}
