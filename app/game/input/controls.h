/* What a player is asking for during one frame, whatever the device. A bot fills in the same. */
#pragma once
#include <jib/frame.h>

/* What keys and buttons do. A scene numbers its own actions from ACTION_OF_SCENE, up to 63.
 * Recordings hold these numbers, so add new ones at the end of a list. */
enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_LOOK, /* While it is held, the mouse looks round. */

    /* These have no keys until a scene binds them. */
    ACTION_DRAG, /* While it is held, the cursor drags the world. */
    ACTION_RISE,
    ACTION_SINK,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_TILT_UP,
    ACTION_TILT_DOWN,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_LEAN_LEFT,
    ACTION_LEAN_RIGHT,
    ACTION_AIM,

    /* The window's own. Scenes leave their keys alone: Tab, H, Esc and F1 to F7. */
    ACTION_CAPTURE_MOUSE,
    ACTION_HELP,
    ACTION_ESCAPE,
    ACTION_OUTSIDE_VIEW,
    ACTION_WIREFRAME,
    ACTION_LIGHTING,
    ACTION_CULLING,
    ACTION_FOG,

    ACTION_OF_SCENE = 32
};

typedef struct controls {
    jib_vec2 move; /* x to the right and y forward, each from -1 to 1... */
    float rise;    /* ...and upward. */

    /* As in jib_frame. */
    jib_vec2 look, look_rate, turn;
    float roll, roll_rate;
    float zoom, zoom_rate;
    jib_vec3 step;
    jib_vec2 cursor, drag; /* The cursor is zero unless the scene asks for MOUSE_POINTS. */
    bool grabbing;
    bool look_is_drag; /* `look` comes from a held button, and not from a captured mouse. */
    float aim, lean;

    uint64_t held;    /* A bit for each action. */
    uint64_t pressed; /* Those that began during this frame. They count as held too. */
} controls;

/* A frame with these controls, and nothing else. */
jib_frame controls_frame(const controls *input);
/* The way back. No action is held. */
controls controls_in_frame(const jib_frame *frame);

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
