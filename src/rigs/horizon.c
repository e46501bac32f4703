/* The frame that yaw and pitch are measured in: level with the subject's up, turned with as much of
 * the subject as is inherited, and smoothed. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

#define FLIP (-0.5f) /* The cosine of a change of up, in one frame, that counts as one. */
#define STEEP 0.95f  /* The sine of a pitch past which the heading means little. */
#define TRAILER 2.5f /* Metres of travel in which a guessed heading mostly comes round. */

/* Parallel transport has no poles. Over a sudden flip it would be a somersault, so that is made a
 * roll about the gaze. */
static void carry_level(jib_horizon_state *horizon, const jib_step *step, jib_quat view) {
    const jib_subject *subject = &step->frame->subject;
    jib_vec3 up = v3_unit_or(subject->up, v3(0, 1, 0)), before = quat_up(horizon->level);
    jib_vec3 turned = v3_sub(up, before);
    if (v3_dot(turned, turned) > 1e-12f) {
        jib_vec3 gaze = v3_unit_or(v3_cross(before, quat_right(view)), quat_back(horizon->level));
        if (v3_dot(before, up) < FLIP)
            horizon->level = quat_mul(quat_about(gaze, JIB_PI), horizon->level);
        horizon->level =
            quat_unit(quat_mul(quat_swing(quat_up(horizon->level), up, gaze), horizon->level));
    }
    jib_spring3_update(&horizon->uprighting, turned, step->settled ? step->def->horizon.lag : 0,
                       step->settled ? step->dt : 0);
}

/* A camera that goes with the subject turns with its platform, and the spring sees none of that. */
static void turn_with_platform(jib_horizon_state *horizon, const jib_step *step) {
    jib_rig_kind rig = step->def->rig;
    bool aboard = rig == JIB_RIG_ORBIT || rig == JIB_RIG_MOUNT || rig == JIB_RIG_GROUP;
    jib_vec3 up = quat_up(horizon->level);
    float rate = aboard && step->settled ? v3_dot(step->frame->subject.platform_spin, up) : 0;
    horizon->carried = v3_scale(up, rate);
    if (rate == 0) return;
    jib_quat turn = quat_about(up, rate * step->dt);
    horizon->level = quat_unit(quat_mul(turn, horizon->level));
    horizon->goal = quat_unit(quat_mul(turn, horizon->goal));
    horizon->trail.offset = quat_rotate(turn, horizon->trail.offset);
    horizon->trail.velocity = quat_rotate(turn, horizon->trail.velocity);
}

/* With no orientation to go by, the subject heads as a trailer towed along its path would. That is
 * a tractrix, whose closed form needs no least speed and does not depend on the step. */
static float towed_heading(float heading, jib_vec3 moved) {
    float distance = hypotf(moved.x, moved.z), toward = yaw_along(moved);
    if (distance == 0) return heading;
    float half = wrap_angle(heading - toward) / 2;
    return wrap_angle(toward + 2 * atan2f(sinf(half) * expf(-distance / TRAILER), cosf(half)));
}

/* Updates the heading, and returns what is inherited of the subject's orientation in the level. */
static jib_quat inherited(jib_horizon_state *horizon, const jib_motion_state *motion,
                          const jib_step *step) {
    const jib_horizon_settings *def = &step->def->horizon;
    jib_quat given = step->frame->subject.orientation, to_level = quat_inverse(horizon->level);
    if (quat_dot(given, given) == 0) {
        horizon->heading = towed_heading(horizon->heading, quat_rotate(to_level, motion->moved));
        return quat_yaw_pitch(def->inherit_yaw ? horizon->heading : 0, 0);
    }
    jib_quat own = quat_mul(to_level, quat_unit(given));
    jib_vec3 front = v3_scale(quat_back(own), -1);
    /* Over the top of a loop, the subject's heading flips. */
    bool may_lag = step->settled && (horizon->behind || fabsf(front.y) > STEEP);
    horizon->heading =
        come_round(horizon->heading, yaw_along(front), &horizon->behind, may_lag, step->dt);

    float roll_share = def->inherit_roll * step->def->effects.comfort;
    jib_quat heading = quat_yaw_pitch(horizon->heading, 0), taken = own;
    if (def->inherit_pitch < 1 || roll_share < 1) {
        /* A share of a roll goes back to nothing upside down, where it would otherwise jump. */
        float upright = quat_up(own).y;
        float roll =
            atan2f(quat_right(own).y, roll_share < 1 ? maxf(fabsf(upright), 0.2f) : upright) *
            roll_share;
        taken = quat_mul(quat_yaw_pitch(horizon->heading, pitch_along(front) * def->inherit_pitch),
                         quat_about(v3(0, 0, 1), roll));
    }
    return def->inherit_yaw ? taken : quat_mul(taken, quat_inverse(heading));
}

void jib_horizon_update(jib_rig *rig, const jib_step *step) {
    const jib_camera_def *def = step->def;
    jib_horizon_state *horizon = &rig->horizon;
    bool bound =
        def->horizon.inherit_yaw || def->horizon.inherit_pitch > 0 || def->horizon.inherit_roll > 0;
    bool needs_heading = bound || recentres(def) || def->rig == JIB_RIG_MOUNT;
    const jib_subject *subject = &step->frame->subject;
    horizon->in_use |=
        needs_heading || !v3_is_zero(subject->up) || !v3_is_zero(subject->platform_spin);
    if (!horizon->in_use) return;

    carry_level(horizon, step, rig->orientation);
    turn_with_platform(horizon, step);
    jib_quat goal = horizon->level;
    if (needs_heading) {
        jib_quat taken = inherited(horizon, &rig->motion, step);
        if (bound) goal = quat_mul(goal, taken);
    }

    jib_quat before = horizon->goal;
    bool still = quat_equal(goal, before) && v3_is_zero(horizon->trail.offset);
    if (still || !step->settled) {
        horizon->trail = (jib_spring3){{0, 0, 0}, {0, 0, 0}};
        horizon->goal = horizon->smoothed = goal;
        return;
    }
    /* The spring works on turns as vectors, so it can trail by more than half a circle. */
    jib_spring3_update(&horizon->trail, quat_as_turn(quat_mul(goal, quat_inverse(before))),
                       def->horizon.lag, step->dt);
    horizon->goal = goal;
    horizon->smoothed = quat_unit(quat_mul(quat_of_turn(horizon->trail.offset), goal));
}
