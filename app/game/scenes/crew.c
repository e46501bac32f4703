#include "game/scenes/crew.h"

void crew_open(crew *self, jib_director_def def, jib_camera *cameras, size_t count) {
    *self = (crew){.cast = {.roles = self->roles, .role_count = count}};
    jib_director_init(&self->director, &def, NULL);
    for (size_t i = 0; i < count; i++) self->roles[i].camera = &cameras[i];
}

void crew_choose(crew *self, int role) {
    for (int i = 0; i < (int)self->cast.role_count; i++) self->roles[i].off = i != role;
}

jib_view crew_film(crew *self, scene *owner, jib_frame frame) {
    frame.subject.teleported |= owner->teleported;
    frame.move = (jib_vec3){0}; /* It has moved the hero, and would drive a standing camera too. */
    jib_view view = jib_director_update(&self->director, &self->cast, &frame);
    if (self->director.live >= 0) owner->live = (size_t)self->director.live;
    return view;
}

static jib_vec2 stick_for(jib_vec3 way, jib_vec3 right, jib_vec3 forward) {
    return (jib_vec2){jib_vec3_dot(way, right), jib_vec3_dot(way, forward)};
}

controls crew_steer(crew *self, controls input) {
    const jib_view *view = &self->director.view;
    jib_vec3 way = jib_steer(&self->steering, view, input.move);
    input.move = stick_for(way, view->move_right, view->move_forward);
    return input;
}

controls crew_hold(const crew *self, controls wanted) {
    jib_vec3 way = jib_view_move_direction(&self->director.view, wanted.move);
    wanted.move = stick_for(way, self->steering.right, self->steering.forward);
    return wanted;
}
