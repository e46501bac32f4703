#include "game/level/scenery.h"

#include "support/memory.h"

static const float deepest_fade = 0.8f;
static const float fade_out_lag = 0.06f;
static const float fade_in_lag = 0.2f; /* Slower back, so as not to flicker. */

void scenery_open(scenery *self, const level *place, scene *owner) {
    *self = (scenery){.still = scene_adopt(owner, &place->model),
                      .fades = allocate(place->object_count, sizeof *self->fades),
                      .time = -INFINITY};
    for (size_t i = 0; i < place->mover_count; i++) {
        model mover;
        builtin_mover_model((builtin_mover)i, &mover);
        self->movers[i] = scene_adopt(owner, &mover);
        model_free(&mover);
    }
}

void scenery_close(scenery *self) {
    free(self->fades);
}

void scenery_fade(scenery *self, const level *place, const scene *owner) {
    const float unseen = 0.01f; /* Blending costs time, so a fade does not trail on for ever. */
    uint64_t ids[16];
    size_t count = jib_view_occluders(
        &owner->view, place->world, JIB_LAYER_SEE_THROUGH | JIB_LAYER_FOLIAGE, ids, COUNT_OF(ids));
    /* The first is settled. Time goes back where a replay loops. */
    float dt = (float)fmin(fabs(owner->time - self->time), JIB_LONGEST_STEP);
    self->time = owner->time;
    for (size_t i = 0; i < place->object_count; i++) {
        bool hides = false;
        for (size_t k = 0; k < count; k++) hides |= ids[k] == place->colliders->items[i].id;
        float *fade = &self->fades[i];
        if (hides)
            *fade = deepest_fade + jib_damp(*fade - deepest_fade, 0, fade_out_lag, dt);
        else
            *fade = *fade > unseen ? jib_damp(*fade, 0, fade_in_lag, dt) : 0;
    }
}

/* Its position is its middle, by which the renderer sorts what fades. */
static render_item object_item(const scenery *self, const level *place, size_t index) {
    jib_mesh_info box = jib_mesh_describe(place->colliders->meshes[index]);
    vec3s middle = glms_vec3_center(offset_between((jib_pos){0}, box.min),
                                    offset_between((jib_pos){0}, box.max));
    render_item item = render_item_at(self->still, moved_by((jib_pos){0}, middle));
    item.transform = glms_mat4_mul(glms_translate_make(glms_vec3_negate(middle)), place->placement);
    item.first_part = place->objects[index].first_part;
    item.part_count = place->objects[index].part_count;
    item.fade = self->fades[index];
    return item;
}

void scenery_draw(const scenery *self, const level *place, draw_list *list) {
    /* With a pose it counts as moving, so the renderer keeps the shadows of all that does not. */
    static const mat4s at_rest = {.raw = GLM_MAT4_IDENTITY_INIT};
    for (size_t i = 0; i < place->object_count; i++)
        draw_list_add(list, object_item(self, place, i));
    for (size_t i = 0; i < place->mover_count; i++) {
        const jib_placed_mesh *mover = &place->colliders->moving.items[i];
        jib_quat q = mover->rotation;
        render_item item = render_item_at(self->movers[i], mover->position);
        item.transform =
            glms_scale_uni(glms_quat_mat4((versors){{q.x, q.y, q.z, q.w}}), mover->scale);
        item.pose = &at_rest;
        draw_list_add(list, item);
    }
}
