#include "game/character/gait.h"

#include "model/builtin/builtin.h"

#include <jib/jib.h>

/* Files do not say how fast their clips travel. At a person's size they are near these. */
static const float walk_speed = BUILTIN_WALK_SPEED, run_speed = BUILTIN_RUN_SPEED;
static const float fade_half_life = 0.05f;

gait gait_of(const model *subject) {
    gait made = {.weights[MODEL_IDLE] = 1};
    int *clips = made.clips;
    for (model_role role = 0; role < MODEL_ROLE_COUNT; role++)
        clips[role] = model_clip_for_role(subject, role);
    if (clips[MODEL_RUN] == MODEL_NONE) clips[MODEL_RUN] = clips[MODEL_WALK];
    if (clips[MODEL_WALK] == MODEL_NONE) clips[MODEL_WALK] = clips[MODEL_RUN];
    if (clips[MODEL_JUMP] == MODEL_NONE) clips[MODEL_JUMP] = clips[MODEL_RUN];
    return made;
}

static float clip_seconds(const gait *self, const model *subject, model_role role) {
    int clip = self->clips[role];
    return clip != MODEL_NONE && subject->clips[clip].seconds > 0 ? subject->clips[clip].seconds
                                                                  : 1;
}

void gait_update(gait *self, const model *subject, float speed, bool grounded, float dt) {
    float moving = glm_smoothstep(0.05f, walk_speed / 2, speed);
    float running = glm_smoothstep(walk_speed * 1.2f, run_speed * 0.7f, speed);
    float goals[MODEL_ROLE_COUNT] = {[MODEL_JUMP] = grounded ? 0 : 1};
    if (grounded) {
        goals[MODEL_IDLE] = 1 - moving;
        goals[MODEL_WALK] = moving * (1 - running);
        goals[MODEL_RUN] = moving * running;
    }
    for (int i = 0; i < MODEL_ROLE_COUNT; i++)
        self->weights[i] = goals[i] + jib_damp(self->weights[i] - goals[i], 0, fade_half_life, dt);

    float stride_length = glm_lerp(walk_speed * clip_seconds(self, subject, MODEL_WALK),
                                   run_speed * clip_seconds(self, subject, MODEL_RUN), running);
    self->stride = fmodf(self->stride + speed * dt / stride_length, 1);
    self->idle_time = fmodf(self->idle_time + dt, clip_seconds(self, subject, MODEL_IDLE));
    if (!grounded)
        self->air_time += dt;
    else if (self->weights[MODEL_JUMP] < 0.05f)
        self->air_time = 0;
}

static float clip_time(const gait *self, const model *subject, model_role role) {
    float seconds = clip_seconds(self, subject, role);
    if (role == MODEL_IDLE) return self->idle_time;
    /* A jump's clip may begin with a crouch and end with a landing. Its middle is in the air. */
    if (role == MODEL_JUMP) return fminf(0.3f * seconds + self->air_time / 2, 0.55f * seconds);
    return self->stride * seconds;
}

void gait_pose(const gait *self, const model *subject, model_pose *pose, model_pose *spare) {
    float total = 0;
    for (model_role role = 0; role < MODEL_ROLE_COUNT; role++) {
        float weight = self->weights[role];
        if (weight < 1e-3f) continue;
        model_pose_sample(total > 0 ? spare : pose, subject, self->clips[role],
                          clip_time(self, subject, role));
        if (total > 0) model_pose_blend(pose, spare, subject, weight / (total + weight));
        total += weight;
    }
}
