#include "game/character/gait.h"

#include "game/character/character.h"

static const float fade_half_life = 0.05f, faint = 1e-3f;
/* Times a clip's own speed. Below the least, steps shorten instead; above the most, feet slide. */
static const float least_rate = 0.6f, most_rate = 3;
/* Metres a second. They differ so that a speed between them does not flicker. */
static const float break_into_run = 2.6f, drop_to_walk = 2.2f;
static const float shortest_gesture = 0.5f; /* Seconds. A clip may be a single pose. */

gait gait_of(const casting *cast, float scale) {
    gait made = {.weights[MODEL_IDLE] = 1,
                 .paces = {[MODEL_WALK] = CHARACTER_WALK_SPEED, [MODEL_RUN] = CHARACTER_RUN_SPEED},
                 .standing_time = cast->strides[MODEL_WALK].passing};
    for (model_role role = 0; role < MODEL_ROLE_COUNT; role++) {
        made.clips[role] = cast->clips[role];
        float measured = glms_vec3_norm(cast->strides[role].velocity) * scale;
        if (isnormal(measured)) made.paces[role] = measured;
    }
    for (int i = 0; i < GAIT_GESTURES; i++) made.gestures[i].clip = MODEL_NONE;
    return made;
}

static float faded(float weight, float goal, float dt) {
    return goal + jib_damp(weight - goal, 0, fade_half_life, dt);
}

static float clip_seconds(const gait *self, const model *subject, model_role role) {
    int clip = self->clips[role];
    return clip != MODEL_NONE && subject->clips[clip].seconds > 0 ? subject->clips[clip].seconds
                                                                  : 1;
}

static void advance(gait *self, const model *subject, model_role role, float seconds) {
    float length = clip_seconds(self, subject, role), time = self->times[role] + seconds;
    self->times[role] = time - length * floorf(time / length);
}

/* The clip that is not showing keeps in step with the one that is, ready to take over. */
static void step(gait *self, const model *subject, model_role lead, float speed, float dt) {
    model_role other = lead == MODEL_RUN ? MODEL_WALK : MODEL_RUN;
    for (model_role role = MODEL_WALK; role <= MODEL_RUN; role++) {
        float rate = glm_clamp(fabsf(speed) / self->paces[role], least_rate, most_rate);
        advance(self, subject, role, copysignf(rate, speed) * dt);
    }
    if (self->weights[other] < faint)
        self->times[other] = self->times[lead] / clip_seconds(self, subject, lead) *
                             clip_seconds(self, subject, other);
}

/* An interrupted gesture holds its weight under the next, so that the gait does not show between
 * them, and is dropped once that covers it. */
static void update_gestures(gait *self, const model *subject, float dt) {
    gesture *earlier = &self->gestures[0], *latest = &self->gestures[1];
    earlier->time += dt;
    latest->time += dt;
    bool playing = latest->clip != MODEL_NONE &&
                   latest->time < fmaxf(subject->clips[latest->clip].seconds, shortest_gesture);
    latest->weight = faded(latest->weight, playing, dt);
    if (!playing || latest->weight > 0.9f) earlier->weight = faded(earlier->weight, 0, dt);
}

void gait_update(gait *self, const model *subject, float speed, bool grounded, float dt) {
    self->running = fabsf(speed) > (self->running ? drop_to_walk : break_into_run);
    model_role lead = self->running ? MODEL_RUN : MODEL_WALK;
    float goals[MODEL_ROLE_COUNT] = {[MODEL_JUMP] = grounded ? 0 : 1};
    if (grounded) {
        goals[lead] = fminf(fabsf(speed) / (least_rate * self->paces[lead]), 1);
        goals[MODEL_IDLE] = 1 - goals[lead];
    }
    step(self, subject, lead, speed, dt);
    for (int i = 0; i < MODEL_ROLE_COUNT; i++)
        self->weights[i] = faded(self->weights[i], goals[i], dt);

    advance(self, subject, MODEL_IDLE, dt);
    if (!grounded)
        self->times[MODEL_JUMP] += dt;
    else if (self->weights[MODEL_JUMP] < 0.05f)
        self->times[MODEL_JUMP] = 0;
    update_gestures(self, subject, dt);
}

void gait_play_once(gait *self, int clip) {
    if (self->gestures[1].weight >= self->gestures[0].weight / 2)
        self->gestures[0] = self->gestures[1];
    self->gestures[1] = (gesture){.clip = clip};
}

static void sample_role(const gait *self, const model *subject, model_role role, model_pose *pose) {
    int clip = self->clips[role];
    float time = self->times[role], seconds = clip_seconds(self, subject, role);
    if (clip == MODEL_NONE && self->clips[MODEL_IDLE] != MODEL_NONE) {
        clip = self->clips[MODEL_IDLE], time = self->times[MODEL_IDLE];
    } else if (clip == MODEL_NONE) { /* The rest pose would have its arms out. */
        clip = self->clips[MODEL_WALK], time = self->standing_time;
    } else if (role == MODEL_JUMP) {
        /* It may begin with a crouch and end with a landing. Its middle is in the air. */
        time = fminf(0.3f * seconds + time / 2, 0.55f * seconds);
    }
    model_pose_sample(pose, subject, clip, time);
}

void gait_pose(const gait *self, const model *subject, model_pose *pose, model_pose *spare) {
    float total = 0;
    for (model_role role = 0; role < MODEL_ROLE_COUNT; role++) {
        float weight = self->weights[role];
        if (weight < faint) continue;
        sample_role(self, subject, role, total > 0 ? spare : pose);
        if (total > 0) model_pose_blend(pose, spare, subject, weight / (total + weight));
        total += weight;
    }
    for (const gesture *g = self->gestures; g < self->gestures + GAIT_GESTURES; g++) {
        if (g->weight < faint) continue;
        model_pose_sample(spare, subject, g->clip, g->time);
        model_pose_blend(pose, spare, subject, g->weight);
    }
}
