#include "game/character/casting.h"

#include "support/memory.h"

bool casting_by_name(casting *self, const model *subject, const char *const *names, problem *why) {
    *self = (casting){0};
    for (model_role role = 0; role < MODEL_ROLE_COUNT; role++) {
        self->clips[role] = names[role] ? model_clip_named(subject, names[role], why)
                                        : model_clip_for_role(subject, role);
        if (names[role] && self->clips[role] == MODEL_NONE)
            return problem_set(why, "--hero-%s: %s", model_role_name(role), why->message);
    }
    return true;
}

/* Where the names say nothing: the slowest loop that steps is the walk and the fastest the run, and
 * the first that does not step is the idle. */
static void cast_by_motion(int *clips, model_markers *markers, const model_travel *travels) {
    size_t count = markers->subject->clip_count;
    float slowest = INFINITY, fastest = 0;
    for (int i = 0; i < (int)count; i++) {
        if (i == clips[MODEL_IDLE] || i == clips[MODEL_JUMP]) continue;
        if (!travels[i].loops && count > 1) continue;
        model_stride stride = model_stride_of(markers, i, travels[i], glms_vec3_zero());
        float pace = glms_vec3_norm(stride.velocity);
        if (pace == 0 && clips[MODEL_IDLE] == MODEL_NONE) clips[MODEL_IDLE] = i;
        if (pace > 0 && pace < slowest) slowest = pace, clips[MODEL_WALK] = i;
        if (pace > fastest) fastest = pace, clips[MODEL_RUN] = i;
    }
}

/* Where only one of the two shows which way it goes, the other is measured along that. */
static void measure_strides(casting *self, model_markers *markers, const model_travel *travels) {
    static const model_role order[] = {MODEL_WALK, MODEL_RUN, MODEL_WALK};
    vec3s ahead = GLMS_VEC3_ZERO_INIT;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        int clip = self->clips[order[i]];
        model_stride *stride = &self->strides[order[i]];
        if (glms_vec3_norm(stride->velocity) > 0) continue;
        *stride = model_stride_of(markers, clip, travels[clip], ahead);
        ahead = glms_vec3_normalize(stride->velocity);
    }
}

void casting_complete(casting *self, const model *subject, const model_travel *travels) {
    int *clips = self->clips;
    model_markers markers = model_markers_of(subject);
    if (clips[MODEL_WALK] == MODEL_NONE && clips[MODEL_RUN] == MODEL_NONE)
        cast_by_motion(clips, &markers, travels);
    if (clips[MODEL_RUN] == MODEL_NONE) clips[MODEL_RUN] = clips[MODEL_WALK];
    if (clips[MODEL_WALK] == MODEL_NONE) clips[MODEL_WALK] = clips[MODEL_RUN];
    if (clips[MODEL_JUMP] == MODEL_NONE) clips[MODEL_JUMP] = clips[MODEL_RUN];
    if (clips[MODEL_WALK] != MODEL_NONE) measure_strides(self, &markers, travels);
    model_markers_free(&markers);
}
