/* A thin, even sample of a model's vertices, to watch how a clip moves the body. It takes the same
 * time on a model of any detail, and needs no bone to have a known name. */
#pragma once
#include "model/geometry.h"

typedef struct model_markers {
    const model *subject; /* Borrowed. */
    model thinned;        /* Shares the subject's parts and bones. */
    model_pose pose;
    size_t count;
} model_markers;

model_markers model_markers_of(const model *subject);
void model_markers_free(model_markers *self);

/* Where the `count` markers are, `seconds` into a clip. To be freed. */
vec3s *model_markers_at(model_markers *self, int clip, float seconds);

vec3s model_markers_centre(const model_markers *self, const vec3s *places);
