#include "game/viewer.h"

static void flip(scene *shown, bool *value, const char *if_set, const char *if_clear) {
    *value = !*value;
    shown->news = *value ? if_set : if_clear;
}

void viewer_obey(viewer *self, scene *shown, const controls *input) {
    self->from_outside ^= was_pressed(input, ACTION_OUTSIDE_VIEW);
    draw_switches *now = &shown->switches;
    if (was_pressed(input, ACTION_WIREFRAME))
        flip(shown, &now->wireframe, "Wireframe on", "Wireframe off");
    if (was_pressed(input, ACTION_LIGHTING))
        flip(shown, &now->unlit, "Lighting off", "Lighting on");
    if (was_pressed(input, ACTION_CULLING))
        flip(shown, &now->cull_back_faces, "Back-face culling on", "Back-face culling off");
    if (was_pressed(input, ACTION_FOG)) flip(shown, &now->fog, "Fog on", "Fog off");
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
