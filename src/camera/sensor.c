#include "camera/sensor.h"

#include "maths/vector.h"

jib_sensor jib_sensor_for(const jib_frame *frame, const jib_space *space) {
    return (jib_sensor){.world = frame->world,
                        .space = space,
                        .ignore = frame->subject.id,
                        .sweeps_left = JIB_MAX_SWEEPS};
}

static bool sweep_in_game_axes(const jib_sensor *sensor, jib_sweep sweep, jib_hit *hit) {
    const jib_conversion *out = &sensor->space->to_game, *in = &sensor->space->to_stage;
    sweep.from = jib_convert_position(out, sweep.from);
    sweep.direction = jib_convert_direction(out, sweep.direction);
    sweep.distance *= (float)out->scale;
    sweep.radius *= (float)out->scale;
    if (!sensor->world.sweep(sensor->world.context, &sweep, hit)) return false;
    hit->distance *= (float)in->scale;
    hit->depth *= (float)in->scale;
    hit->normal = jib_convert_direction(in, hit->normal);
    return true;
}

bool jib_sensor_sweep(jib_sensor *sensor, jib_probe probe, jib_pos from, jib_vec3 move,
                      jib_hit *hit) {
    float distance = v3_length(move);
    if (distance <= 1e-7f) return jib_sensor_sweep_along(sensor, probe, from, v3(0, 1, 0), 0, hit);
    return jib_sensor_sweep_along(sensor, probe, from, v3_scale(move, 1 / distance), distance, hit);
}

bool jib_sensor_sweep_along(jib_sensor *sensor, jib_probe probe, jib_pos from, jib_vec3 direction,
                            float distance, jib_hit *hit) {
    jib_sweep sweep = {from, direction, distance, probe.radius, probe.layers, sensor->ignore};
    *hit = (jib_hit){0};
    sensor->sweeps_left--;
    bool stopped = sensor->space->same ? sensor->world.sweep(sensor->world.context, &sweep, hit)
                                       : sweep_in_game_axes(sensor, sweep, hit);
    if (!stopped) return false;
    if (!isfinite(hit->distance + hit->depth) || !v3_is_finite(hit->normal)) {
        sensor->status |= JIB_BAD_WORLD;
        return false;
    }
    hit->distance = clampf(hit->distance, 0, sweep.distance);
    hit->depth = clampf(hit->depth, 0, 1e6f);
    if (fabsf(v3_dot(hit->normal, hit->normal) - 1) > 1e-5f)
        hit->normal = v3_unit_or(hit->normal, v3_scale(sweep.direction, -1));

    /* Some engines call any touch at the start a hit, and give no depth. Unless that means
     * "inside", the eye could never leave the wall. */
    bool leaving = sweep.distance == 0 || v3_dot(sweep.direction, hit->normal) > 1e-4f;
    if (hit->distance == 0 && hit->depth == 0 && leaving) hit->depth = probe.radius / 20;
    return true;
}
