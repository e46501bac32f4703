/* The steps of a diagnosis, in order. Each may assume that those before it found nothing. */
#pragma once
#include "maths/error.h"

#include <jib/diagnose.h>

jib_fault jib_check_matrices(const jib_drawing *drawing, jib_error *why);
jib_fault jib_check_projection(const jib_drawing *drawing, jib_error *why);
jib_fault jib_check_sight(const jib_drawing *drawing, jib_error *why);

/* Fills in `why` as jib_fail does, and gives `fault`. */
#define BLAME(fault, why, ...) (jib_fail(why, __VA_ARGS__), (fault))

/* Whether this is a projection alone, laid out as every library does it. Others, such as one with
 * the view already in it, are checked only by where they put the object. */
bool jib_is_usual_projection(const jib_mat4 *matrix);

/* The sign of view-space Z in front of the eye, for a usual projection. */
float jib_projection_ahead(const jib_mat4 *projection, jib_clip clip);

/* The distance from the eye of a usual projection's near or far plane, which may be infinite. */
double jib_projection_plane(const jib_mat4 *projection, jib_clip clip, jib_side side);

/* Whether a person could have typed `value` in that many significant digits. */
bool jib_is_round(double value, int digits, double tolerance);

static inline jib_clip with_other_depth_range(jib_clip clip) {
    clip.depth =
        clip.depth == JIB_DEPTH_ZERO_TO_ONE ? JIB_DEPTH_MINUS_ONE_TO_ONE : JIB_DEPTH_ZERO_TO_ONE;
    return clip;
}

static inline const char *depth_range_name(jib_clip clip) {
    return clip.depth == JIB_DEPTH_ZERO_TO_ONE ? "0..1" : "-1..1";
}
