#include "director/mix.h"

#include "camera/sensor.h"
#include "maths/rotation.h"

enum {
    PATH_PIECES = 6,
    SIGHTINGS = 24
};

#define WELL_INSIDE 0.8f /* Of the way from the middle of the picture to its edge. */

/* `angle`, give or take whole turns, as near as it can be to `before`. */
static float unwound(float angle, float before) {
    return before + wrap_angle(angle - before);
}

/* Heading and tilt are mixed apart, so that two level shots stay level all the way. */
static jib_quat mix_orientation(jib_quat a, jib_quat b, jib_vec3 up, float *heading, float t) {
    jib_quat whole = quat_mul(b, quat_inverse(a));
    *heading = unwound(2 * atan2f(v3_dot(v3(whole.x, whole.y, whole.z), up), whole.w), *heading);
    jib_vec3 tilt = quat_as_turn(quat_mul(quat_about(up, -*heading), whole));
    return quat_unit(
        quat_mul(quat_about(up, *heading * t), quat_mul(quat_of_turn(v3_scale(tilt, t)), a)));
}

/* A step behind and below the eye. With it, even an eye on or over its subject has a bearing. */
static jib_vec3 tail_of(const jib_shot *shot) {
    return quat_rotate(shot->orientation, v3(0, -0.05f, 0.2f));
}

/* What an arc goes round. A camera with no subject is its own anchor, and looks at its pivot. */
static jib_pos hub_of(const jib_shot *shot) {
    return shot->tether != JIB_TETHER_ARM && pos_equal(shot->anchor, shot->eye) ? shot->pivot
                                                                                : shot->anchor;
}

/* That point's offset from the hub, by bearing, elevation and distance. */
static jib_vec3 mix_arm(const jib_shot *a, const jib_shot *b, float *bearing, float t) {
    jib_vec3 up = b->up;
    jib_vec3 from = v3_add(pos_sub(a->eye, hub_of(a)), tail_of(a)),
             to = v3_add(pos_sub(b->eye, hub_of(b)), tail_of(b));
    jib_vec3 level_from = v3_flatten(from, up), level_to = v3_flatten(to, up);
    *bearing = unwound(
        atan2f(v3_dot(v3_cross(level_from, level_to), up), v3_dot(level_from, level_to)), *bearing);
    float elevation = lerpf(atan2f(v3_dot(from, up), v3_length(level_from)),
                            atan2f(v3_dot(to, up), v3_length(level_to)), t);
    jib_vec3 level =
        quat_rotate(quat_about(up, *bearing * t), v3_unit_or(level_from, jib_perpendicular(up)));
    jib_vec3 direction = v3_add_scaled(v3_scale(level, cosf(elevation)), up, sinf(elevation));
    return v3_scale(direction, lerpf(v3_length(from), v3_length(to), t));
}

static float pivot_depth(const jib_shot *shot) {
    return maxf(v3_length(pos_sub(shot->pivot, shot->eye)), 1e-3f);
}

/* Toward orthographic, what is mixed is the picture's height at the pivot, and how much of that is
 * owed to perspective. So the subject changes size evenly while the depth drains away. */
static void mix_lens(const jib_shot *a, const jib_shot *b, float t, jib_shot *mixed) {
    const jib_lens *from = &a->lens, *to = &b->lens;
    jib_lens *lens = &mixed->lens;
    lens->fov = lerpf(from->fov, to->fov, t);
    lens->near_plane = lerpf(from->near_plane, to->near_plane, t);
    lens->far_plane = maxf(lerpf(from->far_plane, to->far_plane, t), lens->near_plane * 1.001f);
    lens->shift =
        (jib_vec2){lerpf(from->shift.x, to->shift.x, t), lerpf(from->shift.y, to->shift.y, t)};
    if (from->size == 0 && to->size == 0) return;

    float height_from = from->size + 2 * fov_slope(from->fov) * pivot_depth(a);
    float height_to = to->size + 2 * fov_slope(to->fov) * pivot_depth(b);
    float height = lerpf(height_from, height_to, t);
    lens->size = height * clampf(lerpf(from->size / height_from, to->size / height_to, t), 0, 1);
    lens->fov = minf(2 * atan2f(height - lens->size, 2 * pivot_depth(mixed)), 170 * JIB_DEGREE);
}

jib_shot jib_mix(const jib_shot *from, jib_blend_state *to, float weight) {
    const jib_shot *a = from, *b = &to->shot;
    jib_shot mixed = {.eye = pos_lerp(a->eye, b->eye, weight),
                      .orientation = mix_orientation(a->orientation, b->orientation, b->up,
                                                     &to->turned.y, weight),
                      .lens.aspect = b->lens.aspect,
                      .pivot = pos_lerp(a->pivot, b->pivot, weight),
                      .anchor = pos_lerp(a->anchor, b->anchor, weight),
                      .up = v3_unit_or(v3_lerp(a->up, b->up, weight), b->up),
                      .velocity = v3_lerp(a->velocity, b->velocity, weight),
                      .jolt = {v3_lerp(a->jolt.move, b->jolt.move, weight),
                               v3_lerp(a->jolt.turn, b->jolt.turn, weight)},
                      .fade_distance = lerpf(a->fade_distance, b->fade_distance, weight),
                      .tether = a->tether == JIB_TETHER_ARM && b->tether == JIB_TETHER_ARM
                                    ? JIB_TETHER_ARM
                                    : JIB_TETHER_FIXED};
    if (to->blend.path == JIB_PATH_ARC)
        mixed.eye = pos_add(pos_lerp(hub_of(a), hub_of(b), weight),
                            v3_sub(mix_arm(a, b, &to->turned.x, weight), tail_of(&mixed)));
    mixed.eye = pos_add(mixed.eye, v3_scale(to->detour, 4 * weight * (1 - weight)));
    mix_lens(a, b, weight, &mixed);
    return mixed;
}

float jib_off_centre(const jib_shot *shot, jib_pos point) {
    jib_vec3 seen = quat_rotate(quat_inverse(shot->orientation), pos_sub(point, shot->eye));
    if (-seen.z < shot->lens.near_plane) return INFINITY;
    return maxf(fabsf(seen.x) / shot->lens.aspect, fabsf(seen.y)) /
           (shot->lens.size / 2 - seen.z * fov_slope(shot->lens.fov));
}

/* Near half a turn, the gaze must go round the same way as the eye. */
static void take_path(const jib_shot *from, jib_blend_state *to, jib_path path) {
    to->blend.path = path;
    to->turned.x = 0;
    if (path == JIB_PATH_ARC) mix_arm(from, &to->shot, &to->turned.x, 0);
    to->turned.y = to->turned.x;
}

static float farthest_off(const jib_shot *from, jib_blend_state to, jib_path path, jib_pos point) {
    take_path(from, &to, path);
    float farthest = 0;
    for (int i = 1; i < SIGHTINGS; i++) {
        jib_shot mixed = jib_mix(from, &to, (float)i / SIGHTINGS);
        farthest = maxf(farthest, jib_off_centre(&mixed, point));
    }
    return farthest;
}

/* Along a straight line the gaze turns evenly and the subject's bearing does not, so the subject
 * can leave the picture on the way. */
static jib_path path_in_sight(const jib_shot *from, const jib_blend_state *to) {
    const jib_pos hubs[] = {hub_of(from), hub_of(&to->shot)};
    for (int i = 0; i < 2; i++) {
        float at_ends = maxf(jib_off_centre(from, hubs[i]), jib_off_centre(&to->shot, hubs[i]));
        if (!(at_ends <= 1)) continue;
        float straight = farthest_off(from, *to, JIB_PATH_STRAIGHT, hubs[i]);
        if (straight > maxf(at_ends, WELL_INSIDE) &&
            farthest_off(from, *to, JIB_PATH_ARC, hubs[i]) < minf(straight, 1))
            return JIB_PATH_ARC;
    }
    return JIB_PATH_STRAIGHT;
}

static bool path_is_clear(const jib_shot *from, jib_blend_state *to, jib_probe probe,
                          jib_sensor *sensor) {
    jib_pos at = from->eye;
    for (int i = 1; i <= PATH_PIECES; i++) {
        jib_pos next = jib_mix(from, to, (float)i / PATH_PIECES).eye;
        jib_hit hit;
        if (jib_sensor_sweep(sensor, probe, at, pos_sub(next, at), &hit)) return false;
        at = next;
    }
    return true;
}

bool jib_plan_blend(const jib_shot *from, jib_blend_state *to, const jib_collision_settings *def,
                    jib_sensor *sensor) {
    take_path(from, to, to->blend.path == JIB_PATH_AUTO ? path_in_sight(from, to) : to->blend.path);
    jib_shot middle = jib_mix(from, to, 0.5f);
    if (!collides(def, sensor)) return true;

    /* The probe is thin, since the guard slides the eye along whatever it only grazes. */
    jib_probe probe = {minf(jib_lens_reach(&to->shot.lens), def->probe_limit) / 2, def->eye_layers};
    jib_vec3 line = pos_sub(to->shot.eye, from->eye), inward = pos_sub(middle.anchor, middle.eye);
    jib_vec3 aside = v3_cross(line, middle.up), over = v3_scale(middle.up, v3_length(line));
    if (v3_dot(aside, inward) < 0) aside = v3_scale(aside, -1);
    const struct {
        jib_vec3 way;
        float share;
    } detours[] = {{line, 0},      {aside, 0.2f}, {aside, -0.2f}, {over, 0.2f},
                   {inward, 0.7f}, {aside, 0.5f}, {aside, -0.5f}, {over, 0.5f},
                   {inward, 1},    {aside, 0.9f}, {aside, -0.9f}};
    for (size_t i = 0; i < sizeof detours / sizeof detours[0]; i++) {
        to->detour = v3_scale(detours[i].way, detours[i].share);
        if (path_is_clear(from, to, probe, sensor)) return true;
    }
    return false;
}
