#include "game/diagnosis.h"

#include "game/panel.h"

#include <string.h>

static const float patience = 0.3f, reading_time = 1; /* Seconds. */
static const float widest = 560;

jib_drawing diagnosis_drawing(const scene *shown, render_size screen) {
    const jib_view *view = &shown->own_view;
    jib_clip clip = view->hand == JIB_LEFT_HANDED ? jib_clip_direct3d : jib_clip_opengl;
    return (jib_drawing){.world = shown->subject.world,
                         .view = jib_view_matrix(view),
                         .projection = jib_projection_matrix(view, clip),
                         .clip = clip,
                         .bounds = shown->subject.bounds,
                         .pixels = {screen.height * view->lens.aspect, screen.height},
                         .forward = view->forward};
}

void diagnosis_update(diagnosis *self, const scene *shown, render_size screen, float dt) {
    jib_drawing drawing = diagnosis_drawing(shown, screen);
    jib_error answer;
    bool faulty = shown->subject.meant_to_show && jib_diagnose(&drawing, &answer) != JIB_FAULT_NONE;
    self->doubted_for = faulty == self->shown ? 0 : self->doubted_for + dt;
    self->answer_age += dt;
    if (faulty && (!self->shown || self->answer_age >= reading_time)) {
        self->answer = answer;
        self->answer_age = 0;
    }
    if (self->doubted_for >= patience) {
        self->shown = faulty;
        self->doubted_for = 0;
    }
}

void diagnosis_draw(const diagnosis *self, renderer *drawn_by, render_rect area) {
    if (!self->shown) return;
    const char *title = "Why the subject cannot be seen";
    float width = fminf(area.width - 2 * panel_margin, widest);
    jib_error wrapped = self->answer;
    panel_wrap(drawn_by, wrapped.message, width - 2 * panel_padding);
    float title_height = render_measure(drawn_by, panel_heading, title).height + 4;
    float height = title_height + render_measure(drawn_by, panel_text, wrapped.message).height +
                   2 * panel_padding;
    render_rect box = {area.x + (area.width - width) / 2,
                       area.y + area.height - panel_margin - height, width, height};
    render_box(drawn_by, box, panel_color);
    float x = box.x + panel_padding, y = box.y + panel_padding;
    render_text(drawn_by, x, y, panel_heading, title);
    render_text(drawn_by, x, y + title_height, panel_text, wrapped.message);
}
