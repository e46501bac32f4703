/* Two rules, kept apart. The eye is never in a wall: it travels by collide and slide. The subject
 * is in sight: that may wait a moment, which buys the time to come in without a jump. */
#include "camera/avoid/step.h"
#include "camera/slide.h"
#include "maths/rotation.h"

#define HASTE 1.7f /* Over the speed that is just enough, so as to arrive slowing down. */

/* Time constants, in seconds. */
#define SPEED_LAG 0.025f  /* Rounds off the starts and stops of the arm. */
#define MOTION_LAG 0.008f /* Steadies a mouse, whose reports come unevenly. */
#define RUN_LAG 0.02f     /* Steadies a subject that moves in ticks. */
#define COURSE_LAG 0.06f  /* Of the older velocity, against which a bend shows. */

#define BEND 0.75f /* The share of the subject's latest sideways change that is expected again. */
#define WAIT 0.11f /* Seconds for which the arm stays in after a warning. */

#define REST 0.045f  /* Seconds between forecasts, when they find nothing, */
#define SWERVE 0.17f /* unless the turn has changed by this many radians a second, */
#define VEER 0.45f   /* or the run is bending by this many metres a second. */

#define PAUSED_FRAME (1.0f / 60)

/* Sweeps kept back for moving the eye, where it is not expected to be in the clear. */
enum {
    HARD_TRAVEL = 4
};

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
    if (!v3_is_zero(avoid->stray) || avoid->hidden > 0 || !is_free_at(avoid, s, length))
        return false;
    jib_pos to = pos_add(s->arm.anchor, on_arm(s, length));
    if (fabsf(length - s->arm.in_use) > TOP_SPEED * s->dt / 3 || !balls_overlap(avoid, s, to))
        return false;
    avoid->eye = to;
    avoid->clearance = s->room.clearance;
    return true;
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
    jib_vec3 arm = jib_narrowed_arm(avoid, s, shot);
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
              .dt = dt,
              .head = shot->anchor};
    if (shot->step != 0 || avoid->lift != 0) lift_anchor(avoid, &s, shot);
    look_round(avoid, &s, shot);

    shot->passage.from = avoid->eye;
    float length = eased_length(avoid, &s, settings->return_lag);
    if (!avoid->started || !glide(avoid, &s, length))
        length = jib_struggle(avoid, &s, shot, length);
    remember(avoid, &s, shot, length);
    shot->eye = shot->passage.to = avoid->eye;
    shot->passage.clearance = avoid->clearance;
    shot->anchor = s.head;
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
