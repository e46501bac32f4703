/* Pure pursuit (Coulter, 1992): steer along the arc that meets the loop a little way ahead. */
#include "game/scenes/chase.h"

static vec3s level_way(jib_pos from, jib_pos to) {
    return flattened(offset_between(from, to));
}

/* The first point from `index` on that is farther than `distance` from `feet`. */
static size_t point_beyond(const route *loop, size_t index, jib_pos feet, float distance) {
    for (size_t tried = 0;
         tried < loop->count && glms_vec3_norm(level_way(feet, loop->points[index])) < distance;
         tried++)
        index = (index + 1) % loop->count;
    return index;
}

/* Of the arc from the car to a point; positive to the left. */
static float curvature_to(const car *driven, jib_pos point) {
    vec3s way = level_way(driven->feet, point);
    float turn =
        glm_clamp(turn_toward(driven->heading, heading_of_direction(way)), -GLM_PI_2f, GLM_PI_2f);
    return 2 * sinf(turn) / fmaxf(glms_vec3_norm(way), 1);
}

jib_vec2 driver_steer(driver *self, const route *loop, const car *driven, float dt) {
    const float cornering = 17, least_speed = 4, backing_after = 1.5f, backing_until = 2.5f;
    float speed = car_speed(driven), sight = 3 + 0.3f * fabsf(speed);
    size_t next = point_beyond(loop, self->next, driven->feet, sight);
    *self = (driver){next, next == self->next ? self->stalled_for + dt : 0};

    float curvature = curvature_to(driven, loop->points[next]);
    float steer = glm_clamp(-curvature * car_turning_radius(speed) * 1.2f, -1, 1);
    if (self->stalled_for > backing_after && self->stalled_for < backing_until && speed < 1)
        return (jib_vec2){-steer, -1};

    jib_pos later = loop->points[point_beyond(loop, next, driven->feet, 2 * sight)];
    float sharpest = fmaxf(fmaxf(fabsf(curvature), fabsf(curvature_to(driven, later))), 1e-3f);
    float safe = fmaxf(sqrtf(cornering / sharpest), least_speed);
    return (jib_vec2){steer, glm_clamp((safe - speed) / 2, -1, 1)};
}
