/* Chooses and cross-fades a model's idle, walk, run and jump clips to suit its movement. */
#pragma once
#include "model/clips.h"
#include "model/pose.h"

typedef struct gait {
    int clips[MODEL_ROLE_COUNT];     /* The nearest that the model has, or MODEL_NONE. */
    float weights[MODEL_ROLE_COUNT]; /* They add up to 1. */
    float stride;                    /* From 0 to 1. Walk and run share it, to stay in step. */
    float idle_time, air_time;       /* Seconds. */
} gait;

gait gait_of(const model *subject);

/* `speed` is over the ground, in metres a second. */
void gait_update(gait *self, const model *subject, float speed, bool grounded, float dt);

/* `spare` is another pose of the same model, which is overwritten. */
void gait_pose(const gait *self, const model *subject, model_pose *pose, model_pose *spare);
