/* Plays and cross-fades a model's idle, walk, run and jump clips to suit its movement, and any
 * other clip once over them. */
#pragma once
#include "game/character/casting.h"

enum {
    GAIT_GESTURES = 2 /* The latest, and the one that it interrupted. */
};

typedef struct gesture {
    int clip;
    float time, weight;
} gesture;

typedef struct gait {
    int clips[MODEL_ROLE_COUNT];   /* Or MODEL_NONE. */
    float paces[MODEL_ROLE_COUNT]; /* Metres a second that walk and run cover as they were made. */
    float weights[MODEL_ROLE_COUNT]; /* They add up to 1. */
    float times[MODEL_ROLE_COUNT];   /* Seconds into each clip; for the jump, in the air. */
    float standing_time;             /* Into the walk: the pose that stands in for an idle clip. */
    bool running;
    gesture gestures[GAIT_GESTURES]; /* The latest is last. */
} gait;

/* `scale` is the metres in one of the model's units. */
gait gait_of(const casting *cast, float scale);

/* `speed` is over the ground, in metres a second, and negative when going backwards. */
void gait_update(gait *self, const model *subject, float speed, bool grounded, float dt);

/* Fades to the clip, plays it once and fades back. MODEL_NONE ends the one that is playing. */
void gait_play_once(gait *self, int clip);

/* `spare` is another pose of the same model, which is overwritten. */
void gait_pose(const gait *self, const model *subject, model_pose *pose, model_pose *spare);
