/* The shot between two shots. */
#pragma once
#include <jib/director.h>

/* `to`, mixed over `from` by `weight`, along the layer's path. Updates the layer's `turned`. */
jib_shot jib_mix(const jib_shot *from, jib_blend_state *to, float weight);

/* Where the shot shows `point`: 0 in the middle, 1 at an edge, and infinity before the near plane.
 */
float jib_off_centre(const jib_shot *shot, jib_pos point);

/* Chooses the path from `from`, the sides to swing round by, and a detour that keeps it clear of
 * walls. False where there is none. */
bool jib_plan_blend(const jib_shot *from, jib_blend_state *to, const jib_collision_settings *def,
                    jib_sensor *sensor);
