#include <jib/effects.h>
#include <jib/guard.h>

#include "camera/slide.h"
#include "maths/vector.h"

#define STRANDED 1.0f     /* Metres from the shot's eye at which the guard gives up and cuts. */
#define LEAST_ROOM 0.001f /* Metres. */

/* Whether avoidance has already shown that the eye can go where the shot has it. */
static bool vouched_for(const jib_guard *guard, const jib_shot *shot) {
    const jib_passage *passage = &shot->passage;
    return passage->clearance > 0 && pos_equal(passage->to, shot->eye) &&
           (shot->cut || pos_equal(passage->from, guard->eye));
}

/* Whether `probe` gets from `from` to just above the anchor, which may lie on the ground. */
static bool reaches_anchor(jib_sensor *sensor, jib_probe probe, jib_pos from,
                           const jib_shot *shot) {
    jib_vec3 line = v3_add_scaled(pos_sub(shot->anchor, from), shot->up, 2 * probe.radius);
    jib_hit hit;
    return !jib_sensor_sweep(sensor, probe, from, line, &hit);
}

/* `steady` is the shot's eye before its jolt. That is where a cut lands, and then the
 * jolt travels. */
static jib_slide carry(const jib_guard *guard, jib_sensor *sensor, jib_probe probe, int sweeps,
                       jib_pos steady, jib_shot *shot) {
    if (vouched_for(guard, shot)) return (jib_slide){shot->eye, shot->passage.clearance, true};
    if (shot->cut) return jib_slide_to(sensor, probe, steady, shot->eye, sweeps);

    float stranded = STRANDED + v3_length(pos_sub(shot->eye, steady));
    bool panning = shot->tether == JIB_TETHER_PANNING,
         far_away = v3_length(pos_sub(steady, guard->eye)) > stranded;
    jib_slide slide =
        jib_slide_to(sensor, probe, guard->eye, shot->eye, sweeps - far_away * (1 + panning));
    if (!far_away || v3_length(pos_sub(steady, slide.at)) <= stranded) return slide;

    /* Triangles do not say what is inside a solid, but nothing outside can be seen from there. An
     * anchor is outside, unless it is only where a pivot was panned to. */
    probe.radius /= 4;
    shot->cut = (!panning || reaches_anchor(sensor, probe, slide.at, shot)) &&
                reaches_anchor(sensor, probe, steady, shot);
    return shot->cut ? (jib_slide){steady, probe.radius, true} : slide;
}

void jib_guard_update(jib_guard *guard, const jib_collision_settings *settings, jib_sensor *sensor,
                      jib_shot *shot) {
    jib_pos steady = shot->eye;
    jib_shot_apply_jolt(shot);
    float needed = jib_lens_probe(&guard->ball, &shot->lens);
    jib_probe probe = jib_eye_probe(settings, &shot->lens, needed);
    shot->cut |= !guard->started;
    guard->started = true;
    if (!collides(settings, sensor)) {
        guard->eye = shot->eye;
        guard->probe = probe.radius;
        return;
    }

    /* A lens wider than its probe costs one more sweep, to find how much of it fits. */
    bool wide = needed > probe.radius;
    int sweeps = sensor->sweeps_left > JIB_GUARD_SWEEPS ? sensor->sweeps_left : JIB_GUARD_SWEEPS;
    jib_slide slide = carry(guard, sensor, probe, sweeps - wide, steady, shot);
    float room = slide.clearance;
    if (room < needed * (1 - 2 * JIB_SKIN) && (wide || sensor->sweeps_left > 0)) {
        jib_hit hit;
        bool tight = jib_sensor_sweep(sensor, (jib_probe){needed, probe.layers}, slide.at,
                                      v3(0, 0, 0), &hit);
        room = maxf(room, !tight ? needed : hit.depth > 0 ? needed - hit.depth : 0);
    }
    if (room < LEAST_ROOM) sensor->status |= JIB_NO_ROOM;

    jib_pos wanted = shot->eye;
    shot->eye = guard->eye = slide.at;
    if (shot->tether == JIB_TETHER_PANNING && !slide.arrived) jib_shot_keep_aim(shot, wanted);
    guard->probe = minf(room, probe.radius);
    if (room < needed * (1 - 2 * JIB_SKIN)) {
        float share = maxf(room, LEAST_ROOM / 10) / needed;
        shot->lens.near_plane *= share;
        shot->lens.size *= share;
    }
}
