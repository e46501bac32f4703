/* Plays a scene through the mouse, as a person would, in a window of 1600 by 900. */
#pragma once
#include "program/player.h"

enum {
    POINTER_WIDTH = 1600,
    POINTER_HEIGHT = 900
};

/* Goes from one pixel to another at 60 frames a second, with `button` down unless that is 0. The
 * wheel turns by `notches` at the start. */
void use_mouse(scene *played, double seconds, int button, jib_vec2 from, jib_vec2 to,
               float notches);

/* The pixel at which a point of the scene's own space is seen. It fails the test if it is not. */
jib_vec2 pixel_of(const scene *played, jib_pos point);

/* Presses keys for one short frame, and then waits. */
#define PRESS(played, seconds, ...)                                                                \
    (hold_keys(played, 0.01, 100, KEYS(__VA_ARGS__)), hold_keys(played, seconds, 60, KEYS(0)))
