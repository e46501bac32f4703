#pragma once
#include "maths/vector.h"

#include <jib/lens.h>

static inline float within_or(float value, float low, float high, float fallback) {
    return value >= low && value <= high ? value : fallback;
}

/* The lens that jib_lens_projection draws with: the nearest that shows something. */
static inline jib_lens lens_mended(jib_lens lens) {
    lens.fov = isnan(lens.fov) ? 0 : clampf(lens.fov, 0, 179.9f * JIB_DEGREE);
    lens.size = within_or(lens.size, 1e-15f, 1e15f, 0);
    if (lens.size == 0) lens.fov = maxf(lens.fov, 1e-6f);
    lens.aspect = within_or(lens.aspect, 1e-6f, 1e6f, 1);
    lens.near_plane = within_or(lens.near_plane, lens.fov > 0 ? 1e-15f : -1e15f, 1e15f, 1e-3f);
    float least_far = lens.near_plane + maxf(fabsf(lens.near_plane) * 1e-5f, 1e-15f);
    lens.far_plane = clampf(lens.far_plane, least_far, 1e30f);
    lens.shift = (jib_vec2){within_or(lens.shift.x, -1e6f, 1e6f, 0),
                            within_or(lens.shift.y, -1e6f, 1e6f, 0)};
    return lens;
}

/* Whether it has no far plane. An orthographic lens always has one. */
static inline bool lens_is_endless(const jib_lens *lens, jib_clip clip) {
    return clip.infinite && lens->fov > 0;
}
