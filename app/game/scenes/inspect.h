/* The inspect scene's state, and its ground grid. */
#pragma once
#include "game/scene.h"
#include "model/geometry.h"

/* The scene's own space is the model's, stood upright. */
typedef struct inspect_state {
    model model;
    mat4s placement;
    model_bounds bounds; /* Placed, at rest. */
    const render_model *drawn;
    model_pose pose;
    int clip; /* MODEL_NONE for the rest pose. */
    double clip_time;
    int next_view;
    bool paused, hide_grid, framed;
} inspect_state;

/* Rules the ground under `bounds` at a power of ten, fading into the list's background, with the
 * X and Z axes in red and blue. `scale` takes `bounds` to the program's space. */
void inspect_grid_draw(draw_list *list, model_bounds bounds, double scale);
