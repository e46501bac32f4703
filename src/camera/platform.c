#include "camera/platform.h"

#include "camera/sensor.h"
#include "maths/vector.h"

#define HIGHEST_ROOF 3.0f /* Metres above the head. */

/* A wall in the eye's way is the platform's own if it has just moved there, and so now lies across
 * a line that was free: the last line of sight, or the way that the head has come. */
static bool came_along(const jib_camera *camera, jib_sensor *sensor, jib_vec3 carried, jib_pos wall,
                       jib_vec3 normal) {
    jib_pos head = camera->shot.anchor;
    bool passed_head = v3_dot(pos_sub(head, wall), normal) > 0;
    jib_hit hit;
    return !has_spare_sweep(sensor) ||
           jib_sensor_sweep(sensor, (jib_probe){0, camera->def.collision.eye_layers}, head,
                            passed_head ? carried : pos_sub(camera->avoid.eye, head), &hit);
}

/* `carried`, or nothing where something that stands still is in the way. */
static jib_vec3 unobstructed(jib_camera *camera, jib_sensor *sensor, jib_vec3 carried) {
    const jib_avoid *avoid = &camera->avoid;
    /* After a ray, the eye could go on to cut a corner that it had only just missed. */
    jib_probe core = {avoid->clearance / 2, camera->def.collision.eye_layers};
    jib_hit hit;
    if (v3_length(carried) < core.radius ||
        !jib_sensor_sweep(sensor, core, avoid->eye, carried, &hit) || hit.depth > 0)
        return carried;
    if (avoid->hidden > 0) { /* No line is known to have been free. */
        camera->rig.leapt = true;
        return carried;
    }
    jib_vec3 reached = v3_limit(carried, hit.distance);
    jib_pos wall = pos_add(avoid->eye, v3_add_scaled(reached, hit.normal, -core.radius));
    return came_along(camera, sensor, carried, wall, hit.normal) ? carried : v3(0, 0, 0);
}

void jib_ride_platform(jib_camera *camera, jib_sensor *sensor, jib_vec3 carried) {
    if (camera->shot.tether != JIB_TETHER_ARM) return;
    if (collides(&camera->def.collision, sensor) && camera->avoid.started)
        carried = unobstructed(camera, sensor, carried);
    jib_avoid_shift(&camera->avoid, (jib_pos){carried.x, carried.y, carried.z});
    camera->guard.eye = pos_add(camera->guard.eye, carried);
}

bool jib_is_in_cabin(const jib_camera *camera, jib_sensor *sensor) {
    const jib_shot *shot = &camera->shot;
    if (shot->tether != JIB_TETHER_ARM || !collides(&camera->def.collision, sensor)) return false;
    /* A forecast that is missed for a frame does less harm than a false one. */
    jib_hit hit;
    return !has_spare_sweep(sensor) ||
           jib_sensor_sweep(sensor, (jib_probe){0, camera->def.collision.eye_layers}, shot->anchor,
                            v3_scale(shot->up, HIGHEST_ROOF), &hit);
}
