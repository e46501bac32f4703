/* The eye circles a pivot that follows the subject: third person, chase and side on. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

/* How far along the pitch curves the view is: 0 when level, and -1 and 1 at the limits. */
static float tilt_of(const jib_look_state *look, const jib_look_settings *def) {
    float pitch = (float)look->pitch + look->trail.y + look->glide.offset.y;
    float limit = pitch < 0 ? -def->pitch_min : def->pitch_max;
    return clampf(pitch / maxf(limit, 1e-3f), -1, 1);
}

/* Two half parabolas, which meet level, so that passing the horizon has no kink. */
static float on_curve(jib_pitch_curve curve, float tilt) {
    return (tilt < 0 ? curve.down : curve.up) * tilt * tilt;
}

void jib_orbit_rig(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    const jib_camera_def *def = step->def;
    jib_look_update(rig, step, subject_yaw(rig, def), shot);
    float tilt = tilt_of(&rig->look, &def->look);
    float distance = jib_zoom_update(&rig->zoom, step) * (1 + on_curve(def->orbit.distance, tilt));
    shot->lens.fov = jib_dolly_fov(
        &def->lens, usable_fov(shot->lens.fov + on_curve(def->orbit.fov, tilt)), distance);

    jib_window window = jib_window_at(shot->orientation, &shot->lens, distance);
    jib_follow_update(rig, step, shot->up, &window, shot);

    jib_vec2 place = def->composition.place;
    float shoulder =
        ease_to(&rig->follow.shoulder, def->follow.shoulder, def->change_lag, step->dt);
    shot->shoulder = v3_scale(window.right, shoulder - place.x * window.half.x);
    jib_vec3 offset = v3_add_scaled(shot->shoulder, window.up, -place.y * window.half.y);
    shot->pivot =
        pos_add(shot->pivot, v3_add_scaled(offset, shot->up, on_curve(def->orbit.height, tilt)));
    shot->tether = JIB_TETHER_ARM;
    jib_stand_back(shot, &def->lens, distance);
    jib_follow_offset(rig, rig->horizon.smoothed, shot);
}
