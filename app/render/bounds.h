/* Axis-aligned boxes, and whether a view can see them. */
#pragma once
#include <cglm/struct.h>
#include <jib/frustum.h>

typedef struct bounds {
    vec3s min, max;
} bounds;

bounds bounds_empty(void);
bool bounds_is_empty(bounds box);
bounds bounds_with(bounds box, vec3s point);
bounds bounds_union(bounds a, bounds b);
bool bounds_overlap(bounds a, bounds b);
vec3s bounds_centre(bounds box);
/* The box round `box`, which is not empty, after the affine transform `m`. */
bounds bounds_moved(bounds box, const mat4s *m);

jib_frustum frustum_of(mat4s to_clip, jib_clip clip);
bool frustum_touches(const jib_frustum *seen, bounds box);
