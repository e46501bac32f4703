/* The kit that scenes are built with: small helpers for their models and tours. */
#pragma once
#include "game/scenes/scenes.h"
#include "model/geometry.h"

extern const render_color day_background, night_background;

/* `def` with the 45 degree lens of the classic camera programs, which shows from 0.1 to
 * `far_plane`. */
jib_camera_def classic_lens(jib_camera_def def, float far_plane);

/* From perspective to orthographic, or back. */
void switch_lens(jib_camera *camera);

/* scene_adopt for a model that is needed no longer. It frees `made`. */
const render_model *scene_adopt_made(scene *owner, model *made);

/* A model of one node, under a world matrix that the library made. */
render_item moving_item(const render_model *uploaded, jib_mat4 world);

/* The same, at a place and turned. */
render_item moving_item_at(const render_model *uploaded, jib_pos position, jib_quat rotation);

jib_box box_of_bounds(model_bounds bounds);

/* scene_declare_subject, for something that stands on its feet. */
void declare_body(scene *owner, jib_pos feet, jib_quat orientation, jib_box bounds);
void declare_person(scene *owner, jib_pos feet, jib_quat orientation);

/* A stretch of a tour. What `input` presses is pressed once, as the leg begins. */
typedef struct tour_leg {
    float seconds;
    controls input;
} tour_leg;

/* The controls for the next `dt` of legs that repeat. `between` is pressed from lap to lap. */
controls tour_of_legs(const scene *toured, float dt, const tour_leg *legs, size_t count,
                      uint64_t between);
