/* The third-person rig: the eye circles a pivot that follows the subject. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

void jib_orbit_init(jib_orbit *orbit, const jib_orbit_def *def) {
    *orbit = (jib_orbit){.setting.goal = def->distance, .distance = def->distance};
}

/* The distance is smoothed as a logarithm, so that a notch feels the same near and far. */
static float zoom(jib_orbit *orbit, const jib_orbit_def *def, const jib_frame *frame) {
    float notches = frame->zoom + frame->zoom_rate * def->zoom_speed * frame->dt;
    float asked = notches == 0 ? 0 : -notches * logf(def->zoom_step);
    float distance = orbit->distance;
    if (asked != 0) distance *= expf(asked);
    distance = clampf(distance, minf(def->distance_min, def->distance),
                      maxf(def->distance_max, def->distance));

    float moved = distance == orbit->distance ? 0 : logf(distance / orbit->distance);
    orbit->distance = distance;
    orbit->zoom_trail = damp_to_limit(orbit->zoom_trail, asked, moved, def->zoom_lag, frame->dt);
    return orbit->zoom_trail == 0 ? distance : distance * expf(orbit->zoom_trail);
}

void jib_orbit_update(jib_rig *rig, const jib_camera_def *def, const jib_frame *frame,
                      jib_shot *shot) {
    jib_orbit *orbit = &rig->orbit;
    shot->orientation = jib_look_update(&rig->look, &def->look, frame, rig->settled);
    jib_follow_update(&rig->follow, def, frame, rig->settled, shot);

    if (def->orbit.distance != orbit->setting.goal) {
        orbit->setting.spring.offset += logf(orbit->distance / def->orbit.distance);
        orbit->setting.goal = orbit->distance = def->orbit.distance;
    }
    float distance = zoom(orbit, &def->orbit, frame);
    if (!rig->settled) {
        distance = orbit->distance;
        orbit->zoom_trail = 0;
        orbit->setting.spring = (jib_spring){0, 0};
        orbit->shoulder = (jib_eased){.goal = def->orbit.shoulder};
    }
    jib_spring_update(&orbit->setting.spring, 0, def->change_lag, frame->dt);
    if (orbit->setting.spring.offset != 0) distance *= expf(orbit->setting.spring.offset);
    float shoulder = ease_to(&orbit->shoulder, def->orbit.shoulder, def->change_lag, frame->dt);

    jib_vec3 right = quat_right(shot->orientation);
    shot->pivot = pos_add(shot->pivot, v3_scale(right, shoulder));
    shot->eye = pos_add(shot->pivot, v3_scale(quat_back(shot->orientation), distance));
    shot->spin =
        v3_add_scaled(v3_scale(shot->up, rig->look.turn_rate.x), right, rig->look.turn_rate.y);
    shot->on_arm = true;
}
