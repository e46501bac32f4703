/* Reads a projection's lens back from its matrix, and finds what it was wrongly made from. */
#include "maths/diagnose/checks.h"
#include "maths/matrix.h"

#include <jib/transform.h>
#include <jib/vector.h>

#define ROUNDING 5e-7 /* Of a number worked out in a few float steps, as a share of it. */

bool jib_is_usual_projection(const jib_mat4 *matrix) {
    const float *m = matrix->m;
    bool strays = m[1] != 0 || m[2] != 0 || m[3] != 0 || m[4] != 0 || m[6] != 0 || m[7] != 0;
    /* w is the distance, or 1, or for a blend of lenses a mixture of the two. */
    return !strays &&
           (m[15] == 1 ? m[11] == 0 : m[15] >= 0 && fabsf(fabsf(m[11]) + m[15] - 1) < 1e-6f);
}

float jib_projection_ahead(const jib_mat4 *projection, jib_clip clip) {
    const float *m = projection->m;
    return copysignf(1, m[11] != 0 ? m[11] : clip.reversed ? -m[10] : m[10]);
}

double jib_projection_plane(const jib_mat4 *projection, jib_clip clip, jib_side side) {
    const float *m = projection->m;
    double low = clip.depth == JIB_DEPTH_ZERO_TO_ONE ? 0 : -1;
    double depth = (side == JIB_SIDE_FAR) != clip.reversed ? 1 : low;
    double slope = (m[10] - depth * m[11]) * jib_projection_ahead(projection, clip);
    return slope == 0 ? INFINITY : (depth * m[15] - m[14]) / slope;
}

bool jib_is_round(double value, int digits, double tolerance) {
    if (fabs(value) <= tolerance || isinf(value)) return true;
    double place = pow(10, floor(log(fabs(value)) / log(10)) + 1 - digits);
    return fabs(remainder(value, place)) <= tolerance;
}

static jib_fault check_depth_direction(const jib_drawing *d, jib_error *why) {
    const float *m = d->projection.m;
    bool perspective = m[15] == 0;
    double growth = ((double)m[10] * m[15] - (double)m[14] * m[11]) *
                    jib_projection_ahead(&d->projection, d->clip);
    if (perspective && growth == 0)
        return BLAME(JIB_FAULT_NEAR_ZERO, why,
                     "the near plane is at 0, so everything has the same depth; move it out, to "
                     "0.1 m or as far as you can bear");
    /* An orthographic matrix shows no hand, so read the wrong way round it ends behind the eye. */
    bool backward = m[11] != 0 ? (growth < 0) != d->clip.reversed
                               : jib_projection_plane(&d->projection, d->clip, JIB_SIDE_FAR) < 0;
    if (!backward) return JIB_FAULT_NONE;

    if (perspective && jib_projection_plane(&d->projection, d->clip, JIB_SIDE_NEAR) < 0 &&
        jib_projection_plane(&d->projection, with_other_depth_range(d->clip), JIB_SIDE_NEAR) < 0)
        return BLAME(JIB_FAULT_NEAR_ZERO, why,
                     "the near plane is behind the eye; give both planes as distances above 0, in "
                     "either hand");
    return BLAME(JIB_FAULT_DEPTH_RANGE, why,
                 "the projection's depth range is %s, and the renderer's is %s; swap the near and "
                 "far planes, or turn round the depth test and its clear value",
                 d->clip.reversed ? "not reversed" : "reversed",
                 d->clip.reversed ? "reversed" : "not");
}

/* A matrix keeps fewer digits of the far plane the farther it is. */
static bool far_is_round(double near_plane, double far_plane) {
    return jib_is_round(far_plane, 2, ROUNDING * far_plane * (1 + far_plane / near_plane));
}

/* Any matrix for one range is a matrix for the other with its near plane elsewhere. But people
 * type round numbers, and 0.1 read the wrong way is 0.1998. */
static jib_fault check_depth_range(const jib_drawing *d, jib_error *why) {
    jib_clip other = with_other_depth_range(d->clip);
    double near_here = jib_projection_plane(&d->projection, d->clip, JIB_SIDE_NEAR);
    double far_here = jib_projection_plane(&d->projection, d->clip, JIB_SIDE_FAR);
    double near_there = jib_projection_plane(&d->projection, other, JIB_SIDE_NEAR);
    double far_there = jib_projection_plane(&d->projection, other, JIB_SIDE_FAR);
    /* Reversed, the ranges share the near plane and differ in the far one. */
    double here = d->clip.reversed ? far_here : near_here,
           there = d->clip.reversed ? far_there : near_there;
    bool typed_there = there > 0 && jib_is_round(near_there, 2, ROUNDING * near_there) &&
                       far_is_round(near_there, far_there);
    bool typed_here =
        here > 0 && (d->clip.reversed ? far_is_round(near_here, far_here)
                                      : jib_is_round(near_here, 3, ROUNDING * near_here));
    if (!typed_there || typed_here) return JIB_FAULT_NONE;
    return BLAME(JIB_FAULT_DEPTH_RANGE, why,
                 "the projection was made for the depth range %s, but the renderer's is %s, which "
                 "moves its %s plane from %.4g; build it for %s",
                 depth_range_name(other), depth_range_name(d->clip),
                 d->clip.reversed ? "far" : "near", there, depth_range_name(d->clip));
}

/* The tangent of a number of degrees is as good as random, so it gives itself away only by turning
 * the picture over, or by being exactly that of a whole number. */
static jib_fault check_degrees(const jib_drawing *d, jib_error *why) {
    const float *m = d->projection.m;
    double slope = copysign(1 / (double)m[5], m[0]);
    for (int degrees = 10; degrees <= 150; degrees++)
        if (fabs(tan(degrees / 2.0) / slope - 1) < ROUNDING / 2)
            return BLAME(JIB_FAULT_DEGREES, why,
                         "the field of view is %d radians, which was meant as degrees; multiply it "
                         "by pi / 180, to give %.4g",
                         degrees, jib_radians((float)degrees));
    bool turned_over = m[0] < 0 && (m[5] < 0) != d->clip.flip_y;
    if (!turned_over && 2 * atan(fabs(slope)) < jib_radians(179)) return JIB_FAULT_NONE;
    return BLAME(JIB_FAULT_DEGREES, why,
                 "the field of view is half a turn or more, as when degrees are given as radians; "
                 "multiply it by pi / 180");
}

static bool within_a_hundredth(float a, float b) {
    return fabsf(a - b) <= 0.01f * b;
}

static jib_fault check_aspect(const jib_drawing *d, jib_error *why) {
    if (!(d->pixels.x > 0 && d->pixels.y > 0)) return JIB_FAULT_NONE;
    float aspect = fabsf(d->projection.m[5] / d->projection.m[0]),
          wanted = d->pixels.x / d->pixels.y;
    if (within_a_hundredth(aspect, wanted)) return JIB_FAULT_NONE;
    bool inverted = within_a_hundredth(aspect, 1 / wanted);
    if (!inverted && fabsf(aspect - floorf(wanted)) > 1e-5f) return JIB_FAULT_NONE;
    return BLAME(JIB_FAULT_ASPECT, why,
                 "the aspect is %.4g, which is %s; make it width over height, %.4g", aspect,
                 inverted ? "height over width" : "what dividing integers gives", wanted);
}

static jib_fault check_hands(const jib_drawing *d, jib_error *why) {
    float ahead = jib_projection_ahead(&d->projection, d->clip);
    if (!(jib_vec3_unit(jib_mat4_direction(&d->view, d->forward)).z * ahead < -0.9f))
        return JIB_FAULT_NONE;
    return BLAME(JIB_FAULT_MIXED_HANDS, why,
                 "the view is %s-handed and the projection is %s-handed, so the camera looks "
                 "backward; build both for one hand",
                 ahead > 0 ? "right" : "left", ahead > 0 ? "left" : "right");
}

jib_fault jib_check_projection(const jib_drawing *drawing, jib_error *why) {
    if (!jib_is_usual_projection(&drawing->projection) || mat4_projects(&drawing->view))
        return JIB_FAULT_NONE;
    jib_fault fault = check_depth_direction(drawing, why);
    if (drawing->projection.m[15] == 0) {
        if (!fault) fault = check_depth_range(drawing, why);
        if (!fault) fault = check_degrees(drawing, why);
        if (!fault) fault = check_aspect(drawing, why);
    }
    return fault ? fault : check_hands(drawing, why);
}
