/* From the interface's types to the shaders'. */
#pragma once
#include "model/srgb.h"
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
    return (vec4s){
        {srgb_to_linear(srgb.r), srgb_to_linear(srgb.g), srgb_to_linear(srgb.b), srgb.a}};
}
