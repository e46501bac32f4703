/* The arena's tour: the hero circles its target, and tries each camera in turn. */
#include "game/scenes/arena.h"

#include "game/scenes/kit.h"
#include "support/memory.h"

/* Round the target at a wary distance. */
static vec3s way_round(const arena_state *state) {
    const float wary = 4.5f;
    vec3s gap = flattened(
        offset_between(state->walker.character.feet, state->golems[state->target].body.feet));
    vec3s toward = glms_vec3_normalize(gap), round = {{-toward.z, 0, toward.x}};
    float closing = glm_clamp((glms_vec3_norm(gap) - wary) / 3, -0.7f, 0.7f);
    return glms_vec3_muladds(toward, closing, glms_vec3_scale(round, 0.36f));
}

controls arena_tour(scene *self, float dt) {
    const tour_leg legs[] = {
        {1, {.pressed = 0}},
        {4, {.pressed = action_bit(ARENA_SWITCH_LOCK)}},
        {3.5f, {.pressed = action_bit(ARENA_NEXT_TARGET)}},
        {4, {.pressed = action_bit(ARENA_SWITCH_GROUP)}},
        {4, {.pressed = action_bit(ARENA_SWITCH_GROUP)}},
        {2.5f, {.pressed = action_bit(ARENA_SWITCH_LOCK)}},
        {3, {.pressed = action_bit(ARENA_SWITCH_SPLIT)}},
        {3.5f, {.pressed = action_bit(ARENA_NEXT_TARGET)}},
        {2, {.pressed = action_bit(ARENA_SWITCH_SPLIT) | action_bit(ARENA_SWITCH_LOCK)}},
    };
    const arena_state *state = self->state;
    controls input = tour_of_legs(self, dt, legs, COUNT_OF(legs), 0);
    vec3s way = way_round(state);
    input.move = (jib_vec2){glms_vec3_dot(way, vector_of(self->view.move_right)),
                            glms_vec3_dot(way, vector_of(self->view.move_forward))};
    return crew_hold(&state->crew, input);
}
