#include "game/viewer.h"

void viewer_obey(viewer *self, scene *shown, const controls *input) {
    self->from_outside ^= was_pressed(input, ACTION_OUTSIDE_VIEW);
    shown->switches.wireframe ^= was_pressed(input, ACTION_WIREFRAME);
    shown->switches.unlit ^= was_pressed(input, ACTION_LIGHTING);
    shown->switches.cull_back_faces ^= was_pressed(input, ACTION_CULLING);
    shown->switches.fog ^= was_pressed(input, ACTION_FOG);
}

void viewer_update(viewer *self, const scene *shown, float dt) {
    diagnosis_update(&self->diagnosis, shown, render_screen(shown->renderer), dt);
    if (!self->from_outside || isinf(dt)) self->outside.stand.started = false;
    if (self->from_outside) vantage_update(&self->outside.stand, shown, dt);
}

void viewer_draw(viewer *self, scene *shown) {
    render_size screen = render_screen(shown->renderer);
    render_rect free_area = {0, 0, screen.width, screen.height};
    if (self->from_outside)
        free_area = outside_draw(&self->outside, shown);
    else
        scene_draw(shown);
    diagnosis_draw(&self->diagnosis, shown->renderer, free_area);
}

void viewer_free(viewer *self) {
    outside_free(&self->outside);
}
