#include "game/crosshair.h"

#include "game/space.h"

static void draw_ticks(draw_list *list, jib_pos at, float angle, render_color color) {
    const jib_view *view = &list->pass.view;
    float size = 0.05f * tanf(view->lens.fov / 2) * distance_between(view->eye, at);
    for (int i = 0; i < 4; i++) {
        vec3s arm = glms_vec3_rotate(glms_vec3_scale(vector_of(view->up), size),
                                     angle + GLM_PI_2f * (float)i, vector_of(view->forward));
        draw_list_add_line(list, (render_line){moved_by(at, glms_vec3_scale(arm, 0.3f)),
                                               moved_by(at, arm), color, .on_top = true});
    }
}

void crosshair_draw_ahead(draw_list *list, render_color color) {
    const jib_view *view = &list->pass.view;
    vec3s ahead = glms_vec3_scale(vector_of(view->forward), 2 * view->lens.near_plane);
    draw_ticks(list, moved_by(view->eye, ahead), 0, color);
}

void crosshair_mark(draw_list *list, jib_pos at, render_color color) {
    draw_ticks(list, at, GLM_PI_4f, color);
}
