#include <jib/sight.h>

#include "maths/vector.h"

enum {
    MOST_SURFACES = 32
};

static bool cast(jib_world world, const jib_sweep *ray, jib_hit *hit) {
    *hit = (jib_hit){0};
    return world.sweep && ray->distance > 0 && world.sweep(world.context, ray, hit) &&
           hit->distance >= 0 && hit->distance <= ray->distance;
}

static jib_sweep ray_between(const jib_view *view, jib_pos from, jib_pos to, uint32_t layers) {
    jib_vec3 line = pos_sub(to, from);
    return (jib_sweep){
        from, v3_unit_or(line, view->forward), v3_length(line), 0, layers, view->subject_id};
}

static jib_pos along(const jib_sweep *ray, float distance) {
    return pos_add(ray->from, v3_scale(ray->direction, distance));
}

jib_aim jib_view_aim(const jib_view *view, jib_world world, uint32_t layers) {
    float behind =
        clampf(v3_dot(pos_sub(view->subject, view->eye), view->forward), 0, view->lens.far_plane);
    jib_sweep gaze = {pos_add(view->eye, v3_scale(view->forward, behind)),
                      view->forward,
                      view->lens.far_plane - behind,
                      0,
                      layers,
                      view->subject_id};
    jib_hit hit;
    jib_aim aim = {.found = cast(world, &gaze, &hit)};
    aim.id = aim.found ? hit.id : 0;
    aim.point = along(&gaze, aim.found ? hit.distance : gaze.distance);

    /* The line stops just short, so as not to be blocked by the very surface that it aims at. */
    jib_sweep line = ray_between(view, view->subject, aim.point, layers);
    line.distance = line.distance * 0.999f - view->lens.near_plane / 10;
    aim.clear = !cast(world, &line, &hit);
    aim.obstructed = aim.clear ? aim.point : along(&line, hit.distance);
    return aim;
}

size_t jib_view_occluders(const jib_view *view, jib_world world, uint32_t layers, uint64_t *ids,
                          size_t capacity) {
    jib_sweep ray = ray_between(view, view->eye, view->subject, layers);
    float through = ray.distance / 1000;
    size_t count = 0;
    jib_hit hit;
    for (int surface = 0; surface < MOST_SURFACES && count < capacity && cast(world, &ray, &hit);
         surface++) {
        size_t known = 0;
        while (known < count && ids[known] != hit.id) known++;
        if (known == count) ids[count++] = hit.id;
        ray.from = along(&ray, hit.distance + through);
        ray.distance -= hit.distance + through;
    }
    return count;
}
