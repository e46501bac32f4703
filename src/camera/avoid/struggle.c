/* An eye that cannot just glide along its arm: it slides along walls, steers for sight of the
 * subject, and cuts as a last resort. */
#include "camera/avoid/step.h"
#include "camera/slide.h"
#include "maths/rotation.h"

#define FORCED_SPEED 50.0f /* Metres a second. A jump that a wall forces is got over with. */
#define STRAY_LAG 0.032f   /* The time constant that brings the eye back to the arm. */
#define PATIENCE 0.100005f /* Seconds for which the subject may be hidden. */

/* Metres from the arm. */
#define LOST_DISTANCE 0.45f /* An eye is never given up within this, */
#define ARRIVING 0.75f      /* nor within this while it is closing on the subject, */
#define SNAGGED 1.0f        /* but a hidden one always is past this. */
#define PINNED 1.5f         /* Past this, a jump along the wall saves a longer cut. */

/* The direction from the anchor through the gap that the last free line of sight went through,
 * level with what blocks the arm now, and half as far again, to be sure. */
static jib_vec3 back_into_sight(const jib_avoid *avoid, const step *s) {
    jib_vec3 to_gap = v3_limit(avoid->seen_along, s->room.length + s->probe.radius);
    jib_vec3 line =
        v3_unit_or(v3_add(pos_sub(avoid->seen_from, s->arm.anchor), to_gap), s->arm.direction);
    return v3_unit_or(v3_lerp(s->arm.direction, line, 1.5f), line);
}

/* Where to go instead of `wanted`, when `hit` is in the way: along the wall, but no faster in all
 * than the stride, of which the wall has taken its part. */
static jib_vec3 along_wall(const jib_avoid *avoid, const step *s, jib_vec3 wanted,
                           const jib_hit *hit) {
    jib_vec3 start = pos_sub(avoid->eye, s->arm.anchor);
    jib_vec3 contact = v3_add(start, v3_limit(v3_sub(wanted, start), hit->distance));
    float pushed = v3_dot(v3_sub(contact, s->carried), hit->normal) + 1e-3f;
    /* A wall that takes nearly all of the stride would hold the eye for as long as a turn lasts. */
    bool forced = pushed >= s->stride || v3_length(avoid->stray) > PINNED;
    jib_vec3 along =
        v3_flatten(v3_sub(forced ? on_arm(s, s->ahead.length) : wanted, s->carried), hit->normal);
    float rest =
        forced ? FORCED_SPEED * s->dt : sqrtf(maxf(s->stride * s->stride - pushed * pushed, 0));
    return v3_add_scaled(v3_add(s->carried, v3_limit(along, rest)), hit->normal, pushed);
}

static jib_slide travel(const jib_avoid *avoid, const step *s, jib_vec3 wanted, bool safe) {
    jib_pos to = pos_add(s->arm.anchor, wanted);
    jib_vec3 move = pos_sub(to, avoid->eye);
    if (safe && balls_overlap(avoid, s, to)) return (jib_slide){to, s->room.clearance, true};
    jib_hit hit;
    if (!jib_sensor_sweep(s->sensor, s->probe, avoid->eye, move, &hit))
        return (jib_slide){to, s->probe.radius, true};
    if (hit.depth == 0) to = pos_add(s->arm.anchor, along_wall(avoid, s, wanted, &hit));
    int sweeps = s->sensor->sweeps_left - 1;
    jib_slide slide = jib_slide_to(s->sensor, s->probe, avoid->eye, to, sweeps > 1 ? sweeps : 1);
    slide.arrived = false;
    return slide;
}

/* A thread rather than a ray, so that rounding never counts a graze as sight. */
static bool hidden_from(const step *s, jib_vec3 offset) {
    jib_hit hit;
    return jib_sensor_sweep(s->sensor, (jib_probe){0.002f, s->sight_layers}, s->head,
                            v3_add(pos_sub(s->arm.anchor, s->head), offset), &hit);
}

/* Whether to steer for sight of the subject: it is hidden, or a step toward `wanted` would hide it.
 */
static bool must_seek(const jib_avoid *avoid, const step *s, jib_vec3 wanted) {
    /* There is no catching up with a flick sideways: the stride is better spent on coming in. */
    if (s->room.passing || v3_length(s->arm.spin) * s->arm.in_use >= TOP_SPEED) return false;
    if (avoid->hidden > 0) return true;
    return s->room.length < s->arm.in_use - 0.01f && s->sensor->sweeps_left > JIB_LEAST_TRAVEL &&
           hidden_from(s, v3_add(s->carried, v3_limit(v3_sub(wanted, s->carried), s->stride)));
}

/* Whether an eye that has ended at `offset` is too far off the arm to show the subject. */
static bool is_lost(const step *s, jib_vec3 offset, bool hidden) {
    float along = v3_dot(offset, s->arm.direction),
          aside = v3_length(v3_flatten(offset, s->arm.direction));
    float leeway = hidden ? minf(2 * along, SNAGGED) : 2 * along;
    /* One that is hurrying round a corner after the subject will be there in a moment. */
    if (along > 0 && !hidden && v3_length(offset) < v3_length(s->carried) - s->stride * 0.3f)
        leeway = maxf(leeway, ARRIVING);
    return aside > maxf(leeway, LOST_DISTANCE) || along > s->arm.length + LOST_DISTANCE;
}

/* Moves the eye one step. False where it has lost the subject, and must cut. */
static bool follow(jib_avoid *avoid, const step *s, jib_vec3 stray, float length) {
    if (!v3_is_zero(stray)) stray = v3_scale(stray, 1 - closing(s->dt, STRAY_LAG));
    jib_vec3 wanted = v3_add(on_arm(s, length), stray);
    bool seeking = must_seek(avoid, s, wanted);
    if (seeking)
        wanted = v3_scale(back_into_sight(avoid, s), maxf(length, s->arm.in_use - s->stride));
    jib_vec3 change = v3_sub(wanted, s->carried);
    bool hurried = v3_length(change) > s->stride;
    if (hurried) wanted = v3_add(s->carried, v3_limit(change, s->stride));

    bool safe = !hurried && !seeking && v3_is_zero(stray) && is_free_at(avoid, s, length);
    jib_slide slide = travel(avoid, s, wanted, safe);
    avoid->eye = slide.at;
    avoid->clearance = slide.clearance;
    if (safe && slide.arrived) {
        avoid->hidden = 0;
        return true;
    }

    jib_vec3 offset = pos_sub(slide.at, s->arm.anchor);
    bool hidden = hidden_from(s, offset);
    avoid->hidden = hidden ? avoid->hidden + (s->dt > 0 ? s->dt : INFINITY) : 0;
    /* Caught on the wrong side of something, it would dodge in and out of sight for ever. */
    bool snagged = avoid->dodging > 2 * PATIENCE;
    return avoid->hidden <= PATIENCE && !snagged && !is_lost(s, offset, hidden);
}

/* To the nearest safe place on the arm, from which it eases out as usual. */
static void cut(jib_avoid *avoid, const step *s) {
    float length = avoid->started ? maxf(s->arm.in_use, LOST_DISTANCE) : s->arm.length;
    avoid->eye =
        pos_add(s->arm.anchor, on_arm(s, minf(length, minf(s->ahead.length, s->room.free))));
    avoid->clearance = s->room.clearance;
    avoid->hidden = 0;
}

float jib_struggle(jib_avoid *avoid, step *s, jib_shot *shot, float length) {
    /* What a player notices is what is left once their own turn is taken out. */
    jib_quat turned = quat_mul(shot->orientation, quat_inverse(avoid->orientation));
    jib_vec3 arm = quat_rotate(turned, avoid->arm), stray = quat_rotate(turned, avoid->stray);
    s->carried = v3_sub(v3_add_scaled(stray, arm, avoid->share), s->lifted);
    /* The rig's own zoom or lag is never held back, however fast. */
    float rig_stride =
        v3_length(v3_add(v3_sub(on_arm(s, s->arm.length), arm), s->lifted)) * avoid->share;
    s->stride = maxf(TOP_SPEED * s->dt, rig_stride + s->arm.length * 1e-5f);

    if (!avoid->started || !follow(avoid, s, stray, length)) {
        cut(avoid, s);
        shot->cut |= avoid->started;
        shot->passage.from = avoid->eye;
    }
    jib_vec3 offset = pos_sub(avoid->eye, s->arm.anchor);
    stray = v3_flatten(offset, s->arm.direction);
    avoid->stray = v3_dot(stray, stray) < 1e-6f ? v3(0, 0, 0) : stray;
    return v3_dot(offset, s->arm.direction);
}
