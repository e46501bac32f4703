/* Two rules, kept apart. The eye is never in a wall: it travels by collide and slide. The subject
 * is in sight: that may wait a moment, which buys the time to come in without a jump. */
#include <jib/avoid.h>
#include <jib/spring.h>

#include "camera/room.h"
#include "camera/slide.h"
#include "maths/rotation.h"

/* Speeds are in metres a second, in the camera's own frame. */
#define TOP_SPEED 14.8f    /* Any faster reads as a jump. */
#define FORCED_SPEED 50.0f /* When a wall forces a jump anyway, it is got over with. */
#define HASTE 1.7f         /* Over the speed that is just enough, so as to arrive slowing down. */

/* Time constants, in seconds. */
#define SPEED_LAG 0.025f   /* Rounds off the starts and stops of the arm. */
#define STRAY_LAG 0.032f   /* Brings the eye back to the arm. */
#define MOTION_LAG 0.008f  /* Steadies a mouse, whose reports come unevenly. */
#define RUN_LAG 0.02f      /* Steadies a subject that moves in ticks. */
#define COURSE_LAG 0.06f   /* Of the older velocity, against which a bend shows. */
#define NARROWING_LAG 0.1f /* Of the shoulder offset. */
#define WIDENING_LAG 0.4f

#define BEND 0.75f /* The share of the subject's latest sideways change that is expected again. */
#define WAIT 0.11f /* Seconds for which the arm stays in after a warning. */

#define REST 0.045f  /* Seconds between forecasts, when they find nothing, */
#define SWERVE 0.17f /* unless the turn has changed by this many radians a second, */
#define VEER 0.45f   /* or the run is bending by this many metres a second. */

#define PAUSED_FRAME (1.0f / 60)
#define PATIENCE 0.100005f /* Seconds for which the subject may be hidden. */

/* Metres from the arm. */
#define LOST_DISTANCE 0.45f /* An eye is never given up within this, */
#define ARRIVING 0.75f      /* nor within this while it is closing on the subject, */
#define SNAGGED 1.0f        /* but a hidden one always is past this. */
#define PINNED 1.5f         /* Past this, a jump along the wall saves a longer cut. */

#define SHOULDER_GAP 0.1f /* Metres that the shoulder offset keeps from a wall. */

/* Sweeps kept back for moving the eye, where it is not expected to be in the clear. */
enum {
    HARD_TRAVEL = 4
};

/* One update's working. Offsets are from the anchor. */
typedef struct step {
    jib_sensor *sensor;
    jib_probe probe;
    uint32_t sight_layers;
    float dt;
    jib_arm arm;
    jib_room room;
    jib_forecast ahead;
    jib_vec3 lifted;  /* How far the arm's start has moved from the anchor in this step. */
    jib_vec3 carried; /* Where the eye would be if it only went along with the player. */
    float stride;     /* How far from there it may go. */
} step;

/* The share of a gap that closes in `dt`: a rational stand-in for 1 - exp(-x), within 1.1%. */
static float closing(float dt, float time_constant) {
    float x = minf(dt / maxf(time_constant, 1e-6f), 1e6f);
    return 1 - 1 / (1 + x * (1 + x * (0.48f + 0.235f * x)));
}

static jib_vec3 on_arm(const step *s, float length) {
    return v3_scale(s->arm.direction, length);
}

/* Widening onto something nearer the head would bring the eye in beside it, narrow the offset, and
 * start again. So the wider arm must be free, and the player must have moved since it narrowed. */
static bool may_widen(const jib_avoid *avoid, const step *s, const jib_shot *shot, float shoulder) {
    if (v3_length(pos_sub(shot->eye, avoid->narrowed_at)) < SHOULDER_GAP / 5) return false;
    if (s->sensor->sweeps_left <= JIB_LEAST_TRAVEL + 2) return true;
    jib_vec3 arm = v3_add_scaled(pos_sub(shot->eye, shot->anchor), shot->shoulder, shoulder - 1);
    arm = v3_limit(arm, maxf(v3_length(arm) * avoid->share - SHOULDER_GAP, 0));
    arm = v3_add_scaled(arm, v3_unit_or(shot->shoulder, arm), SHOULDER_GAP / 2);
    jib_hit hit;
    return !jib_sensor_sweep(s->sensor, s->probe, shot->anchor, arm, &hit);
}

/* Narrows the shoulder offset where the eye has a wall on that side, so that a corridor costs no
 * distance. Returns the wanted arm. */
static jib_vec3 narrowed_arm(jib_avoid *avoid, const step *s, const jib_shot *shot) {
    jib_vec3 arm = pos_sub(shot->eye, shot->anchor);
    if (v3_is_zero(shot->shoulder)) return arm;
    jib_vec3 side = v3_unit_or(shot->shoulder, arm);
    float whole = v3_length(shot->shoulder) * maxf(avoid->share, 0.1f), goal = 1;
    float missing = whole * (1 - avoid->shoulder);
    jib_hit hit;
    if (avoid->started &&
        jib_sensor_sweep_along(s->sensor, s->probe, avoid->eye, side, missing + SHOULDER_GAP, &hit))
        goal = clampf(avoid->shoulder + (hit.distance - SHOULDER_GAP) / maxf(whole, 1e-3f), 0, 1);
    float next = lerpf(avoid->shoulder, goal,
                       closing(s->dt, goal < avoid->shoulder ? NARROWING_LAG : WIDENING_LAG));

    if (next < avoid->shoulder) avoid->narrowed_at = shot->eye;
    if (next <= avoid->shoulder + 1e-6f || may_widen(avoid, s, shot, next)) avoid->shoulder = next;
    return v3_add_scaled(arm, shot->shoulder, avoid->shoulder - 1);
}

static float eased_length(jib_avoid *avoid, const step *s, float return_lag) {
    float length = s->arm.in_use, gap = s->ahead.length - length;
    /* Having come in for something, it waits for that to arrive, or it would dip for it twice. */
    bool warned = gap < 1e-3f && s->ahead.length < s->room.length;
    avoid->waiting = warned ? WAIT : maxf(avoid->waiting - s->dt, 0);
    if (fabsf(gap) < 1e-3f) return s->ahead.length;
    if (avoid->waiting > 0) gap = minf(gap, 0);
    float move = gap < 0 ? maxf(gap, -s->ahead.speed * HASTE * s->dt)
                         : gap * closing(s->dt, return_lag / LN2);
    move = lerpf(avoid->speed * s->dt, move, closing(s->dt, SPEED_LAG));
    return clampf(length + move, 0, s->room.length);
}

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

/* Two empty balls that overlap have a free line between their centres. `to` is on the free arm. */
static bool balls_overlap(const jib_avoid *avoid, const step *s, jib_pos to) {
    jib_vec3 move = pos_sub(to, avoid->eye);
    float reach = (avoid->clearance + s->room.clearance) * 0.95f;
    return v3_dot(move, move) < reach * reach;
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
    return jib_sensor_sweep(s->sensor, (jib_probe){0.002f, s->sight_layers}, s->arm.anchor, offset,
                            &hit);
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

    bool safe = !hurried && !seeking && v3_is_zero(stray) && length <= s->room.free;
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

/* `length` is how far along the arm the eye has ended. */
static void remember(jib_avoid *avoid, const step *s, const jib_shot *shot, float length) {
    avoid->orientation = shot->orientation;
    avoid->arm = on_arm(s, s->arm.length);
    avoid->speed = shot->cut || s->dt < 1e-5f ? 0 : (length - s->arm.in_use) / s->dt;
    avoid->share = length / s->arm.length;
    avoid->length = s->arm.length;
    avoid->cramped = s->room.clearance < s->probe.radius;
    avoid->started = true;
    if (v3_is_zero(avoid->stray)) avoid->dodging = 0;
    if (avoid->hidden > 0) {
        avoid->dodging += s->dt;
        return;
    }
    avoid->seen_from = s->arm.anchor;
    avoid->seen_along = v3_add(on_arm(s, length), avoid->stray);
}

/* Most frames: the eye moves gently along a free arm, within the empty ball that it was in. */
static bool glide(jib_avoid *avoid, const step *s, float length) {
    if (!v3_is_zero(avoid->stray) || avoid->hidden > 0 || length > s->room.free) return false;
    jib_pos to = pos_add(s->arm.anchor, on_arm(s, length));
    if (fabsf(length - s->arm.in_use) > TOP_SPEED * s->dt / 3 || !balls_overlap(avoid, s, to))
        return false;
    avoid->eye = to;
    avoid->clearance = s->room.clearance;
    return true;
}

/* The rest. Returns how far along the arm the eye has ended. */
static float struggle(jib_avoid *avoid, step *s, jib_shot *shot, float length) {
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

/* What to add to the subject's velocity for the bend in its run. One that rounds a corner closes
 * the arm all at once, and a straight line would see that only three frames before. */
static jib_vec3 bend_of_run(jib_avoid *avoid, const step *s, jib_vec3 up) {
    avoid->older_velocity =
        v3_lerp(avoid->older_velocity, avoid->velocity, closing(s->dt, COURSE_LAG));
    jib_vec3 side = v3_cross(up, avoid->velocity);
    float change = v3_dot(v3_sub(avoid->velocity, avoid->older_velocity), side);
    return v3_scale(side, BEND * change / maxf(v3_dot(side, side), 1e-6f));
}

/* Finds what the arm is, and how much room it has and will have. */
static void look_round(jib_avoid *avoid, step *s, const jib_shot *shot) {
    avoid->velocity = v3_lerp(avoid->velocity, shot->velocity, closing(s->dt, RUN_LAG));
    avoid->spin = v3_lerp(avoid->spin, shot->spin, closing(s->dt, MOTION_LAG));
    jib_vec3 arm = narrowed_arm(avoid, s, shot);
    float length = maxf(v3_length(arm), 1e-6f);
    /* Zooming in moves an eye that a wall is holding only once it has caught up with it. */
    float in_use = avoid->share * length;
    if (avoid->share < 1 && avoid->length > length)
        in_use = minf(avoid->share * avoid->length, length);
    s->arm = (jib_arm){shot->anchor, v3_unit_or(arm, shot->up), length,
                       in_use,       avoid->velocity,           avoid->spin};

    s->room = jib_room_now(s->sensor, s->probe, s->sight_layers, &s->arm, HARD_TRAVEL);
    s->ahead = (jib_forecast){s->room.length, (s->arm.in_use - s->room.length) / JIB_FORESIGHT};

    /* While nothing is coming and the player holds course, the forecast can rest between looks. */
    jib_vec3 swerve = v3_sub(avoid->spin, avoid->spin_forecast),
             bend = bend_of_run(avoid, s, shot->up);
    bool holding = v3_dot(swerve, swerve) < SWERVE * SWERVE && v3_dot(bend, bend) < VEER * VEER;
    avoid->resting -= s->dt;
    if (avoid->resting > s->dt / 2 && holding) return;
    s->arm.velocity = v3_add(s->arm.velocity, bend);
    bool in_the_clear =
        (s->room.free >= s->arm.in_use || s->room.passing) && v3_is_zero(avoid->stray);
    s->ahead = jib_room_ahead(s->sensor, (jib_probe){s->probe.radius, s->sight_layers}, &s->arm,
                              s->room.length, in_the_clear ? JIB_LEAST_TRAVEL : HARD_TRAVEL);
    avoid->resting = s->ahead.length < s->room.length - 0.005f ? 0 : REST;
    avoid->spin_forecast = avoid->spin;
}

/* The arm starts where stairs are smooth, so that they stay so when a wall shortens it. The head is
 * kept within the space swept round the arm, and well inside the picture. */
static void lift_anchor(jib_avoid *avoid, step *s, jib_shot *shot) {
    float most = minf(avoid->clearance * 0.9f, avoid->share * avoid->length * shot->lens.fov / 4);
    float lift = clampf(shot->step, -most, most);
    s->lifted = v3_scale(shot->up, lift - avoid->lift);
    shot->anchor = pos_add(shot->anchor, v3_scale(shot->up, lift));
    avoid->lift = lift;
}

static void swing(jib_avoid *avoid, const jib_collision_settings *settings, jib_sensor *sensor,
                  float dt, jib_shot *shot) {
    /* In a pause, each move of the mouse counts as a frame, so the arm still comes and goes. */
    if (dt == 0 && avoid->started && !quat_equal(shot->orientation, avoid->orientation))
        dt = PAUSED_FRAME;
    step s = {.sensor = sensor,
              .probe =
                  jib_eye_probe(settings, &shot->lens, jib_lens_probe(&avoid->ball, &shot->lens)),
              .sight_layers = settings->sight_layers,
              .dt = dt};
    jib_pos head = shot->anchor;
    if (shot->step != 0 || avoid->lift != 0) lift_anchor(avoid, &s, shot);
    look_round(avoid, &s, shot);

    shot->passage.from = avoid->eye;
    float length = eased_length(avoid, &s, settings->return_lag);
    if (!avoid->started || !glide(avoid, &s, length)) length = struggle(avoid, &s, shot, length);
    remember(avoid, &s, shot, length);
    shot->eye = shot->passage.to = avoid->eye;
    shot->passage.clearance = avoid->clearance;
    shot->anchor = head;
}

static void fly(jib_avoid *avoid, const jib_collision_settings *settings, jib_sensor *sensor,
                jib_shot *shot) {
    jib_probe probe =
        jib_eye_probe(settings, &shot->lens, jib_lens_probe(&avoid->ball, &shot->lens));
    jib_pos from = avoid->started ? avoid->eye : shot->eye;
    jib_slide slide = jib_slide_to(sensor, probe, from, shot->eye, HARD_TRAVEL + 2);
    shot->eye = avoid->eye = slide.at;
    shot->passage = (jib_passage){from, slide.at, slide.clearance};
    avoid->started = true;
}

void jib_avoid_update(jib_avoid *avoid, const jib_collision_settings *settings, jib_sensor *sensor,
                      float dt, jib_shot *shot) {
    jib_tether tether = collides(settings, sensor) ? shot->tether : JIB_TETHER_FIXED;
    /* A flying eye has nothing to start afresh from, so even on a cut it travels. */
    bool afresh = shot->cut && tether != JIB_TETHER_FLYING;
    if (afresh || tether != avoid->tether || !avoid->started)
        *avoid = (jib_avoid){.share = 1, .shoulder = 1, .tether = tether};
    if (tether == JIB_TETHER_ARM) swing(avoid, settings, sensor, dt, shot);
    if (tether == JIB_TETHER_FLYING) fly(avoid, settings, sensor, shot);
}

void jib_avoid_shift(jib_avoid *avoid, jib_pos offset) {
    avoid->eye = pos_shift(avoid->eye, offset);
    avoid->narrowed_at = pos_shift(avoid->narrowed_at, offset);
    avoid->seen_from = pos_shift(avoid->seen_from, offset);
}
