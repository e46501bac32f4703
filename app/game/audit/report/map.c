#include "game/audit/report/map.h"

#include "game/audit/report/html.h"
#include "game/audit/report/scale.h"

#include <cairo.h>

enum {
    LONGER_SIDE = 1000, /* Pixels. */
    MOST_PIXELS_A_METRE = 40
};

const unsigned map_shades[MAP_SHADES] = {0xc7e5dd, 0xeef0c3, 0xf9d98f, 0xf0ad6b};

/* Draws in metres. */
typedef struct canvas {
    cairo_t *pen;
    double pixel;
    const audit *result;
    const storey *shown;
} canvas;

static void use_colour(cairo_t *pen, unsigned from, unsigned to, double share) {
    double rgb[3];
    for (int i = 0; i < 3; i++) {
        int shift = 16 - 8 * i;
        rgb[i] = ((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share) / 255;
    }
    cairo_set_source_rgb(pen, rgb[0], rgb[1], rgb[2]);
}

static void use_plain(cairo_t *pen, unsigned rgb) {
    use_colour(pen, rgb, rgb, 0);
}

static void use_shade(cairo_t *pen, double arm) {
    if (isnan(arm)) {
        use_plain(pen, MAP_UNVISITED);
        return;
    }
    double along = fmin((1 - arm) / (1 - MAP_TIGHT), 1) * (MAP_SHADES - 1);
    int shade = MIN((int)along, MAP_SHADES - 2);
    use_colour(pen, map_shades[shade], map_shades[shade + 1], along - shade);
}

static const floor_cell *cell_of(const canvas *self, int index) {
    return &self->result->floor.map.cells[index];
}

static void fill_cell(const canvas *self, int index) {
    double side = fmax(FLOOR_SPACING, self->pixel);
    jib_pos feet = cell_of(self, index)->feet;
    cairo_rectangle(self->pen, feet.x - side / 2, feet.z - side / 2, side, side);
    cairo_fill(self->pen);
}

static void draw_floor(const canvas *self, const int *lowest) {
    cairo_set_antialias(self->pen, CAIRO_ANTIALIAS_NONE);
    use_plain(self->pen, 0xf3f2ee);
    for (const int *below = lowest; below < self->shown->cells; below++) fill_cell(self, *below);
    for (size_t i = 0; i < self->shown->count; i++) {
        use_shade(self->pen, audit_arm_near(self->result, self->shown->cells[i]));
        fill_cell(self, self->shown->cells[i]);
    }
    cairo_set_antialias(self->pen, CAIRO_ANTIALIAS_DEFAULT);
}

static void draw_edges(const canvas *self) {
    if (self->pixel > FLOOR_SPACING / 2) return;
    use_plain(self->pen, 0x59606b);
    cairo_set_line_width(self->pen, 1.6 * self->pixel);
    cairo_set_line_cap(self->pen, CAIRO_LINE_CAP_SQUARE);
    for (size_t i = 0; i < self->shown->count; i++) {
        const floor_cell *cell = cell_of(self, self->shown->cells[i]);
        for (int side = 0; side < FLOOR_SIDES; side++) {
            if (cell->links[side] != FLOOR_NONE) continue;
            double x = floor_sides[side].x / 2, z = floor_sides[side].z / 2;
            cairo_move_to(self->pen, cell->feet.x + x - z, cell->feet.z + z - x);
            cairo_rel_line_to(self->pen, 2 * z, 2 * x);
            cairo_stroke(self->pen);
        }
    }
}

static void draw_trouble(const canvas *self, trouble kind) {
    double radius = self->pixel * (kind >= TROUBLE_BIG_JUMP ? 9 : 6);
    cairo_set_line_width(self->pen, self->pixel);
    for (size_t i = 0; i < self->shown->count; i++) {
        int index = self->shown->cells[i];
        if (!(self->result->footfalls[index].troubles >> kind & 1)) continue;
        jib_pos feet = cell_of(self, index)->feet;
        cairo_arc(self->pen, feet.x, feet.z, radius, 0, 2 * M_PI);
        use_plain(self->pen, trouble_rows[kind].rgb);
        cairo_fill_preserve(self->pen);
        use_plain(self->pen, 0xffffff);
        cairo_stroke(self->pen);
    }
}

static void draw_grid_line(const canvas *self, const map_picture *frame, char axis, double at) {
    bool upright = axis == 'x';
    double x = upright ? at : frame->left, z = upright ? frame->top : at;
    cairo_move_to(self->pen, x, z);
    cairo_rel_line_to(self->pen, upright ? 0 : frame->width, upright ? frame->height : 0);
    cairo_set_source_rgba(self->pen, 0, 0, 0, 0.08);
    cairo_stroke(self->pen);

    g_autofree char *label = g_strdup_printf("%c %.10g", axis, at + 0.0);
    cairo_move_to(self->pen, x + 4 * self->pixel, z + (upright ? 20 : -5) * self->pixel);
    use_plain(self->pen, 0x7a808a);
    cairo_show_text(self->pen, label);
}

static void draw_grid(const canvas *self, const map_picture *frame) {
    double step = round_step(260 * self->pixel), clear = 60 * self->pixel;
    cairo_set_line_width(self->pen, self->pixel);
    cairo_set_font_size(self->pen, 21 * self->pixel);
    double x = ceil((frame->left + clear) / step) * step;
    double z = ceil((frame->top + clear) / step) * step;
    for (int i = 0; x + i * step < frame->left + frame->width - clear; i++)
        draw_grid_line(self, frame, 'x', x + i * step);
    for (int i = 0; z + i * step < frame->top + frame->height; i++)
        draw_grid_line(self, frame, 'z', z + i * step);
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned size) {
    g_byte_array_append(bytes, data, size);
    return CAIRO_STATUS_SUCCESS;
}

map_picture map_draw(const audit *result, const storey_list *all, const storey *shown) {
    const double margin = 64; /* Pixels, for the grid's labels. */
    point size = minus(shown->high, shown->low);
    double pixel = fmax(fmax(size.x, size.z) / LONGER_SIDE, 1.0 / MOST_PIXELS_A_METRE);
    double width = fmax(ceil(size.x / pixel), LONGER_SIDE) + 2 * margin;
    double height = ceil(size.z / pixel) + 2 * margin;
    map_picture frame = {shown->low.x + (size.x - width * pixel) / 2, shown->low.z - margin * pixel,
                         width * pixel, height * pixel, NULL};

    cairo_surface_t *paper =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
    canvas self = {cairo_create(paper), pixel, result, shown};
    use_plain(self.pen, 0xffffff);
    cairo_paint(self.pen);
    cairo_scale(self.pen, 1 / pixel, 1 / pixel);
    cairo_translate(self.pen, -frame.left, -frame.top);
    draw_floor(&self, all->cells);
    draw_grid(&self, &frame);
    draw_edges(&self);
    for (trouble kind = TROUBLE_HIDDEN; kind < TROUBLE_COUNT; kind++) draw_trouble(&self, kind);

    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_surface_write_to_png_stream(paper, append, png);
    frame.uri = html_data_uri("image/png", png->data, png->len);
    cairo_destroy(self.pen);
    cairo_surface_destroy(paper);
    return frame;
}
