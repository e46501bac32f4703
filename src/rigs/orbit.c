/* The third-person rig: the eye circles a pivot that follows the subject. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

void jib_orbit_init(jib_orbit *orbit, const jib_orbit_def *def) {
    *orbit = (jib_orbit){.setting.goal = def->distance, .distance = def->distance};
}

/* The distance is smoothed as a logarithm, so that a notch feels the same near and far. */
static void zoom(jib_orbit *orbit, const jib_orbit_def *def, const jib_frame *frame) {
    float notches = frame->zoom + frame->zoom_rate * def->zoom_speed * frame->dt;
    float asked = notches == 0 ? 0 : -notches * logf(def->zoom_step);
    float distance = orbit->distance;
    if (asked != 0) distance *= expf(asked);
    distance = clampf(distance, minf(def->distance_min, def->distance),
                      maxf(def->distance_max, def->distance));

    float moved = distance == orbit->distance ? 0 : logf(distance / orbit->distance);
    orbit->distance = distance;
    orbit->zoom_trail = damp_to_limit(orbit->zoom_trail, asked, moved, def->zoom_lag, frame->dt);
}

/* The distance after zooming, and after any change to the setting has eased in. */
static float arm_length(jib_orbit *orbit, const jib_camera_def *def, const jib_frame *frame,
                        bool settled) {
    jib_eased *setting = &orbit->setting;
    if (def->orbit.distance != setting->goal) {
        setting->spring.offset += logf(orbit->distance / def->orbit.distance);
        setting->goal = orbit->distance = def->orbit.distance;
    }
    zoom(orbit, &def->orbit, frame);
    jib_spring_update(&setting->spring, 0, def->change_lag, frame->dt);
    if (!settled) {
        orbit->zoom_trail = 0;
        setting->spring = (jib_spring){0, 0};
    }
    float trail = orbit->zoom_trail + setting->spring.offset;
    return trail == 0 ? orbit->distance : orbit->distance * expf(trail);
}

/* How far along the pitch curves the view is: 0 when level, and -1 and 1 at the limits. */
static float tilt_of(const jib_look *look, const jib_look_def *def) {
    float pitch = (float)look->pitch + look->trail.y;
    float limit = pitch < 0 ? -def->pitch_min : def->pitch_max;
    return clampf(pitch / maxf(limit, 1e-3f), -1, 1);
}

/* Two half parabolas, which meet level, so that passing the horizon has no kink. */
static float on_curve(jib_pitch_curve curve, float tilt) {
    return (tilt < 0 ? curve.down : curve.up) * tilt * tilt;
}

void jib_orbit_update(jib_rig *rig, const jib_camera_def *def, const jib_frame *frame,
                      jib_shot *shot) {
    jib_orbit *orbit = &rig->orbit;
    shot->orientation = jib_look_update(&rig->look, &def->look, frame, rig->settled);
    float tilt = tilt_of(&rig->look, &def->look);
    float distance = arm_length(orbit, def, frame, rig->settled) *
                     (1 + on_curve(def->orbit.distance_curve, tilt));
    shot->lens.fov =
        clampf(shot->lens.fov + on_curve(def->orbit.fov_curve, tilt), JIB_DEGREE, 170 * JIB_DEGREE);

    /* Close up, a whole jump would carry the head out of the picture. */
    float jump_height = minf(def->follow.jump_height, distance * shot->lens.fov / 3);
    jib_follow_update(&rig->follow, def, frame, jump_height, rig->settled, shot);

    if (!rig->settled) orbit->shoulder = (jib_eased){.goal = def->orbit.shoulder};
    jib_vec3 right = quat_right(shot->orientation);
    shot->shoulder =
        v3_scale(right, ease_to(&orbit->shoulder, def->orbit.shoulder, def->change_lag, frame->dt));
    shot->pivot = pos_add(shot->pivot, v3_add_scaled(shot->shoulder, shot->up,
                                                     on_curve(def->orbit.height_curve, tilt)));
    shot->eye = pos_add(shot->pivot, v3_scale(quat_back(shot->orientation), distance));
    shot->spin =
        v3_add_scaled(v3_scale(shot->up, rig->look.turn_rate.x), right, rig->look.turn_rate.y);
    shot->on_arm = true;
}
