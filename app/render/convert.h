/* From the interface's types to the shaders'. */
#pragma once
#include "render/render.h"

#include <string.h>

/* Subtracts in doubles, so that what is near `origin` is exact anywhere in the world. */
static inline vec3s offset_from(jib_pos origin, jib_pos to) {
    return (vec3s){{(float)(to.x - origin.x), (float)(to.y - origin.y), (float)(to.z - origin.z)}};
}

static inline vec3s vector_of(jib_vec3 v) {
    return (vec3s){{v.x, v.y, v.z}};
}

static inline mat4s matrix_of(jib_mat4 m) {
    mat4s out;
    memcpy(out.raw, m.m, sizeof m.m);
    return out;
}

static inline vec4s linear_color(render_color srgb) {
    vec4s c = {{srgb.r, srgb.g, srgb.b, srgb.a}};
    for (int i = 0; i < 3; i++)
        c.raw[i] =
            c.raw[i] <= 0.04045f ? c.raw[i] / 12.92f : powf((c.raw[i] + 0.055f) / 1.055f, 2.4f);
    return c;
}
