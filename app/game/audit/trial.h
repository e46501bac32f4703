/* Plays a track to the user's camera and to a plain spring arm, and judges both. */
#pragma once
#include "game/audit/judge.h"
#include "game/track/track.h"

/* What every trial of an audit shares. */
typedef struct trial_rules {
    jib_camera camera; /* Not yet updated. */
    jib_world world;
    obstacles level;
    double aspect; /* 0 for the track's own. */
} trial_rules;

typedef struct contender {
    jib_camera camera;
    stance_holder stance;
} contender;

typedef struct trial {
    const trial_rules *rules;
    contender judged;
    contender unhindered; /* The same in empty space: it gives the aim, distance and lens wanted. */
    double spring_share;
    judge camera_judge, spring_judge;
} trial;

typedef struct trial_frame {
    tally camera, spring;
    double wanted_distance;
} trial_frame;

trial trial_start(const trial_rules *rules);

/* Rows are taken in order from 0. */
trial_frame trial_play(trial *self, const track *played, size_t row);
