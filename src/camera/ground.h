/* What rigs need to know of the ground, which they cannot feel for themselves. In stage space. */
#pragma once
#include <jib/rig.h>

/* Where the game does not say whether its subject is on the ground, and it may be jumping, finds
 * out with one ray. */
void jib_find_footing(const jib_rig *rig, const jib_camera_def *def, jib_sensor *sensor, float dt,
                      jib_subject *subject);

/* Tells the rig of a ceiling that is lower than the subject's head, with at most one ray. `cramped`
 * says that the head was touching something on the last frame. */
void jib_find_headroom(jib_rig *rig, const jib_camera_def *def, jib_sensor *sensor,
                       const jib_frame *staged, bool cramped);

/* Sets a pan rig's pivot on the ground under `shot`, or higher where the eye would not clear the
 * ground under it. Two rays. A first shot is moved there at once. */
void jib_follow_terrain(jib_rig *rig, const jib_camera_def *def, jib_sensor *sensor,
                        jib_shot *shot);

/* Raises an anchor that is at the subject's feet: an arm that starts on the floor cannot tell which
 * side of it to keep to. */
void jib_lift_off_floor(jib_pos feet, jib_shot *shot);
