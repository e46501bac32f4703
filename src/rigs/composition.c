/* Where the subject is in the picture. The dead zone is backlash and the hard limit a squeeze, with
 * the follow lag between them. Neither has a rate, so neither depends on the frame rate. */
#include "maths/rotation.h"
#include "rigs/parts.h"

jib_window jib_window_at(jib_quat orientation, const jib_lens *lens, float distance) {
    float half_height = distance * fov_slope(lens->fov);
    return (jib_window){quat_right(orientation),
                        quat_up(orientation),
                        distance,
                        {half_height * lens->aspect, half_height}};
}

jib_vec3 jib_composition_slack(jib_vec2 *slack, const jib_composition_settings *zones,
                               const jib_window *window, jib_vec3 moved) {
    jib_vec2 most = {zones->dead_zone.x * window->half.x, zones->dead_zone.y * window->half.y};
    slack->x = clampf(slack->x - v3_dot(moved, window->right), -most.x, most.x);
    slack->y = clampf(slack->y - v3_dot(moved, window->up), -most.y, most.y);
    return v3_add_scaled(v3_scale(window->right, slack->x), window->up, slack->y);
}

/* Past `soft`, the offset nears `hard` ever more slowly, with no kink where it starts to. */
static jib_vec3 squeezed(jib_vec3 trail, jib_vec3 axis, float soft, float hard) {
    float along = v3_dot(trail, axis), beyond = fabsf(along) - minf(soft, hard), span = hard - soft;
    if (beyond <= 0) return trail;
    float kept = span > 0 ? span * tanhf(beyond / span) : 0;
    return v3_add_scaled(trail, axis, -copysignf(beyond - kept, along));
}

jib_vec3 jib_composition_limit(const jib_composition_settings *zones, const jib_window *window,
                               jib_vec3 trail) {
    jib_vec2 half = window->half;
    float surely_inside = minf(minf(zones->soft_zone.x, zones->hard_limit.x) * half.x,
                               minf(zones->soft_zone.y, zones->hard_limit.y) * half.y);
    surely_inside = minf(surely_inside, window->distance / 2) / 2;
    if (v3_dot(trail, trail) <= surely_inside * surely_inside) return trail;

    /* A subject that runs at the camera gets nearer, where the picture is smaller. */
    jib_vec3 back = v3_cross(window->right, window->up);
    if (v3_dot(trail, back) < 0)
        trail = squeezed(trail, back, window->distance / 2, window->distance * 0.8f);
    float nearer = clampf(1 + v3_dot(trail, back) / maxf(window->distance, 1e-9f), 0, 1);
    half = (jib_vec2){half.x * nearer, half.y * nearer};
    trail =
        squeezed(trail, window->right, zones->soft_zone.x * half.x, zones->hard_limit.x * half.x);
    return squeezed(trail, window->up, zones->soft_zone.y * half.y, zones->hard_limit.y * half.y);
}
