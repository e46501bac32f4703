#include "game/level/level.h"

#include "game/character/body.h"
#include "game/placement.h"
#include "game/scene_model.h"
#include "model/builtin/builtin.h"
#include "model/builtin/landscape.h"
#include "support/memory.h"

#include <string.h>

static bool load_model(level *self, const scene_options *chosen, level_use use, problem *why) {
    bool bare = use == LEVEL_TO_COLLIDE;
    if (!self->built_in)
        return scene_model_load(self->name,
                                (model_options){.skip_textures = bare, .skip_clips = true}, chosen,
                                &self->model, why);
    (bare ? builtin_level_bare : builtin_level)(&self->model);
    return true;
}

jib_mesh *level_mesh_of(model_geometry shape, const char *name, problem *why) {
    jib_error error;
    jib_mesh *mesh = jib_mesh_create(&(jib_mesh_def){.positions = shape.positions,
                                                     .vertex_count = shape.vertex_count,
                                                     .indices = shape.indices,
                                                     .triangle_count = shape.triangle_count},
                                     &error);
    model_geometry_free(&shape);
    if (!mesh) problem_set(why, "%s: %s", name, error.message);
    return mesh;
}

/* Takes `shape`, and makes it the next collider. */
static bool add_collider(level *self, model_geometry shape, uint32_t layer, problem *why) {
    level_colliders *colliders = self->colliders;
    size_t index = colliders->all.count++;
    jib_mesh *mesh = level_mesh_of(shape, self->name, why);
    colliders->meshes[index] = mesh;
    colliders->items[index] = jib_placed_mesh_of(mesh);
    colliders->items[index].layers = layer;
    colliders->items[index].id = index + 1;
    return mesh;
}

static bool add_objects(level *self, problem *why) {
    model_pose rest;
    model_pose_init(&rest, &self->model);
    size_t blocking_parts = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < self->object_count; i++) {
        level_object object = self->objects[i];
        model_geometry shape = objects_geometry(&self->model, &rest, object.first_part,
                                                object.part_count, self->placement);
        if (object.layer == JIB_LAYER_SOLID) self->opaque_count = shape.triangle_count;
        if (object.layer & (JIB_LAYER_SOLID | JIB_LAYER_SEE_THROUGH))
            blocking_parts += object.part_count;
        ok = add_collider(self, shape, object.layer, why);
    }
    self->solid = objects_geometry(&self->model, &rest, 0, blocking_parts, self->placement);
    model_pose_free(&rest);
    return ok;
}

static bool add_movers(level *self, problem *why) {
    bool ok = true;
    for (size_t i = 0; ok && i < self->mover_count; i++) {
        model mover;
        builtin_mover_model((builtin_mover)i, &mover);
        ok = add_collider(self, model_rest_geometry(&mover), JIB_LAYER_SOLID, why);
        model_free(&mover);
    }
    return ok;
}

static bool make_colliders(level *self, problem *why) {
    size_t count = self->object_count + self->mover_count;
    jib_placed_mesh *items = allocate(count, sizeof *items);
    self->colliders = allocate(1, sizeof *self->colliders);
    *self->colliders = (level_colliders){.items = items,
                                         .meshes = allocate(count, sizeof(jib_mesh *)),
                                         .still = {items, self->object_count},
                                         .moving = {items + self->object_count, self->mover_count},
                                         .all = {items, 0}};
    self->world = jib_placed_world(&self->colliders->still);
    return add_objects(self, why) && add_movers(self, why);
}

bool level_load(level *self, const scene_options *chosen, level_use use, problem *why) {
    *self = (level){.name = chosen->level ? chosen->level : LEVEL_BUILT_IN};
    self->built_in = !strcmp(self->name, LEVEL_BUILT_IN);
    return load_model(self, chosen, use, why) && level_place(self, chosen, why);
}

bool level_place(level *self, const scene_options *chosen, problem *why) {
    self->placement = placement_of_level(&self->model, chosen);
    self->objects =
        objects_gather(&self->model, self->placement, self->built_in, &self->object_count);
    self->mover_count = self->built_in ? BUILTIN_MOVER_COUNT : 0;
    if (!make_colliders(self, why)) return false;
    level_move(self, 0);
    return true;
}

bool level_load_landscape(level *self, level_use use, problem *why) {
    return level_make(self, builtin_landscape, use, why);
}

bool level_make(level *self, void (*make)(model *, bool textured), level_use use, problem *why) {
    *self = (level){.name = "landscape", .placement = glms_mat4_identity()};
    make(&self->model, use == LEVEL_TO_DRAW);
    self->objects = objects_gather(&self->model, self->placement, true, &self->object_count);
    return make_colliders(self, why);
}

void level_free(level *self) {
    level_colliders *colliders = self->colliders;
    if (colliders) {
        for (size_t i = 0; i < colliders->all.count; i++) jib_mesh_destroy(colliders->meshes[i]);
        free(colliders->meshes);
        free(colliders->items);
        free(colliders);
    }
    free(self->objects);
    model_geometry_free(&self->solid);
    model_free(&self->model);
}

static vec3s mover_position(const level *self, size_t mover, double time) {
    return glms_mat4_mulv3(self->placement, builtin_mover_at((builtin_mover)mover, time).feet, 1);
}

void level_move(level *self, double time) {
    for (size_t i = 0; i < self->mover_count; i++) {
        float yaw = builtin_mover_at((builtin_mover)i, time).yaw;
        model_transform pose = model_decompose(glms_rotate_y(self->placement, yaw));
        versors turn = pose.rotation;
        jib_placed_mesh *item = &self->colliders->items[self->object_count + i];
        item->position = moved_by((jib_pos){0}, mover_position(self, i, time));
        item->rotation = (jib_quat){turn.x, turn.y, turn.z, turn.w};
        item->scale = pose.scale.x;
    }
}

vec3s level_carry(const level *self, jib_pos feet, double time, float dt) {
    const float near_enough = 0.1f;
    ground below;
    if (!self->mover_count ||
        !body_find_ground(jib_placed_world(&self->colliders->all), feet, near_enough, &below) ||
        !below.walkable || below.id <= self->object_count)
        return glms_vec3_zero();
    size_t mover = below.id - 1 - self->object_count;
    return glms_vec3_sub(mover_position(self, mover, time + dt), mover_position(self, mover, time));
}

void level_stage(level *self, double time, jib_frame *frame) {
    if (!self->colliders) return;
    level_move(self, time);
    frame->world = jib_placed_world(&self->colliders->all);
    if (frame->subject.footing == JIB_FOOTING_AIR || frame->dt <= 0) return;
    vec3s velocity =
        glms_vec3_divs(level_carry(self, frame->subject.position, time, -frame->dt), -frame->dt);
    frame->subject.platform_velocity = (jib_vec3){velocity.x, velocity.y, velocity.z};
}
