#include "game/scenes/outlines.h"

#include "game/space.h"

static void add_line(draw_list *list, jib_pos from, jib_pos to, render_color color) {
    draw_list_add_line(list, (render_line){from, to, color, .on_top = true});
}

/* The three low bits of `index` choose the side along each axis. */
static jib_pos corner_of_box(const jib_volume *box, int index) {
    vec3s offset = vector_of(box->half_size);
    for (int axis = 0; axis < 3; axis++)
        if (!(index >> axis & 1)) offset.raw[axis] *= -1;
    return moved_by(box->centre, offset);
}

void outline_box(draw_list *list, const jib_volume *box, render_color color) {
    for (int corner = 0; corner < 8; corner++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(corner & bit))
                add_line(list, corner_of_box(box, corner), corner_of_box(box, corner | bit), color);
}

void outline_rail(draw_list *list, const jib_rail *rail, render_color color) {
    const double tick = 0.08;
    for (int metre = 0; metre < rail->length; metre++) {
        jib_pos here = jib_rail_at(rail, metre, NULL);
        add_line(list, here, jib_rail_at(rail, metre + 1, NULL), color);
        add_line(list, raised_by(here, -tick), raised_by(here, tick), color);
    }
}
