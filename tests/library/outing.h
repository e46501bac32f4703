/* A camera in a level of boxes, with a record of how it behaved. It starts behind a subject at the
 * origin, along +Z, and any clip or slip through a wall fails the test. */
#pragma once
#include "library/play.h"

typedef struct outing {
    boxes level;
    jib_mesh *mesh;
    jib_camera camera;
    jib_frame frame;
    jib_vec3 offset; /* Of the eye from the head: right, up and back. */
    double distance, least_distance, fastest, hidden, longest_hidden;
    int frames, cuts;
} outing;

/* Takes the first frame. The caller destroys the mesh. */
void outing_start(outing *s, jib_camera_def def, boxes level);

void outing_step(outing *s);
void outing_run(outing *s, double x_speed, double z_speed, float seconds);
