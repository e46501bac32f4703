#include "game/draw_list.h"

#include "support/memory.h"

void draw_list_begin(draw_list *list, const jib_view *view, draw_switches switches) {
    list->pass = render_pass_of(view);
    list->pass.wireframe = switches.wireframe;
    list->pass.lighting = !switches.unlit;
    list->pass.cull_back_faces = switches.cull_back_faces;
    list->pass.fog = switches.fog;
}

void draw_list_add(draw_list *list, render_item item) {
    list->pass.items = list->items =
        reserve(list->items, &list->item_capacity, list->pass.item_count + 1, sizeof item);
    list->items[list->pass.item_count++] = item;
}

void draw_list_add_line(draw_list *list, render_line line) {
    list->pass.lines = list->lines =
        reserve(list->lines, &list->line_capacity, list->pass.line_count + 1, sizeof line);
    list->lines[list->pass.line_count++] = line;
}

void draw_list_free(draw_list *list) {
    free(list->items);
    free(list->lines);
}
