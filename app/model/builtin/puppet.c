#include "model/builtin/puppet.h"

#include "support/memory.h"

enum {
    KEY_INTERVALS = 60
};

static int bones_a_side(const puppet *self) {
    return self->first_right - self->first_left;
}

static size_t bone_count(const puppet *self) {
    return (size_t)self->first_right + (size_t)bones_a_side(self);
}

static puppet_bone bone_of(const puppet *self, int bone) {
    if (bone < self->first_right) return self->bones[bone];
    puppet_bone twin = self->bones[bone - bones_a_side(self)];
    twin.joint.x = -twin.joint.x;
    if (twin.parent >= self->first_left) twin.parent += bones_a_side(self);
    return twin;
}

vec3s puppet_joint(const puppet *self, int bone) {
    return bone_of(self, bone).joint;
}

static model_node node_of(const puppet *self, int bone) {
    puppet_bone own = bone_of(self, bone);
    const char *side = bone < self->first_left ? "" : bone < self->first_right ? ".L" : ".R";
    return (model_node){
        format_text("%s%s", own.name, side), own.parent,
        glms_translate_make(glms_vec3_sub(own.joint, puppet_joint(self, own.parent)))};
}

void puppet_bind(const puppet *self, model *body) {
    size_t count = body->node_count = bone_count(self);
    body->nodes = reallocate(body->nodes, count, sizeof *body->nodes);
    for (int bone = 1; bone < (int)count; bone++) body->nodes[bone] = node_of(self, bone);

    for (size_t i = 0; i < body->mesh_count; i++) {
        model_mesh *mesh = &body->meshes[i];
        mesh->bones = allocate(count, sizeof *mesh->bones);
        mesh->bone_count = count;
        for (int bone = 0; bone < (int)count; bone++)
            mesh->bones[bone] =
                (model_bone){bone, glms_translate_make(glms_vec3_negate(puppet_joint(self, bone)))};
    }
}

static vec4s rotation_of(vec3s degrees) {
    versors turned = glms_quat_mul(glms_quat(glm_rad(degrees.y), 0, 1, 0),
                                   glms_quat_mul(glms_quat(glm_rad(degrees.x), 1, 0, 0),
                                                 glms_quat(glm_rad(degrees.z), 0, 0, 1)));
    return (vec4s){{turned.x, turned.y, turned.z, turned.w}};
}

static void add_key(model_keys *keys, float time, vec4s value) {
    if (!keys->keys) keys->keys = allocate(KEY_INTERVALS + 1, sizeof *keys->keys);
    keys->keys[keys->count++] = (model_key){time, value};
}

void puppet_record(const puppet *self, model *body, const char *name, float seconds,
                   void (*move)(posture *now, float phase)) {
    size_t count = bone_count(self);
    model_channel *channels = allocate(count, sizeof *channels);
    for (int key = 0; key <= KEY_INTERVALS; key++) {
        float phase = (float)key / KEY_INTERVALS, time = seconds * phase;
        posture now = {0};
        move(&now, phase);
        for (int bone = 0; bone < (int)count; bone++) {
            channels[bone].node = bone;
            add_key(&channels[bone].rotation, time, rotation_of(now.turns[bone]));
        }
        vec4s hips = glms_vec4(puppet_joint(self, self->hips), 0);
        hips.y += now.hips_rise;
        add_key(&channels[self->hips].position, time, hips);
        add_key(&channels[self->eyes].scale, time, (vec4s){{1, 1 - 0.88f * now.blink, 1, 0}});
    }
    body->clips = reallocate(body->clips, body->clip_count + 1, sizeof *body->clips);
    body->clips[body->clip_count++] =
        (model_clip){format_text("%s", name), seconds, channels, count};
}
