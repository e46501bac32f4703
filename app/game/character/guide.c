#include "game/character/guide.h"

static const float reach = 0.7f;     /* A point this near counts as passed. */
static const float look_ahead = 4;   /* The view turns toward the route this far on. */
static const float look_gain = 0.8f; /* Stick for each radian that it has to turn. */

static float level_distance(jib_pos a, jib_pos b) {
    return glms_vec3_norm(flattened(offset_between(a, b)));
}

/* The first point from `index` on that is farther than `distance` from `feet`. */
static size_t first_beyond(const route *loop, size_t index, jib_pos feet, float distance) {
    for (size_t tried = 0; tried < loop->count; tried++, index = (index + 1) % loop->count)
        if (level_distance(feet, loop->points[index]) > distance) break;
    return index;
}

controls guide_steer(guide *self, const route *loop, jib_pos feet, const jib_view *view, float dt) {
    size_t next = first_beyond(loop, self->next, feet, reach);
    float distance = level_distance(feet, loop->points[next]);
    if (distance <= reach) return (controls){0}; /* The whole route is underfoot. */
    self->stalled_for += dt;
    if (next != self->next || self->nearest == 0 || distance < self->nearest - 0.05f)
        *self = (guide){next, distance, 0};

    vec3s way = glms_vec3_normalize(flattened(offset_between(feet, loop->points[next])));
    vec3s sight = offset_between(feet, loop->points[first_beyond(loop, next, feet, look_ahead)]);
    float turn = turn_toward(heading_of_direction(vector_of(view->move_forward)),
                             heading_of_direction(sight));
    return (controls){.move = {glms_vec3_dot(way, vector_of(view->move_right)),
                               glms_vec3_dot(way, vector_of(view->move_forward))},
                      .look_rate.x = glm_clamp(-look_gain * turn, -0.7f, 0.7f)};
}
