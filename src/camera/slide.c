#include "camera/slide.h"

#include "maths/vector.h"

typedef struct slider {
    jib_sensor *sensor;
    jib_probe probe;
    int last_sweep; /* Stop when the sensor is down to this many. */
    jib_pos at;
} slider;

static int sweeps_left(const slider *s) {
    return s->sensor->sweeps_left - s->last_sweep;
}

static bool sees(slider *s, jib_pos from, jib_pos to) {
    jib_hit hit;
    return !jib_sensor_sweep(s->sensor, (jib_probe){0, s->probe.layers}, from, pos_sub(to, from),
                             &hit);
}

/* Leaves the probe free of the overlap `inside`: moved out of it, or, where that only presses it
 * into something else, where it is but smaller. */
static void get_free(slider *s, const jib_hit *inside) {
    float radius = s->probe.radius, clearance = maxf(radius - inside->depth, 0);
    float push = inside->depth + radius * JIB_SKIN;
    s->probe.radius = clearance;
    if (sweeps_left(s) < (push <= clearance ? 1 : 2)) return;

    /* In a slot too narrow for the probe, the middle is safest from a side that is closing in. */
    jib_hit hit;
    if (sweeps_left(s) >= 2 && jib_sensor_sweep(s->sensor, (jib_probe){0, s->probe.layers}, s->at,
                                                v3_scale(inside->normal, push + radius), &hit))
        push = minf(push, (hit.distance - clearance) / 2);
    if (push <= radius * JIB_SKIN) return;
    jib_pos out = pos_add(s->at, v3_scale(inside->normal, push));
    jib_probe whole = {radius, s->probe.layers};
    float found =
        jib_sensor_sweep(s->sensor, whole, out, v3(0, 0, 0), &hit) ? radius - hit.depth : radius;
    /* A tie would send it back and forth between the two sides of a slot. */
    if (found < radius && found < clearance + minf(radius * 0.02f, push / 2)) return;
    s->at = out;
    s->probe.radius = found;
}

/* What is left of `move` along a surface, or along the crease with the one before it. */
static jib_vec3 deflect(jib_vec3 move, jib_vec3 normal, jib_vec3 normal_before) {
    jib_vec3 along = v3_flatten(move, normal);
    if (v3_dot(along, normal_before) < 0) {
        jib_vec3 crease = v3_unit_or(v3_cross(normal, normal_before), v3(0, 0, 0));
        along = v3_scale(crease, v3_dot(move, crease));
        normal = v3_add(normal, normal_before);
    }
    /* Leaning away a little keeps rounding from finding the same surface again. */
    return v3_add_scaled(along, normal, v3_length(along) * 1e-3f);
}

jib_slide jib_slide_to(jib_sensor *sensor, jib_probe probe, jib_pos from, jib_pos to, int sweeps) {
    slider s = {sensor, probe, sensor->sweeps_left - sweeps, from};
    jib_vec3 move = pos_sub(to, from), normal_before = {0, 0, 0};
    jib_pos straight = from; /* The farthest point known to be in a free line from the start. */
    bool bent = false, freed = false;

    /* A bent path needs one sweep kept back, to see that its short cut is free as well. */
    while (sweeps_left(&s) >
           (bent && v3_length(move) + v3_length(pos_sub(s.at, from)) > probe.radius)) {
        jib_hit hit;
        if (!jib_sensor_sweep(sensor, s.probe, s.at, move, &hit)) {
            if (!bent) return (jib_slide){to, s.probe.radius, true};
            s.at = pos_add(s.at, move);
            break;
        }
        if (hit.depth > 0) {
            if (freed || bent) {
                s.probe.radius = maxf(s.probe.radius - hit.depth, 0);
                continue;
            }
            get_free(&s, &hit);
            freed = true;
            straight = s.at;
            bent = !v3_is_zero(pos_sub(s.at, from));
            move = pos_sub(to, s.at);
            continue;
        }
        float length = v3_length(move), done = length > hit.distance ? hit.distance / length : 1;
        s.at = pos_add(s.at, v3_scale(move, done));
        if (!bent) straight = s.at;
        bent = true;
        move = deflect(v3_scale(move, 1 - done), hit.normal, normal_before);
        normal_before = hit.normal;
        if (v3_length(move) < 1e-5f) break;
    }

    /* Two empty balls that overlap have a free line between their centres. */
    bool short_cut_free = v3_length(pos_sub(s.at, straight)) == 0 ||
                          v3_length(pos_sub(s.at, from)) < s.probe.radius * 1.9f ||
                          (sweeps_left(&s) > 0 && sees(&s, from, s.at));
    jib_pos at = short_cut_free ? s.at : straight;
    return (jib_slide){at, s.probe.radius, v3_length(pos_sub(at, to)) < 1e-4f};
}
