/* From the library's vectors to cglm's, which the program works in. */
#pragma once
#include <cglm/struct.h>
#include <jib/base.h>

static inline vec3s vector_of(jib_vec3 v) {
    return (vec3s){{v.x, v.y, v.z}};
}

/* Subtracts in doubles, so that what is near `from` is exact anywhere in the world. */
static inline vec3s offset_between(jib_pos from, jib_pos to) {
    return (vec3s){{(float)(to.x - from.x), (float)(to.y - from.y), (float)(to.z - from.z)}};
}
