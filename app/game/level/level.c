#include "game/level/level.h"

#include "game/placement.h"
#include "model/builtin/builtin.h"
#include "model/load.h"
#include "support/memory.h"

#include <string.h>

/* The built-in level's cutouts are leaves and cloth. In a file they may as well be a fence. */
static model_geometry solid_geometry(const level *self) {
    model solid = self->model;
    solid.parts = allocate(solid.part_count, sizeof *solid.parts);
    solid.part_count = 0;
    for (size_t i = 0; i < self->model.part_count; i++) {
        model_part part = self->model.parts[i];
        model_alpha alpha = solid.materials[solid.meshes[part.mesh].material].alpha;
        if (!self->built_in || alpha != MODEL_CUTOUT) solid.parts[solid.part_count++] = part;
    }
    model_geometry geometry = model_rest_geometry(&solid);
    free(solid.parts);
    return geometry;
}

static void place_geometry(model_geometry *geometry, mat4s placement) {
    for (size_t i = 0; i < geometry->vertex_count; i++) {
        float *position = geometry->positions + 3 * i;
        glm_mat4_mulv3(placement.raw, position, 1, position);
    }
    geometry->bounds = placed_bounds(geometry->bounds, placement);
}

static bool load_model(level *self, level_use use, problem *why) {
    bool bare = use == LEVEL_TO_COLLIDE;
    if (!self->built_in)
        return model_load(self->name, (model_options){.skip_textures = bare, .skip_clips = true},
                          &self->model, why);
    (bare ? builtin_level_bare : builtin_level)(&self->model);
    return true;
}

bool level_load(level *self, const scene_options *chosen, level_use use, problem *why) {
    *self = (level){.name = chosen->level ? chosen->level : LEVEL_BUILT_IN};
    self->built_in = !strcmp(self->name, LEVEL_BUILT_IN);
    if (!load_model(self, use, why)) return false;

    float scale = chosen->level_scale > 0 ? (float)chosen->level_scale : 1;
    self->placement = glms_scale_uni(placement_upright(chosen->level_up), scale);
    self->solid = solid_geometry(self);
    place_geometry(&self->solid, self->placement);

    jib_error error;
    self->mesh = jib_mesh_create(&(jib_mesh_def){.positions = self->solid.positions,
                                                 .vertex_count = self->solid.vertex_count,
                                                 .indices = self->solid.indices,
                                                 .triangle_count = self->solid.triangle_count},
                                 &error);
    self->world = jib_mesh_world(self->mesh);
    return self->mesh || problem_set(why, "%s: %s", self->name, error.message);
}

void level_free(level *self) {
    jib_mesh_destroy(self->mesh);
    model_geometry_free(&self->solid);
    model_free(&self->model);
}
