/* assimp 5.2.5 does not pass on a glTF sampler's interpolation. */
#pragma once
#include "model/draft.h"

/* Makes STEP keys hold their value, by repeating each at the time of the next. */
void hold_gltf_steps(model_source *source, const node_names *names, model *to);
