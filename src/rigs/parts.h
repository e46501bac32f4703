/* The parts that rigs are made of, and the rigs themselves. `settled` is false on a first frame. */
#pragma once
#include <jib/rig.h>

/* Applies the frame's controls, and returns the smoothed orientation. */
jib_quat jib_look_update(jib_look *look, const jib_look_def *def, const jib_frame *frame,
                         bool settled);

/* Fills in the shot's anchor, velocity and lagging pivot. Needs its `up`. Jumps of up to
 * `jump_height` are left out of the pivot. */
void jib_follow_update(jib_follow *follow, const jib_camera_def *def, const jib_frame *frame,
                       float jump_height, bool settled, jib_shot *shot);

void jib_orbit_init(jib_orbit *orbit, const jib_orbit_def *def);
void jib_orbit_update(jib_rig *rig, const jib_camera_def *def, const jib_frame *frame,
                      jib_shot *shot);

/* Below this many seconds, a difference says nothing about a rate. */
#define JIB_LEAST_STEP 1e-5f
