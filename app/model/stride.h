/* Measures how a clip would carry its model over the ground. */
#pragma once
#include "model/markers.h"
#include "model/root_motion.h"

typedef struct model_stride {
    /* At which the feet do not slide, in units a second. Zero where the clip does not step. */
    vec3s velocity;
    float passing; /* Seconds into the clip at which the feet are closest together. */
} model_stride;

/* For a model that model_keep_in_place has seen. The clip's own travel gives its velocity, or else
 * the backward drift of whatever touches the ground. `ahead` is the unit direction of travel where
 * that is known, or else zero. */
model_stride model_stride_of(model_markers *markers, int clip, model_travel travel, vec3s ahead);
