/* The planet's tour: along the path for ever, with a jump at the start and a wait for the ferry. */
#include "game/scenes/planet.h"

/* How hard to push ahead, from 0 to 1. */
static float eagerness(const runner *body, float place, double time) {
    const float degrees_to_slow = 10, quay = FERRY_NEAR_DOCK - 12, docked = 0.5f;
    float ferry = planet_ferry_at(time).place;
    if (body->aboard && ferry < FERRY_FAR_DOCK - docked)
        return glm_clamp_zo((ferry - 1 - place) / degrees_to_slow);
    bool will_wait = fmaxf(ferry, planet_ferry_at(time + 0.8).place) < FERRY_NEAR_DOCK + docked;
    if (place > FERRY_NEAR_DOCK || will_wait) return 1;
    return glm_clamp_zo((quay - place) / degrees_to_slow);
}

controls planet_tour(scene *self, float dt) {
    (void)dt;
    const runner *body = &((const planet_state *)self->state)->runner;
    const vec3s across = {{1, 0, 0}};
    float place = planet_place_of(body->waist);
    vec3s ahead = glms_vec3_normalize(glms_vec3_cross(vector_of(body->gravity.up), across));
    if (body->gravity.field == FIELD_ROOF) ahead = glms_vec3_negate(ahead);
    float astray = glm_clamp(body->gravity.lane - (float)body->waist.x, -0.7f, 0.7f);
    vec3s way = glms_vec3_scale(glms_vec3_normalize(glms_vec3_muladds(across, astray, ahead)),
                                eagerness(body, place, self->time));

    vec3s right = vector_of(self->view.move_right);
    controls input = {
        .move = {glms_vec3_dot(way, right), glms_vec3_dot(way, vector_of(self->view.move_forward))},
        .look_rate.x = 0.5f * glms_vec3_dot(ahead, right)};
    bool at_the_hop = place > 6 && place < 9 && body->gravity.field == FIELD_PLANET;
    if (at_the_hop) input.pressed = action_bit(WALKER_JUMP);
    return input;
}
