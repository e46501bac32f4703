/* What a player does to a third-person camera's settings: picks a shoulder, and aims. */
#pragma once
#include <jib/jib.h>

typedef struct stance {
    int side; /* 1 looks over the right shoulder and -1 the left; 0 is as the settings say. */
    bool aiming;
} stance;

/* Starts as zeros. */
typedef struct stance_holder {
    stance held;
    float shoulder, distance; /* The settings from before it. */
} stance_holder;

/* Changes the camera's settings to suit, which it eases in. Zeros put back the ones that it had. */
void stance_take(stance_holder *self, jib_camera *camera, stance wanted);

/* The side after a swap. A camera that the settings centre goes right, left and back. */
int stance_next_side(const stance_holder *self, const jib_camera *camera);
