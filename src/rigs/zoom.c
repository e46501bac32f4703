/* The eye's distance. It is smoothed as a logarithm, so that a notch feels the same near
 * and far. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

/* How much farther back an orthographic eye stands, in half diagonals of its picture. */
#define OVER_GROUND 3.0f
#define OVER_WALLS 12.0f

void jib_zoom_to(jib_zoom_state *zoom, float distance) {
    distance = clampf(distance, 1e-4f, 1e9f);
    zoom->setting.spring.offset += (float)log(zoom->distance / distance);
    zoom->distance = distance;
    zoom->past_limits = true;
}

static void apply_controls(jib_zoom_state *zoom, const jib_step *step) {
    const jib_zoom_settings *def = &step->def->zoom;
    float notches = step->frame->zoom + step->frame->zoom_rate * def->speed * step->dt;
    float asked = notches == 0 ? 0 : -notches * logf(def->step);
    double before = zoom->distance, after = asked == 0 ? before : before * exp((double)asked);
    double low = minf(def->distance_min, def->distance),
           high = maxf(def->distance_max, def->distance);
    zoom->past_limits &= before < low || before > high;
    if (zoom->past_limits) {
        low = fmin(low, before);
        high = fmax(high, before);
    }
    zoom->distance = after < low ? low : after > high ? high : after;
    if (step->dt == 0 || (zoom->distance == before && zoom->trail == 0)) return;
    zoom->trail =
        damp_to_limit(zoom->trail, asked, (float)log(zoom->distance / before), def->lag, step->dt);
}

float jib_zoom_update(jib_zoom_state *zoom, const jib_step *step) {
    const jib_camera_def *def = step->def;
    if (def->zoom.distance != zoom->setting.goal) { /* The player's zoom is kept, in proportion. */
        jib_zoom_to(zoom, (float)(zoom->distance / zoom->setting.goal * def->zoom.distance));
        zoom->setting.goal = def->zoom.distance;
    }
    apply_controls(zoom, step);
    spring_settle(&zoom->setting.spring, def->change_lag, step->dt);
    if (!step->settled) {
        zoom->trail = 0;
        zoom->setting.spring = (jib_spring){0, 0};
    }
    float trail = zoom->trail + zoom->setting.spring.offset;
    return zoom->smoothed = (float)zoom->distance * (trail == 0 ? 1 : expf(clampf(trail, -30, 30)));
}

float jib_dolly_fov(const jib_lens_settings *def, float fov, float distance) {
    return def->dolly_zoom > 0 ? usable_fov(2 * atan2f(def->dolly_zoom / 2, distance)) : fov;
}

void jib_stand_back(jib_shot *shot, const jib_lens_settings *lens, float distance) {
    if (lens->orthographic) {
        shot->lens.size = 2 * distance * fov_slope(shot->lens.fov);
        shot->lens.fov = 0;
        /* The picture is as wide at the eye as anywhere, and has to clear the ground there. It is
         * too wide for an arm to bring in among walls, so that eye stays out beyond them all. */
        bool on_arm = shot->tether == JIB_TETHER_ARM;
        distance += (on_arm ? OVER_WALLS : OVER_GROUND) * jib_lens_reach(&shot->lens);
        if (on_arm) shot->tether = JIB_TETHER_FIXED;
        shot->lens.far_plane += distance;
    }
    shot->eye = pos_add(shot->pivot, v3_scale(quat_back(shot->orientation), distance));
}

float jib_distance_to_fit(jib_vec3 centre, float radius, jib_vec2 slopes, bool orthographic) {
    if (orthographic)
        return maxf((fabsf(centre.x) + radius) / slopes.x, (fabsf(centre.y) + radius) / slopes.y);
    float across = (fabsf(centre.x) + radius * hypotf(1, slopes.x)) / slopes.x;
    float upright = (fabsf(centre.y) + radius * hypotf(1, slopes.y)) / slopes.y;
    return centre.z + maxf(across, upright);
}
