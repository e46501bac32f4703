#include "game/character/hero.h"

#include "game/placement.h"
#include "game/space.h"
#include "model/builtin/builtin.h"
#include "model/load.h"

/* An animal is as long as this before it is as tall. */
static const float person_height = 1.8f, greatest_length = 2.2f;

/* Measured standing: a rest pose may have its arms out, or lie in other units. */
static model_bounds standing_bounds(hero *self) {
    gait_pose(&self->gait, &self->model, &self->pose, &self->spare_pose);
    model_geometry standing = model_posed_geometry(&self->model, &self->pose);
    model_bounds bounds = standing.bounds;
    model_geometry_free(&standing);
    return bounds;
}

/* An artist's origin is between the feet, unless the model stands nowhere near it. */
static float footing_along(float low, float high) {
    return low <= 0 && high >= 0 ? 0 : (low + high) / 2;
}

static mat4s fit_to_person(model_bounds bounds) {
    vec3s size = glms_vec3_sub(bounds.max, bounds.min);
    float excess = fmaxf(size.y / person_height, fmaxf(size.x, size.z) / greatest_length);
    vec3s feet = {{footing_along(bounds.min.x, bounds.max.x), bounds.min.y,
                   footing_along(bounds.min.z, bounds.max.z)}};
    mat4s scaled = glms_scale_uni(glms_mat4_identity(), excess > 0 ? 1 / excess : 1);
    return glms_translate(scaled, glms_vec3_negate(feet));
}

bool hero_load(hero *self, const scene_options *chosen, problem *why) {
    *self = (hero){0};
    mat4s turn;
    if (!placement_facing(chosen->hero_up, chosen->hero_front, &turn))
        return problem_set(why, "--hero-front must be at right angles to --hero-up");
    if (!chosen->hero)
        builtin_hero(&self->model);
    else if (!model_load(chosen->hero, (model_options){0}, &self->model, why))
        return false;

    model_pose_init(&self->pose, &self->model);
    model_pose_init(&self->spare_pose, &self->model);
    self->gait = gait_of(&self->model);
    self->placement =
        glms_mat4_mul(fit_to_person(placed_bounds(standing_bounds(self), turn)), turn);
    return true;
}

void hero_free(hero *self) {
    model_pose_free(&self->pose);
    model_pose_free(&self->spare_pose);
    model_free(&self->model);
}

void hero_follow(hero *self, const jib_subject *subject, float dt) {
    vec3s moved = flattened(offset_between(self->feet, subject->position));
    float speed = dt > 0 ? fminf(glms_vec3_norm(moved) / dt, 20) : 0;
    self->feet = subject->position;
    gait_update(&self->gait, &self->model, speed, subject->footing != JIB_FOOTING_AIR, dt);

    jib_quat facing = subject->orientation;
    if (facing.y != 0 || facing.w != 0) {
        self->heading = heading_of_orientation(facing);
    } else if (speed > 0.1f) {
        self->heading = heading_eased(self->heading, heading_of_direction(moved), dt);
    }
}

render_item hero_item(hero *self, const render_model *uploaded) {
    gait_pose(&self->gait, &self->model, &self->pose, &self->spare_pose);
    render_item item = render_item_at(uploaded, self->feet);
    item.transform =
        glms_mat4_mul(glms_rotate_make(self->heading, (vec3s){{0, 1, 0}}), self->placement);
    item.pose = self->pose.world;
    item.spot_radius = 0.55f;
    return item;
}
