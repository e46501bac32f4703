/* The cutscene scene's state, and the set that it is played on. */
#pragma once
#include "game/character/walker.h"
#include "game/scenes/crew.h"

typedef enum cutscene_camera {
    CUTSCENE_FOLLOW,
    /* These are only cued. */
    CUTSCENE_CRANE,
    CUTSCENE_DOLLY,
    CUTSCENE_LOW,
    CUTSCENE_HIGH,
    /* These have triggers. */
    CUTSCENE_CLOISTER,
    CUTSCENE_HALL_WEST,
    CUTSCENE_HALL_EAST,
    CUTSCENE_STAIRS,
    CUTSCENE_CAMERAS
} cutscene_camera;

enum {
    CUTSCENE_SWITCH_SEQUENCE = WALKER_ACTION_END,
    CUTSCENE_SWITCH_LINES
};

enum {
    CUTSCENE_RAIL_POINTS = 6
};

typedef struct cutscene_state {
    walker walker;
    crew crew;
    jib_rail rails[CUTSCENE_CAMERAS];
    jib_rail_point rail_points[CUTSCENE_CAMERAS][CUTSCENE_RAIL_POINTS];
    float letterbox; /* From 0 to 1. */
    bool lines;
} cutscene_state;

extern const named_camera cutscene_cameras[];
extern const start_point cutscene_start;

/* Puts each camera in its place, with its rail or trigger, and gives the director its cues. */
void cutscene_dress_set(scene *self);

/* Where a camera stands, or where its rail starts. */
jib_pos cutscene_place_of(cutscene_camera which);

/* `usual`, as the places that change its settings have it with the hero at `feet`. */
jib_camera_def cutscene_overridden(jib_camera_def usual, jib_pos feet);

/* Names the shot that is on. NULL for plain third person. */
const char *cutscene_caption(const cutscene_state *state);

/* The rails, the triggers, the standing cameras and the places that change settings. */
void cutscene_draw_lines(const cutscene_state *state, draw_list *list);
