#include "camera/avoid/room.h"

#include "maths/rotation.h"

#define WIDEST_TURN 2.5f     /* Radians that a flick is expected to go on for. */
#define TURN_PER_SWEEP 0.55f /* Radians between the arms that are tried. */
#define HEAD_ROOM 0.33f      /* Metres from a wall at which the subject is expected to stop. */
#define CROWDING 0.55f      /* Metres from the head within which only a real wall brings the eye. */
#define MOMENT 0.06f        /* Seconds for which something thin may cross the subject. */
#define THICKEST_POLE 0.15f /* Metres. */

static bool can_spare(const jib_sensor *sensor, int sweeps, int keep) {
    return sensor->sweeps_left - sweeps >= keep;
}

static bool is_blocked(jib_sensor *sensor, jib_probe probe, const jib_arm *arm, jib_hit *hit) {
    return jib_sensor_sweep_along(sensor, probe, arm->anchor, arm->direction, arm->length, hit);
}

/* Sweeps along the arm. A probe that does not fit at the anchor is made smaller, where that can be
 * afforded: the anchor is known to be on the right side of the wall. */
static bool sweep_arm(jib_sensor *sensor, jib_probe *probe, const jib_arm *arm, int keep,
                      jib_hit *hit) {
    if (!is_blocked(sensor, *probe, arm, hit)) return false;
    if (hit->depth == 0) return true;
    probe->radius = maxf(probe->radius - hit->depth, 0) * 0.9f;
    return !can_spare(sensor, 1, keep) || is_blocked(sensor, *probe, arm, hit);
}

/* Where `hit` is on something so thin that the arm will be across it in a moment, the room behind
 * it; otherwise the hit's distance. A ray goes by on each side, a moment's travel away. */
static float room_behind(jib_sensor *sensor, jib_probe probe, const jib_arm *arm,
                         const jib_hit *hit, int keep) {
    float least = hit->distance + 3 * probe.radius;
    if (arm->in_use < least || !can_spare(sensor, 3, keep)) return hit->distance;
    jib_vec3 centre = v3_scale(arm->direction, hit->distance);
    jib_vec3 across =
        v3_flatten(v3_add(arm->velocity, v3_cross(arm->spin, centre)), arm->direction);
    across = v3_limit(v3_scale(across, MOMENT), THICKEST_POLE);

    /* Aiming a little under the surface keeps a ray from skimming along the top of a wall. */
    jib_vec3 inside = v3_add_scaled(centre, hit->normal, -probe.radius - v3_length(across) / 5);
    float room = arm->length;
    jib_probe ray = {0, probe.layers};
    jib_vec3 sides[2];
    jib_hit other;
    for (int i = 0; i < 2; i++) {
        sides[i] = v3_unit_or(v3_add_scaled(inside, across, i ? -1.0f : 1.0f), arm->direction);
        if (jib_sensor_sweep(sensor, ray, arm->anchor, v3_scale(sides[i], room + probe.radius),
                             &other))
            room = other.distance - probe.radius;
        if (room < maxf(least, arm->in_use * 0.8f)) return hit->distance;
    }

    /* A wall seen end on is thin too, but it reaches back to the eye. */
    float reach = minf(room, arm->in_use);
    jib_pos one_side = pos_add(arm->anchor, v3_scale(sides[0], reach));
    bool wall = jib_sensor_sweep(sensor, ray, one_side, v3_scale(v3_sub(sides[1], sides[0]), reach),
                                 &other);
    return wall ? hit->distance : room;
}

jib_room jib_room_now(jib_sensor *sensor, jib_probe probe, uint32_t sight_layers,
                      const jib_arm *arm, int keep) {
    jib_hit hit;
    probe.layers |= sight_layers;
    if (!sweep_arm(sensor, &probe, arm, JIB_LEAST_TRAVEL, &hit))
        return (jib_room){arm->length, arm->length, probe.radius, false};

    jib_room room = {arm->length, hit.distance, probe.radius, false};
    if (probe.layers != sight_layers && !(hit.layers & sight_layers) &&
        can_spare(sensor, 1, JIB_LEAST_TRAVEL)) {
        probe.layers = sight_layers;
        if (!is_blocked(sensor, probe, arm, &hit)) return room;
    }
    probe.layers = sight_layers;
    room.length = room_behind(sensor, probe, arm, &hit, keep);
    room.passing = room.length > hit.distance;
    return room;
}

/* What is known of how far the subject can run. Finding out takes a sweep, so it waits until a
 * forecast is about to shorten the arm. */
typedef struct run {
    jib_vec3 whole;
    float share;
    bool checked;
} run;

/* Returns whether the run turned out to be shorter than `share` of it. */
static bool check_run(jib_sensor *sensor, jib_probe probe, jib_pos anchor, run *r, float share) {
    float length = v3_length(r->whole), short_by = maxf(HEAD_ROOM - probe.radius, 0);
    r->checked = true;
    jib_hit hit;
    if (length > 1e-3f &&
        jib_sensor_sweep(sensor, probe, anchor, v3_scale(r->whole, 1 + short_by / length), &hit))
        r->share = maxf(hit.distance - short_by, 0) / length;
    return r->share < share;
}

/* The room for `future`, which is `share` of the way through the forecast. */
static float room_for(jib_sensor *sensor, jib_probe probe, jib_arm future, run *r, float share,
                      int keep) {
    jib_pos anchor = future.anchor;
    jib_hit hit;
    future.anchor = pos_add(anchor, v3_scale(r->whole, minf(share, r->share)));
    if (!is_blocked(sensor, probe, &future, &hit)) return future.length;

    bool again = hit.depth > 0;
    if (!r->checked && hit.distance < v3_length(r->whole) + HEAD_ROOM) {
        if (!can_spare(sensor, 2, keep)) return future.length;
        again |= check_run(sensor, probe, anchor, r, share);
        future.anchor = pos_add(anchor, v3_scale(r->whole, minf(share, r->share)));
    }
    if (again && (!can_spare(sensor, 1, keep) || !sweep_arm(sensor, &probe, &future, keep, &hit) ||
                  hit.depth > 0))
        return future.length;
    return room_behind(sensor, probe, &future, &hit, keep);
}

/* One arm at the far end of the forecast is enough, since from frame to frame it sweeps through
 * every place that the real one will. Only a fast turn outruns it, and gets more. */
jib_forecast jib_room_ahead(jib_sensor *sensor, jib_probe probe, const jib_arm *arm, float room,
                            int keep) {
    jib_forecast forecast = {room, (arm->in_use - room) / JIB_FORESIGHT};
    run r = {v3_scale(arm->velocity, JIB_FORESIGHT), 1, false};
    float turn = minf(v3_length(arm->spin) * JIB_FORESIGHT, WIDEST_TURN);
    if (v3_length(r.whole) + turn * room < 0.001f) return forecast;

    int count = 1 + (int)(turn / TURN_PER_SWEEP);
    jib_arm future = *arm;
    jib_quat step = quat_about(v3_unit_or(arm->spin, v3(0, 1, 0)), turn / (float)count);
    for (int i = 1; i <= count && can_spare(sensor, 1, keep); i++) {
        float share = (float)i / (float)count;
        future.direction = quat_rotate(step, future.direction);
        future.length = forecast.length;
        forecast.length =
            maxf(room_for(sensor, probe, future, &r, share, keep), minf(room, CROWDING));
        forecast.speed =
            maxf(forecast.speed, (arm->in_use - forecast.length) / (JIB_FORESIGHT * share));
    }
    return forecast;
}
