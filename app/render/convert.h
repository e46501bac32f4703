/* From the interface's types to the shaders'. */
#pragma once
#include "model/srgb.h"
#include "render/render.h"
#include "support/vectors.h"

#include <string.h>

static inline mat4s matrix_of(jib_mat4 m) {
    mat4s out;
    memcpy(out.raw, m.m, sizeof m.m);
    return out;
}

static inline vec4s linear_color(render_color srgb) {
    return (vec4s){
        {srgb_to_linear(srgb.r), srgb_to_linear(srgb.g), srgb_to_linear(srgb.b), srgb.a}};
}
