/* A director with up to four cameras. */
#pragma once
#include "library/play.h"

typedef struct studio {
    jib_director director;
    jib_camera cameras[4];
    jib_role roles[4];
    jib_cast cast;
    jib_frame frame;
} studio;

void open_studio(studio *s, jib_blend blend);

/* Each adds a camera. The last is a fly rig that looks along -Z. */
jib_role *hire(studio *s, jib_camera_def def);
jib_role *stand(studio *s, jib_camera_def def, jib_pos eye, jib_pos target);
jib_role *stand_at(studio *s, double x, double y, double z);

/* Gives `role` the highest priority. */
void choose(studio *s, int role);

/* Updates with the studio's frame, and checks that the view is sound. */
jib_view film(studio *s);
jib_view film_for(studio *s, float seconds);
