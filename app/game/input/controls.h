/* What a player is asking for during one frame, whatever the device. A bot fills in the same. */
#pragma once
#include <jib/base.h>

/* What keys and buttons do. A scene numbers its own actions from ACTION_OF_SCENE, up to 63. */
enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_CAPTURE_MOUSE,
    ACTION_HELP,
    ACTION_ESCAPE,
    ACTION_OF_SCENE = 32
};

typedef struct controls {
    jib_vec2 move; /* x to the right and y forward, each from -1 to 1. */

    /* As in jib_frame. */
    jib_vec2 look, look_rate;
    float zoom, zoom_rate;

    uint64_t held;    /* A bit for each action. */
    uint64_t pressed; /* Those that began during this frame. They count as held too. */
} controls;

static inline uint64_t action_bit(int action) {
    return (uint64_t)1 << action;
}

static inline bool is_held(const controls *input, int action) {
    return input->held & action_bit(action);
}

static inline bool was_pressed(const controls *input, int action) {
    return input->pressed & action_bit(action);
}

/* -1, 0 or 1, from a pair of actions. */
static inline float held_axis(const controls *input, int negative, int positive) {
    return (float)(is_held(input, positive) - is_held(input, negative));
}
