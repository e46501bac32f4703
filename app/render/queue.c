#include "render/queue.h"

#include "render/convert.h"
#include "support/memory.h"

void queue_open(queue *self) {
    GLuint texture;
    glGenBuffers(1, &self->palette_buffer);
    glBindBuffer(GL_TEXTURE_BUFFER, self->palette_buffer);
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_PALETTE);
    glBindTexture(GL_TEXTURE_BUFFER, texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, self->palette_buffer);
    glActiveTexture(GL_TEXTURE0 + UNIT_IMAGE);
}

void queue_close(queue *self) {
    free(self->draws);
    free(self->palette);
}

void queue_start(queue *self, jib_pos origin, jib_frustum seen) {
    self->origin = origin;
    self->seen = seen;
    self->count = self->bone_count = 0;
}

/* Adds the mesh's bones to the palette, and returns a box round the posed mesh. A skinned vertex
 * lies between the places that its bones would each take it to, so it is inside the box round
 * their boxes. */
static bounds add_bones(queue *self, const uploaded_mesh *mesh, const mat4s *pose) {
    self->palette = reserve(self->palette, &self->bone_capacity,
                            self->bone_count + mesh->bone_count, sizeof *self->palette);
    bounds all = bounds_empty();
    for (size_t i = 0; i < mesh->bone_count; i++) {
        const uploaded_bone *joint = &mesh->bones[i];
        mat4s *skin = &self->palette[self->bone_count++];
        *skin = glms_mat4_mul(pose[joint->bone.node], joint->bone.inverse_bind);
        if (!bounds_is_empty(joint->box)) all = bounds_union(all, bounds_moved(joint->box, skin));
    }
    return all;
}

static void add_if_seen(queue *self, draw *call, bounds box) {
    call->box = bounds_moved(box, &call->placement);
    if (!frustum_touches(&self->seen, call->box)) return;
    self->draws = reserve(self->draws, &self->capacity, self->count + 1, sizeof *self->draws);
    self->draws[self->count++] = *call;
}

void queue_add(queue *self, const render_item *item) {
    const render_model *uploaded = item->model;
    const mat4s *pose = item->pose ? item->pose : uploaded->rest.world;
    mat4s placement = glms_mat4_mul(
        glms_translate_make(offset_between(self->origin, item->position)), item->transform);
    size_t part_count = item->part_count ? item->part_count : uploaded->part_count;
    for (size_t i = 0; i < part_count; i++) {
        const model_part *part = &uploaded->parts[item->first_part + i];
        const uploaded_mesh *mesh = &uploaded->meshes[part->mesh];
        draw call = {.item = item,
                     .mesh = mesh,
                     .placement =
                         mesh->bone_count ? placement : glms_mat4_mul(placement, pose[part->node]),
                     .first_bone = (GLint)self->bone_count,
                     .blended = item->fade > 0 || mesh->material.alpha == MODEL_TRANSLUCENT};
        for (size_t c = 0; c < mesh->pieces.count; c++) {
            call.piece = &mesh->pieces.list[c];
            add_if_seen(self, &call,
                        mesh->bone_count ? add_bones(self, mesh, pose) : call.piece->box);
        }
    }
}

void queue_finish(queue *self) {
    if (!self->bone_count) return;
    glBindBuffer(GL_TEXTURE_BUFFER, self->palette_buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(self->bone_count * sizeof *self->palette),
                 self->palette, GL_STREAM_DRAW);
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int by_order(const void *left, const void *right) {
    const draw *a = left, *b = right;
    if (a->blended != b->blended) return COMPARE(a->blended, b->blended);
    if (a->order != b->order) return COMPARE(a->order, b->order);
    return a->item != b->item ? COMPARE(a->item, b->item) : COMPARE(a->mesh, b->mesh);
}

void queue_sort(queue *self, vec3s forward) {
    for (size_t i = 0; i < self->count; i++) {
        draw *call = &self->draws[i];
        /* A fading item's draws stay together, since it fades as one thing. */
        vec3s place = call->item->fade > 0 ? offset_between(self->origin, call->item->position)
                                           : bounds_centre(call->box);
        float depth = glms_vec3_dot(place, forward);
        call->order = call->blended ? -depth : depth;
    }
    if (self->count) qsort(self->draws, self->count, sizeof *self->draws, by_order);
}

const shader *draw_prepare(const draw *call, shaders *programs, unsigned features) {
    const uploaded_mesh *mesh = call->mesh;
    const model_material *material = &mesh->material;
    if (mesh->texture) features |= FEATURE_TEXTURED;
    if (mesh->bone_count) features |= FEATURE_SKINNED;
    if (material->alpha == MODEL_CUTOUT) features |= FEATURE_CUTOUT;
    const shader *program = shaders_use(programs, SHADER_SURFACE, features);

    vec4s tint = linear_color(call->item->tint);
    tint.w = 1;
    tint = glms_vec4_mul(tint, material->color);
    float solidity = 1 - call->item->fade;
    bool translucent = material->alpha == MODEL_TRANSLUCENT;
    glUniformMatrix4fv(program->placement, 1, GL_FALSE, call->placement.raw[0]);
    glUniform4fv(program->tint, 1, tint.raw);
    glUniform1i(program->first_bone, call->first_bone);
    glUniform3fv(program->emissive, 1, material->emissive.raw);
    glUniform1f(program->cutoff, material->cutoff);
    glUniform2f(program->opacity, translucent ? 0 : solidity, translucent ? solidity : 0);
    glBindTexture(GL_TEXTURE_2D, mesh->texture);
    return program;
}

void draw_issue(const draw *call) {
    glBindVertexArray(call->mesh->vertex_array);
    glDrawElements(GL_TRIANGLES, (GLsizei)(3 * call->piece->count), GL_UNSIGNED_INT,
                   BUFFER_OFFSET(3 * call->piece->first * sizeof(uint32_t)));
}
