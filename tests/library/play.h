/* What tests of cameras share: a camera to start from, and a seeded player. */
#pragma once
#include "library/boxes.h"
#include "support/check.h"
#include "support/dice.h"

#define WIDESCREEN (16.0f / 9)
#define TICK (1.0f / 60)

jib_camera camera_of(const jib_camera_def *def);

/* The third-person camera, level and with no follow lag, so that its eye is easy to predict. */
jib_camera_def rigid_def(void);

/* Repeats `frame` for `seconds`, and returns the last view. */
jib_view hold_for(jib_camera *camera, const jib_frame *frame, float seconds);

/* NULL where the view is finite, its basis is square and of its hand, and its lens is usable. */
const char *unsoundness(const jib_view *view);
void assert_sound(const jib_view *view);

/* Where a point shows: x and y from -1 to 1 across the picture, and its depth in z. */
jib_pos on_screen(const jib_view *view, jib_pos point);

/* Roll about +Z, then pitch about +X, then yaw about +Y, all in degrees. */
jib_quat turned(double yaw, double pitch, double roll);

/* Runs along the lanes of boxes_hall, turning, flicking and zooming at random. */
typedef struct player {
    dice dice;
    jib_pos goal;
    float speed, patience;
    jib_frame frame;
} player;

player player_start(uint64_t seed);
jib_frame player_step(player *p, float dt);
