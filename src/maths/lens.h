#pragma once
#include <jib/lens.h>

/* The lens that jib_lens_projection draws with: the nearest that shows something. */
jib_lens jib_lens_mended(jib_lens lens);

/* Whether it has no far plane. An orthographic lens always has one. */
static inline bool lens_is_endless(const jib_lens *lens, jib_clip clip) {
    return clip.infinite && lens->fov > 0;
}
