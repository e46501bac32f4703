#include "game/panel.h"
#include "game/settings/values.h"
#include "game/tuning/sheet_layout.h"

#include <glib.h>
#include <math.h>

static const render_color ground = {0.05f, 0.06f, 0.09f, 1}, warning = {0.45f, 0.04f, 0.04f, 0.95f};
static const render_color lit = {0.16f, 0.24f, 0.38f, 1}, raised = {0.15f, 0.17f, 0.22f, 1};
static const render_color faint = {0.62f, 0.65f, 0.72f, 1}, unused = {0.38f, 0.4f, 0.45f, 1};
static const render_color changed = {0.45f, 0.9f, 1, 1};
static const float line_height = 16;

static render_style tinted(render_style style, render_color color) {
    style.color = color;
    return style;
}

static render_style small_print(void) {
    return (render_style){RENDER_SANS, 11, faint};
}

/* `across` is 0 for the left of `area`, and 1 for its right. */
static void put_text(renderer *r, render_rect area, float across, render_style style,
                     const char *text) {
    render_size size = render_measure(r, style, text);
    render_text(r, area.x + (area.width - size.width) * across,
                area.y + (area.height - size.height) / 2, style, text);
}

static render_rect padded(render_rect area) {
    return (render_rect){area.x + panel_padding, area.y, area.width - 2 * panel_padding,
                         area.height};
}

static void draw_title(const sheet *self, const sheet_layout *layout, renderer *r) {
    const tuner *t = self->tuner;
    render_rect line = padded(layout->title);
    line.y += 6;
    line.height = line_height + 2;
    put_text(r, line, 0, panel_heading, t->given.items[self->camera].name);
    g_autofree char *which =
        g_strdup_printf("camera %zu of %zu; next: Ctrl+N", self->camera + 1, t->given.count);
    if (t->given.count > 1) put_text(r, line, 1, small_print(), which);

    line.y += line.height;
    const int longest_name = 36;
    g_autofree char *file =
        t->file.on_disk ? g_filename_display_basename(t->file.name) : g_strdup("No file yet");
    if (g_utf8_strlen(file, -1) > longest_name) *g_utf8_offset_to_pointer(file, longest_name) = 0;
    put_text(r, line, 0, small_print(), file);
    size_t unsaved = tuner_unsaved(t);
    g_autofree char *state = g_strdup_printf("%zu not saved", unsaved);
    if (unsaved) put_text(r, line, 1, tinted(small_print(), changed), state);
}

static void draw_setting(const sheet *self, const sheet_layout *layout, int row, renderer *r) {
    const jib_setting *setting = layout->rows[row].setting;
    const jib_camera_def *def = &self->tuner->tuned[self->camera];
    row_layout parts = sheet_lay_out_row(layout, row);
    bool selected = row == layout->selected_row, pointed_at = is_inside(parts.whole, self->cursor);
    bool differs = setting_differs(setting, def, &self->tuner->given.items[self->camera].preset);
    if (selected || pointed_at) {
        render_box(r, parts.whole, selected ? lit : raised);
        put_text(r, parts.less, 0.5f, small_print(), "\u25c0");
        put_text(r, parts.more, 0.5f, small_print(), "\u25b6");
    }
    if (differs)
        render_box(r,
                   (render_rect){parts.whole.x + 3, parts.whole.y + 3, 3, parts.whole.height - 6},
                   changed);
    render_color ink = !jib_setting_applies(setting, def->rig) ? unused
                       : differs                               ? changed
                                                               : panel_text.color;
    put_text(r, padded(padded(parts.whole)), 0, tinted(panel_text, ink), setting->name);
    render_rect unit = parts.more;
    unit.x += unit.width + 2;
    put_text(r, unit, 0, small_print(), setting->unit);

    bool typing = selected && self->typing;
    g_autofree char *value =
        typing ? g_strconcat(self->typed, "_", NULL) : g_strdup(setting_text(setting, def).text);
    if (typing) render_box(r, parts.value, ground);
    put_text(r, parts.value, 1, tinted(panel_figures, ink), value);
}

static void draw_list_of_settings(const sheet *self, const sheet_layout *layout, renderer *r) {
    for (int row = layout->first_row; row < layout->first_row + layout->rows_in_view; row++) {
        if (layout->rows[row].is_heading)
            put_text(r, padded(sheet_lay_out_row(layout, row).whole), 0, panel_heading,
                     jib_setting_group(layout->rows[row].setting));
        else
            draw_setting(self, layout, row, r);
    }
    render_rect list = layout->list;
    float each = list.height / (float)layout->row_count;
    if (layout->rows_in_view < layout->row_count)
        render_box(r,
                   (render_rect){list.x + list.width - 6, list.y + each * (float)layout->first_row,
                                 4, each * (float)layout->rows_in_view},
                   unused);
}

static void draw_details(const sheet *self, const sheet_layout *layout, renderer *r) {
    const jib_setting *setting = selected_setting(layout);
    render_rect area = layout->details;
    render_box(r, (render_rect){area.x, area.y + 2, area.width, 1}, unused);
    g_autofree char *help = g_strdup(setting->help);
    panel_wrap(r, help, area.width);
    render_text(r, area.x, area.y + 8, panel_text, help);

    const jib_camera_def *preset = &self->tuner->given.items[self->camera].preset;
    g_autofree char *range = g_strdup_printf("%s%s%s; preset: %s", setting_range(setting).text,
                                             *setting->unit ? " " : "", setting->unit,
                                             setting_text(setting, preset).text);
    render_text(r, area.x, area.y + 12 + 2 * line_height,
                tinted(small_print(), panel_heading.color), range);
    render_text(
        r, area.x, area.y + area.height - 2.5f * line_height, small_print(),
        self->typing
            ? "Type a value. Enter takes it, and Esc leaves it as it was."
            : "\u2191\u2193 choose, \u2190\u2192 or drag to change (Shift: more, Ctrl: less)\n"
              "Enter types a value, Page Up/Down skip, F7 closes");
}

static void draw_buttons(const sheet *self, const sheet_layout *layout, renderer *r) {
    static const char *const labels[BUTTON_COUNT][2] = {
        {"Save", "Ctrl+S"}, {"Copy as C", "Ctrl+C"}, {"Reset", "Delete"}, {"Unused", "Ctrl+U"}};
    for (sheet_button button = 0; button < BUTTON_COUNT; button++) {
        render_rect area = layout->buttons[button];
        bool on = is_inside(area, self->cursor) || (button == BUTTON_UNUSED && self->show_unused);
        render_box(r, area, on ? lit : raised);
        area.height /= 2;
        area.y += 1;
        put_text(r, area, 0.5f, panel_text, labels[button][0]);
        area.y += area.height - 2;
        put_text(r, area, 0.5f, small_print(), labels[button][1]);
    }
}

/* It stands on `bottom`, and returns where the next one would. */
static float draw_notice(const tuner_notice *notice, float room, float bottom, renderer *r) {
    if (notice->seconds_left <= 0) return bottom;
    const float narrowest = 200;
    g_autofree char *text = g_utf8_make_valid(notice->text.message, -1);
    panel_wrap(r, text, fmaxf(room - 2 * (panel_margin + panel_padding), narrowest));
    render_size size = render_measure(r, panel_text, text);
    render_rect box = {panel_margin, 0, size.width + 2 * panel_padding,
                       size.height + 2 * panel_padding};
    box.y = bottom - panel_margin - box.height;
    render_box(r, box, notice->is_error ? warning : ground);
    put_text(r, box, 0.5f, panel_text, text);
    return box.y;
}

void sheet_draw(const sheet *self, renderer *drawn_by) {
    float room = self->screen.width;
    if (self->open) {
        sheet_layout layout = sheet_lay_out(self);
        render_box(drawn_by, layout.whole, ground);
        draw_title(self, &layout, drawn_by);
        draw_list_of_settings(self, &layout, drawn_by);
        draw_details(self, &layout, drawn_by);
        draw_buttons(self, &layout, drawn_by);
        room = layout.whole.x;
    }
    float bottom = draw_notice(&self->tuner->file_error, room, self->screen.height, drawn_by);
    draw_notice(&self->tuner->notice, room, bottom, drawn_by);
}
