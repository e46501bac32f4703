/* A spring arm: in at once, and eased back out. */
#include <jib/avoid.h>
#include <jib/spring.h>

#include "camera/sensor.h"
#include "maths/vector.h"

#define OUT_HALF_LIFE 0.18f

void jib_avoid_update(jib_avoid *avoid, const jib_collision_def *def, jib_sensor *sensor, float dt,
                      jib_shot *shot) {
    if (!shot->on_arm || !collides(def, sensor)) return;
    jib_probe probe = jib_eye_probe(def, &shot->lens, jib_lens_probe(&shot->lens));
    probe.layers |= def->sight_layers;
    jib_vec3 arm = pos_sub(shot->eye, shot->anchor);
    jib_hit hit;
    bool blocked = jib_sensor_sweep(sensor, probe, shot->anchor, arm, &hit);
    if (blocked && hit.depth > 0) {
        probe.radius = maxf(probe.radius - hit.depth, 0) * 0.9f;
        blocked = jib_sensor_sweep(sensor, probe, shot->anchor, arm, &hit);
    }
    float room = blocked ? hit.distance / maxf(v3_length(arm), 1e-6f) : 1;
    if (!avoid->started || shot->cut || room < avoid->share) avoid->share = room;
    avoid->share = room + jib_damp(avoid->share - room, 0, OUT_HALF_LIFE, dt);
    avoid->started = true;
    shot->eye = pos_add(shot->anchor, v3_scale(arm, avoid->share));
}
