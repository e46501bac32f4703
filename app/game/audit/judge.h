/* Judges a camera's views, one frame after another. docs/audit.md defines each figure. */
#pragma once
#include "game/audit/exact/facet_tree.h"
#include "game/audit/figures.h"

/* What is judged against. The two may be the same tree. */
typedef struct obstacles {
    const facet_tree *to_eye, *to_sight;
} obstacles;

/* What the player and the settings ask for in one frame, walls aside. */
typedef struct wish {
    double dt;
    bool fresh; /* A first frame or a teleport: nothing leads up to it. */
    point head;
    basis axes;
    double distance, near_plane, slope_x, slope_y;
    passage room; /* Of a spring arm's ball, from the head back to `distance`. */
} wish;

typedef struct sighting {
    pyramid lens;
    bool cut;
} sighting;

/* What is remembered from frame to frame. Starts as zeros. */
typedef struct judge {
    point eye, offset, gaze, velocity;
    double hidden_for, open_for;
    int frames_known; /* 1 once there is a place to compare with, and 2 once there is a speed. */
} judge;

tally judge_frame(judge *self, obstacles level, const wish *wanted, const sighting *seen);
