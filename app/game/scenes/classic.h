/* What the transforms, fly and watch scenes share. */
#pragma once
#include "game/scenes/scenes.h"

/* `def` with the 45 degree lens that all of them have, which shows from 0.1 to `far_plane`. */
jib_camera_def classic_lens(jib_camera_def def, float far_plane);

/* scene_adopt for a model that is needed no longer. It frees `made`. */
const render_model *classic_adopt(scene *owner, model *made);

/* A model under a world matrix that the library made. */
render_item classic_item(const render_model *uploaded, jib_mat4 world);

/* For tours: whether the frame of `dt` that is about to be played passes `moment`, which comes
 * round again every `period` seconds. */
bool classic_passes(const scene *toured, float dt, double moment, double period);
