#include "game/character/hero.h"

#include "game/character/posture.h"
#include "game/placement.h"
#include "game/scene_model.h"
#include "game/space.h"
#include "model/builtin/builtin.h"

#include <stdlib.h>

/* Measured standing: a rest pose may have its arms out, or lie in other units. It spans the whole
 * idle clip, so that wings do not beat through the floor. */
static model_bounds standing_bounds(hero *self) {
    gait idling = self->gait;
    int idle = idling.clips[MODEL_IDLE], moments = idle == MODEL_NONE ? 1 : 6;
    model_bounds bounds = {glms_vec3_fill(INFINITY), glms_vec3_fill(-INFINITY)};
    for (int i = moments - 1; i >= 0; i--) {
        if (idle != MODEL_NONE)
            idling.times[MODEL_IDLE] = self->model.clips[idle].seconds * (float)i / (float)moments;
        gait_pose(&idling, &self->model, &self->pose, &self->spare_pose);
        model_geometry standing = model_posed_geometry(&self->model, &self->pose);
        bounds.min = glms_vec3_minv(bounds.min, standing.bounds.min);
        bounds.max = glms_vec3_maxv(bounds.max, standing.bounds.max);
        model_geometry_free(&standing);
    }
    return bounds;
}

/* An artist's origin is between the feet, unless the model stands nowhere near it. */
static float footing_along(float low, float high) {
    return low <= 0 && high >= 0 ? 0 : (low + high) / 2;
}

static float scale_to_fit(model_bounds bounds, double height, const hero_kind *kind) {
    vec3s size = glms_vec3_sub(bounds.max, bounds.min);
    float excess = height > 0 ? size.y / (float)height
                              : fmaxf(size.y / kind->height, fmaxf(size.x, size.z) / kind->length);
    return excess > 0 ? 1 / excess : 1;
}

static vec3s feet_of(model_bounds bounds) {
    return (vec3s){{footing_along(bounds.min.x, bounds.max.x), bounds.min.y,
                    footing_along(bounds.min.z, bounds.max.z)}};
}

/* Once it is upright. Most formats have a character face +Z. */
static vec3s front_of(const casting *cast, vec3s given) {
    if (glms_vec3_norm(given) > 0) return given;
    for (model_role role = MODEL_WALK; role <= MODEL_RUN; role++)
        if (glms_vec3_norm(cast->strides[role].velocity) > 0)
            return axis_nearest(cast->strides[role].velocity);
    return (vec3s){{0, 0, 1}};
}

static void advise_on_up(const hero *self, const scene_options *chosen, model_bounds standing,
                         mat4s upright) {
    vec3s up = posture_up(&self->model, &self->pose, standing);
    if (up.y > 0 || !chosen->advise) return;
    problem advice;
    problem_set(&advice, "%s: the hero seems to be %s; try --hero-up %s", chosen->hero,
                up.y < 0 ? "upside down" : "lying down", axis_name_before(up, upright));
    chosen->advise(advice.message);
}

/* Stands the loaded model at the origin, at its size, facing -Z. */
static void place(hero *self, const hero_kind *kind, const scene_options *chosen, casting *cast,
                  mat4s upright) {
    model_travel *travels = model_keep_in_place(&self->model, upright);
    casting_complete(cast, &self->model, travels);
    free(travels);
    model_pose_init(&self->pose, &self->model);
    model_pose_init(&self->spare_pose, &self->model);

    self->gait = gait_of(cast, 1);
    model_bounds standing = standing_bounds(self);
    if (chosen->hero) advise_on_up(self, chosen, standing, upright);
    float scale = scale_to_fit(standing, chosen->hero_height, kind);
    self->gait = gait_of(cast, scale);

    vec3s front = front_of(cast, glms_mat4_mulv3(upright, vector_of(chosen->hero_front), 0));
    self->placement = glms_translate(glms_scale_uni(placement_facing(front), scale),
                                     glms_vec3_negate(feet_of(standing)));
}

bool hero_load(hero *self, const scene_options *chosen, problem *why) {
    static const hero_kind person = {builtin_hero, .height = 1.8f, .length = 2.2f};
    return hero_load_as(self, &person, chosen, why);
}

bool hero_load_as(hero *self, const hero_kind *kind, const scene_options *chosen, problem *why) {
    *self = (hero){.faces_camera = chosen->hero_faces_camera};
    if (!chosen->hero)
        kind->make(&self->model);
    else if (!scene_model_load(chosen->hero, (model_options){0}, chosen, &self->model, why))
        return false;

    vec3s up = placement_up(&self->model, chosen->hero_up);
    if (glms_vec3_dot(up, vector_of(chosen->hero_front)) != 0)
        return problem_set(why, "--hero-front must be at right angles to --hero-up");
    const char *names[MODEL_ROLE_COUNT] = {[MODEL_IDLE] = chosen->hero_idle,
                                           [MODEL_WALK] = chosen->hero_walk,
                                           [MODEL_RUN] = chosen->hero_run,
                                           [MODEL_JUMP] = chosen->hero_jump};
    casting cast;
    if (!casting_by_name(&cast, &self->model, names, why)) return false;
    place(self, kind, chosen, &cast, placement_upright(up));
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

    jib_quat facing = subject->orientation;
    if (self->faces_camera) {
        self->heading = heading_eased(self->heading, self->camera_heading, dt);
        if (glms_vec3_dot(glms_vec3_normalize(moved), direction_of_heading(self->heading)) < -0.5f)
            speed = -speed;
    } else if (facing.y != 0 || facing.w != 0) {
        self->heading = heading_of_orientation(facing);
    } else if (speed > 0.1f) {
        self->heading = heading_eased(self->heading, heading_of_direction(moved), dt);
    }
    gait_update(&self->gait, &self->model, speed, subject->footing != JIB_FOOTING_AIR, dt);
}

int hero_spare_clip(const hero *self, size_t number) {
    for (int clip = 0; clip < (int)self->model.clip_count; clip++) {
        bool spare = true;
        for (model_role role = 0; role < MODEL_ROLE_COUNT; role++)
            spare &= self->gait.clips[role] != clip;
        if (spare && number-- == 0) return clip;
    }
    return MODEL_NONE;
}

void hero_play_once(hero *self, int clip) {
    gait_play_once(&self->gait, clip);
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
