/* Yaw and pitch. They are smoothed as angles: a slerp would roll the horizon on the way, and would
 * take the short way round a turn of over half a circle. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

#define RESTING_STICK 0.03f

/* The dead zone is round, and the travel beyond it starts from 0, so diagonals stay straight. */
static jib_vec2 shaped(jib_vec2 stick, const jib_look_settings *def) {
    if (def->stick_dead_zone == 0 && def->stick_curve == 1) return stick;
    float push = hypotf(stick.x, stick.y);
    if (push <= def->stick_dead_zone) return (jib_vec2){0, 0};
    float beyond = (minf(push, 1) - def->stick_dead_zone) / (1 - def->stick_dead_zone);
    float scale = powf(beyond, def->stick_curve) / push;
    return (jib_vec2){stick.x * scale, stick.y * scale};
}

jib_vec3 jib_look_asked(const jib_step *step) {
    const jib_look_settings *def = &step->def->look;
    const jib_frame *frame = step->frame;
    jib_vec2 stick = shaped(frame->look_rate, def);
    float per_count = def->mouse_sensitivity * step->sensitivity;
    float per_push = def->stick_speed * step->sensitivity * step->dt;
    float right = frame->look.x * per_count + stick.x * per_push;
    float up = stick.y * per_push - frame->look.y * per_count;
    return v3(frame->turn.x + (def->invert_x ? right : -right),
              frame->turn.y + (def->invert_y ? -up : up),
              frame->roll + frame->roll_rate * step->def->fly.roll_speed * step->dt);
}

/* Adds `asked` to `angle` as far as the limits allow, and returns how much that was. */
static float turn_within(double *angle, float asked, double low, double high, bool stretch) {
    double before = *angle, after = before + asked;
    if (stretch && before < low) low = before;
    if (stretch && before > high) high = before;
    *angle = after < low ? low : after > high ? high : after;
    return *angle == after ? asked : (float)(*angle - before);
}

static jib_vec2 apply_controls(jib_look_state *look, const jib_step *step, jib_vec3 asked) {
    const jib_look_settings *def = &step->def->look;
    double yaw_limit = def->yaw_limit < JIB_PI - 1e-4f ? def->yaw_limit : INFINITY;
    jib_vec2 moved = {
        turn_within(&look->yaw, asked.x, -yaw_limit, yaw_limit, look->past_limits),
        turn_within(&look->pitch, asked.y, def->pitch_min, def->pitch_max, look->past_limits)};
    if (look->past_limits)
        look->past_limits = fabs(look->yaw) > yaw_limit || look->pitch < def->pitch_min ||
                            look->pitch > def->pitch_max;
    /* In a pause there is no time to lag in, so the mouse acts at once. */
    if (step->dt > 0 && (def->lag > 0 || look->trail.x != 0 || look->trail.y != 0)) {
        look->trail.x = damp_to_limit(look->trail.x, asked.x, moved.x, def->lag, step->dt);
        look->trail.y = damp_to_limit(look->trail.y, asked.y, moved.y, def->lag, step->dt);
    }
    return moved;
}

/* Springs one angle toward a home that moved by `moved`, and returns how far it turned. */
static float go_home(float from_home, float *speed, float moved, float lag, float dt) {
    jib_spring spring = {from_home, *speed};
    jib_spring_update(&spring, moved, lag, dt);
    *speed = spring.velocity;
    return spring.offset + moved - from_home;
}

static jib_vec2 recentre(jib_look_state *look, const jib_step *step, bool touched, float home) {
    const jib_look_settings *def = &step->def->look;
    float home_moved = step->settled ? wrap_angle(home - look->home) : 0;
    look->home = home;
    look->idle = touched ? 0 : minf(look->idle, def->recentre_wait) + step->dt;

    /* Only the part of the step that comes after the wait counts. */
    float dt = minf(look->idle - def->recentre_wait, step->dt);
    if (dt <= 0 || !step->settled) {
        if (touched) look->homing = (jib_vec2){0, 0};
        return (jib_vec2){0, 0};
    }
    home_moved *= dt / step->dt;
    float yaw = wrap_angle((float)look->yaw - (home - home_moved));
    float pitch = (float)look->pitch - clampf(def->start_pitch, def->pitch_min, def->pitch_max);
    jib_vec2 turned = {go_home(yaw, &look->homing.x, home_moved, def->recentre_lag, dt),
                       go_home(pitch, &look->homing.y, 0, def->recentre_lag, dt)};
    look->yaw += turned.x;
    look->pitch += turned.y;
    return turned;
}

void jib_look_update(jib_rig *rig, const jib_step *step, float home, jib_shot *shot) {
    jib_look_state *look = &rig->look;
    jib_vec3 asked = jib_look_asked(step), behind = v3_add(look->trail, look->glide.offset);
    if (!step->settled && !look->chosen && recentres(step->def)) look->yaw = home;
    jib_vec2 moved = apply_controls(look, step, asked);
    if (recentres(step->def)) {
        /* A stick at rest is never quite at 0. */
        bool touched =
            hypotf(asked.x, asked.y) > RESTING_STICK * step->def->look.stick_speed * step->dt ||
            step->frame->look.x != 0 || step->frame->look.y != 0;
        jib_vec2 turned = recentre(look, step, touched, home);
        moved = (jib_vec2){moved.x + turned.x, moved.y + turned.y};
    }
    if (fabs(look->yaw) > PRECISE_PI) look->yaw = remainder(look->yaw, 2 * PRECISE_PI);
    if (!v3_is_zero(look->glide.offset))
        jib_spring3_update(&look->glide, v3(0, 0, 0), step->def->change_lag, step->dt);
    if (!step->settled) {
        look->trail = look->glide.offset = look->glide.velocity = v3(0, 0, 0);
        look->turn_rate = look->homing = (jib_vec2){0, 0};
    }

    jib_vec3 trail = v3_add(look->trail, look->glide.offset);
    if (step->settled && step->dt > JIB_LEAST_STEP)
        look->turn_rate = (jib_vec2){(moved.x + trail.x - behind.x) / step->dt,
                                     (moved.y + trail.y - behind.y) / step->dt};

    shot->orientation = quat_yaw_pitch((float)look->yaw + trail.x, (float)look->pitch + trail.y);
    shot->spin = v3_scale(quat_right(shot->orientation), look->turn_rate.y);
    shot->spin.y += look->turn_rate.x;
    if (!rig->horizon.in_use) return;
    shot->orientation = quat_mul(rig->horizon.smoothed, shot->orientation);
    shot->spin = v3_add(quat_rotate(rig->horizon.smoothed, shot->spin),
                        v3_add(rig->horizon.trail.velocity, rig->horizon.carried));
}

void jib_look_along(jib_rig *rig, jib_vec3 direction) {
    jib_vec3 local = quat_rotate(quat_inverse(rig->horizon.smoothed), direction);
    if (v3_is_zero(local)) return;
    if (hypotf(local.x, local.z) > fabsf(local.y) * 1e-6f) rig->look.yaw = yaw_along(local);
    rig->look.pitch = pitch_along(local);
    rig->look.past_limits = rig->look.chosen = true;
}

void jib_rig_turn_to(jib_rig *rig, const jib_camera_def *def, jib_vec2 yaw_pitch) {
    jib_look_state *look = &rig->look;
    float yaw = clampf(wrap_angle(yaw_pitch.x), -def->look.yaw_limit, def->look.yaw_limit);
    float pitch = clampf(yaw_pitch.y, def->look.pitch_min, def->look.pitch_max);
    look->glide.offset.x = wrap_angle(look->glide.offset.x + (float)look->yaw - yaw);
    look->glide.offset.y += (float)look->pitch - pitch;
    look->yaw = yaw;
    look->pitch = pitch;
    rig->coasting_look = (jib_vec2){0, 0};
}

void jib_rig_set_look(jib_rig *rig, const jib_camera_def *def, jib_vec2 yaw_pitch) {
    jib_rig_turn_to(rig, def, yaw_pitch);
    rig->look.chosen = true;
    rig->settled = false;
}

void jib_rig_look_as(jib_rig *rig, jib_quat orientation) {
    rig->orientation = orientation;
    rig->facing = true;
    rig->settled = false;
}

void jib_look_as_before(jib_rig *rig, const jib_camera_def *def) {
    jib_quat local = quat_mul(quat_inverse(rig->horizon.smoothed), rig->orientation);
    jib_vec3 right = quat_right(local), gaze = v3_scale(quat_back(local), -1);
    jib_rig_set_look(rig, def, (jib_vec2){yaw_along(v3(right.z, 0, -right.x)), pitch_along(gaze)});
}
