#pragma once
#include <jib/rig.h>

/* Where the game does not say whether its subject is on the ground, and it may be jumping, finds
 * out with one ray. `subject` is in stage space. */
void jib_find_footing(const jib_rig *rig, const jib_camera_def *def, jib_sensor *sensor,
                      jib_subject *subject);
