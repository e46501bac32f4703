/* A director at work in a scene, with some of the scene's cameras as its cast. */
#pragma once
#include "game/scene.h"

typedef struct crew {
    jib_director director;
    jib_role roles[SCENE_MAX_CAMERAS];
    jib_cast cast; /* The scene adds any rules and cues. */
    jib_steering steering;
} crew;

/* Casts `count` cameras in order, all on and at one priority. `self` must then stay where it is. */
void crew_open(crew *self, jib_director_def def, jib_camera *cameras, size_t count);

/* Turns every role off but one. */
void crew_choose(crew *self, int role);

/* For a scene's `update_cameras`. The cast must start at the scene's first camera. */
jib_view crew_film(crew *self, scene *owner, jib_frame frame);

/* `input`, with a stick that was held across a cut turned so as to keep its way in the world. */
controls crew_steer(crew *self, controls input);

/* The reverse, for a tour: what a player would hold to go where `wanted` does in the last view. */
controls crew_hold(const crew *self, controls wanted);
