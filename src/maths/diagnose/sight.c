/* Where a sound set-up puts the object, if not in the picture. */
#include "maths/diagnose/checks.h"
#include "maths/matrix.h"

#include <jib/transform.h>

/* The object as the projection gets it. */
typedef struct sighting {
    jib_vec3 corners[8];
    jib_mat4 projection;
    jib_clip clip;
    jib_plane eye; /* Through the eye, facing the way it looks. */
} sighting;

static sighting sighting_of(const jib_drawing *d) {
    sighting s = {.projection = d->projection, .clip = d->clip};
    jib_mat4 to_view = d->world;
    if (mat4_projects(&d->view))
        jib_mat4_then(&d->view, &d->projection, &s.projection);
    else
        jib_mat4_then(&d->world, &d->view, &to_view);
    jib_vec3 low = d->bounds.min, high = d->bounds.max;
    for (int i = 0; i < 8; i++)
        s.corners[i] = jib_mat4_point(
            &to_view, v3(i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z));

    const float *m = s.projection.m;
    jib_vec3 w = v3(m[3], m[7], m[11]);
    if (jib_is_usual_projection(&s.projection))
        s.eye.normal.z = jib_projection_ahead(&s.projection, s.clip);
    else if (mat4_projects(&s.projection))
        s.eye = (jib_plane){v3_unit_or(w, w), m[15] / v3_length(w)};
    else
        s.eye = jib_frustum_from_matrix(&s.projection, s.clip).planes[JIB_SIDE_NEAR];
    return s;
}

typedef struct span {
    float low, high;
} span;

static span span_inside(const sighting *s, jib_plane plane) {
    span inside = {INFINITY, -INFINITY};
    for (int i = 0; i < 8; i++) {
        float distance = v3_dot(plane.normal, s->corners[i]) + plane.offset;
        inside = (span){minf(inside.low, distance), maxf(inside.high, distance)};
    }
    return inside;
}

/* The plane that the whole object is outside, near and far first; or JIB_SIDE_COUNT. */
static jib_side side_missed(const sighting *s) {
    jib_frustum frustum = jib_frustum_from_matrix(&s->projection, s->clip);
    for (int i = 0; i < JIB_SIDE_COUNT; i++) {
        int side = (JIB_SIDE_NEAR + i) % JIB_SIDE_COUNT;
        if (span_inside(s, frustum.planes[side]).high < 0) return (jib_side)side;
    }
    return JIB_SIDE_COUNT;
}

static jib_fault blame_behind(const jib_drawing *d, sighting s, jib_error *why) {
    float distance = -span_inside(&s, s.eye).high;
    /* The other hand's look-at is this one's, turned half round about Y. */
    for (int i = 0; i < 8; i++) s.corners[i] = v3(-s.corners[i].x, s.corners[i].y, -s.corners[i].z);
    if (v3_is_zero(d->forward) && jib_is_usual_projection(&s.projection) &&
        side_missed(&s) == JIB_SIDE_COUNT)
        return BLAME(JIB_FAULT_MIXED_HANDS, why,
                     "the object is straight behind the eye. If the camera is aimed at it, the "
                     "view is %s-handed and the projection is %s-handed, so build both for one "
                     "hand; if not, turn the camera round",
                     s.eye.normal.z > 0 ? "right" : "left", s.eye.normal.z > 0 ? "left" : "right");
    return BLAME(JIB_FAULT_BEHIND, why,
                 "the object is %.4g units behind the eye; turn the camera round, or move it back",
                 distance);
}

/* Whether the other depth range would show the object, and this one puts the plane where no person
 * would: at no round number or, in an orthographic box, over half way to the far end. */
static bool depth_range_is_to_blame(sighting s, jib_side side) {
    if (!jib_is_usual_projection(&s.projection)) return false;
    double plane = jib_projection_plane(&s.projection, s.clip, side);
    double end = jib_projection_plane(&s.projection, s.clip, JIB_SIDE_FAR);
    s.clip = with_other_depth_range(s.clip);
    if (side_missed(&s) != JIB_SIDE_COUNT) return false;
    bool orthographic = !mat4_projects(&s.projection);
    if (orthographic && side == JIB_SIDE_NEAR) return plane > 0.499 * end;
    return !jib_is_round(plane, orthographic ? 2 : 3, 2e-6 * fabs(plane));
}

static jib_fault blame_depth(const sighting *s, jib_side side, jib_error *why) {
    span distance = span_inside(s, s->eye);
    float outside =
        -span_inside(s, jib_frustum_from_matrix(&s->projection, s->clip).planes[side]).high;
    bool close = side == JIB_SIDE_NEAR;
    float plane = close ? distance.high + outside : distance.low - outside;
    if (depth_range_is_to_blame(*s, side))
        return BLAME(JIB_FAULT_DEPTH_RANGE, why,
                     "the object is %s plane, at %.4g, but would show in the depth range %s; build "
                     "the projection for %s or, if it is, move that plane",
                     close ? "before the near" : "beyond the far", plane,
                     depth_range_name(with_other_depth_range(s->clip)), depth_range_name(s->clip));
    if (close)
        return BLAME(JIB_FAULT_BEFORE_NEAR, why,
                     "the object ends %.4g units from the eye, before the near plane at %.4g; move "
                     "the camera back, or bring the near plane in",
                     distance.high, plane);
    return BLAME(JIB_FAULT_BEYOND_FAR, why,
                 "the object starts %.4g units from the eye, beyond the far plane at %.4g; move "
                 "the camera closer, or the far plane out to %.4g",
                 distance.low, plane, distance.high);
}

static jib_fault blame_side(const sighting *s, jib_side side, jib_error *why) {
    static const char edges[][7] = {"left", "right", "bottom", "top"};
    static const char turns[][6] = {"left", "right", "down", "up"};
    jib_plane plane = jib_frustum_from_matrix(&s->projection, s->clip).planes[side];
    return BLAME(JIB_FAULT_OFF_SIDE, why,
                 "the object is %.4g units off the %s of the picture; turn or move the camera %s, "
                 "or widen its view",
                 -span_inside(s, plane).high, edges[side], turns[side]);
}

static jib_fault check_size(const jib_drawing *d, const sighting *s, jib_error *why) {
    bool is_point = v3_is_zero(v3_sub(d->bounds.max, d->bounds.min));
    if (is_point || !(d->pixels.x > 0 && d->pixels.y > 0)) return JIB_FAULT_NONE;
    if (mat4_projects(&s->projection) && span_inside(s, s->eye).low <= 0) return JIB_FAULT_NONE;
    sighting flat = *s;
    for (int i = 0; i < 8; i++) flat.corners[i] = jib_mat4_point(&s->projection, s->corners[i]);
    span x = span_inside(&flat, (jib_plane){.normal.x = 1}),
         y = span_inside(&flat, (jib_plane){.normal.y = 1});
    float across = maxf((x.high - x.low) * d->pixels.x, (y.high - y.low) * d->pixels.y) / 2;
    if (!(across < 1)) return JIB_FAULT_NONE;
    return BLAME(JIB_FAULT_UNDER_A_PIXEL, why,
                 "the object is under a pixel across (%.2g); scale it up, move the camera closer, "
                 "or check that both use the same units",
                 across);
}

jib_fault jib_check_sight(const jib_drawing *drawing, jib_error *why) {
    sighting s = sighting_of(drawing);
    for (int i = 0; i < 8; i++)
        if (!v3_is_finite(s.corners[i]))
            return BLAME(
                JIB_FAULT_NOT_FINITE, why,
                "the object's corners overflow to infinity; reduce its scale or its distance");
    jib_side side = side_missed(&s);
    if (side == JIB_SIDE_COUNT) return check_size(drawing, &s, why);
    /* An orthographic picture may start behind its eye. */
    bool may_be_behind = side == JIB_SIDE_NEAR || mat4_projects(&s.projection);
    if (may_be_behind && span_inside(&s, s.eye).high <= 0) return blame_behind(drawing, s, why);
    return side >= JIB_SIDE_NEAR ? blame_depth(&s, side, why) : blame_side(&s, side, why);
}
