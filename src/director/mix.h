/* The shot between two shots. */
#pragma once
#include <jib/director.h>

/* `to`, mixed over `from` by `weight`, along the layer's path. Updates the layer's `turned`. */
jib_shot jib_mix(const jib_shot *from, jib_blend_state *to, float weight);

/* Chooses the sides to swing round by, and a detour that keeps the path from `from` clear of walls.
 * False where there is none. */
bool jib_plan_blend(const jib_shot *from, jib_blend_state *to, const jib_collision_settings *def,
                    jib_sensor *sensor);
