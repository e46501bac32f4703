/* Turns an eye, wherever it is, to keep the subject in its place in the picture. */
#include "maths/rotation.h"
#include "rigs/parts.h"

#define POLE_CONE 0.35f /* The sine of the angle from straight up or down within which... */
#define LEVELLING 2.5f  /* ...the picture turns upright at about this many radians a second. */

/* The level orientation that shows `direction` at `spot`, a unit vector in the camera's axes. */
static jib_quat level_aim(jib_vec3 direction, jib_vec3 spot) {
    float pitch =
        asinf(clampf(direction.y / hypotf(spot.y, spot.z), -1, 1)) - atan2f(spot.y, -spot.z);
    if (spot.x == 0 && spot.y == 0) pitch = pitch_along(direction); /* Exact at the poles too. */
    jib_vec3 pitched = quat_rotate(quat_yaw_pitch(0, pitch), spot);
    return quat_yaw_pitch(yaw_along(direction) - yaw_along(pitched), pitch);
}

/* A level camera spins half a turn as its subject passes underneath. This one swings over the top
 * instead, and then rights itself at an easy pace. */
static jib_quat without_spin(jib_quat before, jib_quat level, jib_vec3 spot, jib_vec3 direction,
                             float dt) {
    float from_pole = hypotf(direction.x, direction.z) / POLE_CONE;
    jib_quat swung =
        quat_mul(quat_swing(quat_rotate(before, spot), direction, quat_up(before)), before);
    jib_vec3 twist = quat_as_turn(quat_mul(level, quat_inverse(swung)));
    float allowed = LEVELLING * dt * (1 + 4 * from_pole * from_pole);
    bool was_level = fabsf(quat_right(before).y) < 1e-4f && quat_up(before).y > 0;
    if (v3_length(twist) <= allowed || (was_level && from_pole > 1)) return level;
    return quat_unit(quat_mul(quat_of_turn(v3_limit(twist, allowed)), swung));
}

static jib_quat aim_at(const jib_rig *rig, const jib_step *step, const jib_shot *shot) {
    jib_quat horizon = rig->horizon.smoothed,
             before = quat_mul(quat_inverse(horizon), rig->orientation);
    jib_vec3 line = quat_rotate(quat_inverse(horizon), pos_sub(shot->pivot, shot->eye));
    if (v3_length(line) < 1e-5f) return rig->orientation;

    jib_vec2 place = step->def->composition.place;
    float slope = fov_slope(shot->lens.fov);
    jib_vec3 spot =
        v3_unit_or(v3(place.x * slope * shot->lens.aspect, place.y * slope, -1), v3(0, 0, -1));
    jib_vec3 direction = v3_unit_or(line, spot);
    jib_quat aim = level_aim(direction, spot);
    return quat_mul(horizon,
                    step->settled ? without_spin(before, aim, spot, direction, step->dt) : aim);
}

void jib_aim_at_pivot(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    shot->orientation = aim_at(rig, step, shot);
    jib_look_along(rig, v3_scale(quat_back(shot->orientation), -1));
}

void jib_aim_update(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    const jib_subject *subject = &step->frame->subject;
    float height = wanted_height(subject, step->def);
    if (step->settled) height = rig->follow.height.goal + rig->follow.height.spring.offset;
    jib_vec3 line = pos_sub(pos_add(subject->position, v3_scale(shot->up, height)), shot->eye);
    shot->lens.fov = jib_dolly_fov(&step->def->lens, shot->lens.fov, v3_length(line));
    jib_window window =
        jib_window_at(jib_quat_facing(line, shot->up), &shot->lens, v3_length(line));
    jib_follow_update(rig, step, shot->up, &window, shot);
    jib_aim_at_pivot(rig, step, shot);
}
