/* An eye on an arm, when its subject stands on something that moves. In stage space. */
#pragma once
#include <jib/camera.h>

/* Takes the eye along by `carried`, or a carriage's walls would pass it. Something that stands
 * still stops it, or makes the next shot a cut. At most two sweeps. */
void jib_ride_platform(jib_camera *camera, jib_sensor *sensor, jib_vec3 carried);

/* Whether the walls round the subject of the camera's shot can be expected to come along: it is in
 * a lift or a carriage, and not on an open deck. At most one ray. */
bool jib_is_in_cabin(const jib_camera *camera, jib_sensor *sensor);
