#include "game/outside/outside.h"

#include "game/diagnosis.h"
#include "game/outside/diagram.h"
#include "game/outside/matrices.h"
#include "game/panel.h"

static const float widest_column = 344, rim = 2; /* Points. */
static const float top_clearance = 48;           /* For the frame time. */

/* What the scene listed, with nothing faded for the camera's sake, and the camera itself. */
static void draw_from_outside(outside_view *self, const scene *shown, const jib_view *view) {
    const render_pass *own = &shown->drawing.pass;
    draw_list *list = &self->drawing;
    list->pass = *own;
    list->pass.view = *view;
    list->pass.item_count = list->pass.line_count = 0;
    for (size_t i = 0; i < own->item_count; i++) {
        render_item item = own->items[i];
        item.fade = 0;
        draw_list_add(list, item);
    }
    for (size_t i = 0; i < own->line_count; i++) draw_list_add_line(list, own->lines[i]);
    diagram_add(list, shown);
    render_draw(shown->renderer, &list->pass);
    diagram_label(shown, view);
}

static void draw_inset(const scene *shown, render_rect place) {
    render_box(
        shown->renderer,
        (render_rect){place.x - rim, place.y - rim, place.width + 2 * rim, place.height + 2 * rim},
        diagram_frustum_color);
    render_pass pass = shown->drawing.pass;
    pass.viewport = place;
    render_draw(shown->renderer, &pass);
}

render_rect outside_draw(outside_view *self, scene *shown) {
    render_size screen = render_screen(shown->renderer);
    float margin = fminf(panel_margin, floorf(fminf(screen.width, screen.height) / 16));
    float width = ceilf(fminf(widest_column, 0.3f * screen.width));
    float height = ceilf(width / shown->view.lens.aspect);
    render_rect inset = {screen.width - margin - width, screen.height - margin - height, width,
                         height};

    scene_list(shown);
    jib_view view = vantage_view(&self->stand, &shown->view, screen.width / screen.height,
                                 1 - inset.x / screen.width);
    draw_from_outside(self, shown, &view);
    draw_inset(shown, inset);
    jib_drawing drawing = diagnosis_drawing(shown, screen);
    matrices_draw(shown->renderer, &drawing, shown->own_view.hand,
                  (render_rect){inset.x - rim, top_clearance, width + 2 * rim,
                                inset.y - margin - top_clearance});
    return (render_rect){0, 0, inset.x, screen.height};
}

void outside_free(outside_view *self) {
    draw_list_free(&self->drawing);
}
