#include "model/pose.h"

#include "support/memory.h"

#include <stdlib.h>

bool model_mirrors(mat4s matrix) {
    return glms_mat3_det(glms_mat4_pick3(matrix)) < 0;
}

model_transform model_decompose(mat4s matrix) {
    model_transform parts = {.position = glms_vec3(matrix.col[3])};
    mat3s basis = glms_mat4_pick3(matrix);
    for (int i = 0; i < 3; i++) parts.scale.raw[i] = glms_vec3_norm(basis.col[i]);
    if (model_mirrors(matrix)) parts.scale.x = -parts.scale.x;
    for (int i = 0; i < 3; i++)
        basis.col[i] = parts.scale.raw[i] != 0 ? glms_vec3_divs(basis.col[i], parts.scale.raw[i])
                                               : glms_mat3_identity().col[i];
    parts.rotation = glms_quat_normalize(glms_mat3_quat(basis));
    return parts;
}

static mat4s compose(const model_transform *parts) {
    mat4s matrix = glms_scale(glms_quat_mat4(parts->rotation), parts->scale);
    matrix.col[3] = glms_vec4(parts->position, 1);
    return matrix;
}

static void update_world(model_pose *pose, const model *subject) {
    for (size_t i = 0; i < subject->node_count; i++) {
        const model_node *node = &subject->nodes[i];
        mat4s local = pose->joints[i].animated ? compose(&pose->joints[i].now) : node->local;
        pose->world[i] =
            node->parent == MODEL_NONE ? local : glms_mat4_mul(pose->world[node->parent], local);
    }
}

void model_pose_init(model_pose *pose, const model *subject) {
    pose->joints = allocate(subject->node_count, sizeof *pose->joints);
    pose->world = allocate(subject->node_count, sizeof *pose->world);
    for (size_t i = 0; i < subject->node_count; i++)
        pose->joints[i].rest = model_decompose(subject->nodes[i].local);
    model_pose_sample(pose, subject, MODEL_NONE, 0);
}

void model_pose_free(model_pose *pose) {
    free(pose->joints);
    free(pose->world);
    *pose = (model_pose){0};
}

/* Between q and nearly -q, cglm 0.8.8's slerp passes through zero, so flip first. */
static versors turn_between(versors from, versors to, float fraction) {
    if (glms_quat_dot(from, to) < 0) glm_vec4_negate(to.raw);
    return glms_quat_normalize(glms_quat_slerp(from, to, fraction));
}

typedef struct key_span {
    vec4s from, to;
    float fraction;
} key_span;

static key_span span_at(const model_keys *track, float seconds) {
    const model_key *keys = track->keys;
    size_t low = 0, high = track->count - 1;
    if (seconds >= keys[high].time) return (key_span){keys[high].value, keys[high].value, 0};
    if (!(seconds > keys[0].time)) return (key_span){keys[0].value, keys[0].value, 0};
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (keys[middle].time <= seconds)
            low = middle;
        else
            high = middle;
    }
    float fraction = (seconds - keys[low].time) / (keys[high].time - keys[low].time);
    return (key_span){keys[low].value, keys[high].value, fraction};
}

static vec3s vector_at(const model_keys *track, float seconds) {
    key_span span = span_at(track, seconds);
    return glms_vec3(glms_vec4_lerp(span.from, span.to, span.fraction));
}

static versors rotation_at(const model_keys *track, float seconds) {
    key_span span = span_at(track, seconds);
    versors from = {{span.from.x, span.from.y, span.from.z, span.from.w}};
    versors to = {{span.to.x, span.to.y, span.to.z, span.to.w}};
    return turn_between(from, to, span.fraction);
}

void model_pose_sample(model_pose *pose, const model *subject, int clip, float seconds) {
    for (size_t i = 0; i < subject->node_count; i++) {
        pose->joints[i].now = pose->joints[i].rest;
        pose->joints[i].animated = false;
    }
    size_t channel_count = clip == MODEL_NONE ? 0 : subject->clips[clip].channel_count;
    for (size_t i = 0; i < channel_count; i++) {
        const model_channel *channel = &subject->clips[clip].channels[i];
        model_joint *joint = &pose->joints[channel->node];
        joint->animated = true;
        if (channel->position.count) joint->now.position = vector_at(&channel->position, seconds);
        if (channel->rotation.count) joint->now.rotation = rotation_at(&channel->rotation, seconds);
        if (channel->scale.count) joint->now.scale = vector_at(&channel->scale, seconds);
    }
    update_world(pose, subject);
}

void model_pose_blend(model_pose *pose, const model_pose *other, const model *subject,
                      float weight) {
    for (size_t i = 0; i < subject->node_count; i++) {
        model_transform *now = &pose->joints[i].now;
        const model_transform *goal = &other->joints[i].now;
        now->position = glms_vec3_lerp(now->position, goal->position, weight);
        now->rotation = turn_between(now->rotation, goal->rotation, weight);
        now->scale = glms_vec3_lerp(now->scale, goal->scale, weight);
        pose->joints[i].animated |= other->joints[i].animated;
    }
    update_world(pose, subject);
}

void model_pose_bones(const model_pose *pose, const model *subject, model_part part, mat4s *bones) {
    const model_mesh *mesh = &subject->meshes[part.mesh];
    for (size_t i = 0; i < mesh->bone_count; i++)
        bones[i] = glms_mat4_mul(pose->world[mesh->bones[i].node], mesh->bones[i].inverse_bind);
}
