#include "game/overlay.h"

#include <stdio.h>

static const float margin = 12, padding = 10, gutter = 14;
static const render_color panel_color = {0.05f, 0.06f, 0.09f, 0.62f};
static const render_style key_style = {RENDER_BOLD, 13, {1, 0.85f, 0.5f, 1}};
static const render_style text_style = {RENDER_SANS, 13, {0.95f, 0.95f, 0.95f, 1}};
static const render_style figure_style = {RENDER_MONO, 13, {0.95f, 0.95f, 0.95f, 1}};

static const help_line common_help[] = {
    {"Tab", "Capture the mouse"}, {"H", "Hide this help"}, {"Esc", "Quit"}, {0}};
static const help_line hidden_help[] = {{"H", "Help"}, {0}};

void overlay_update(overlay *self, const controls *input, float frame_time) {
    self->hide_help ^= was_pressed(input, ACTION_HELP);
    self->time_summed += frame_time;
    self->frames_summed++;
    if (self->time_summed < 0.5f && self->frame_time > 0) return;
    self->frame_time = self->time_summed / (float)self->frames_summed;
    self->time_summed = 0;
    self->frames_summed = 0;
}

/* `groups` ends with NULL. */
static void draw_help(renderer *r, const help_line *const *groups) {
    float keys_width = 0, text_width = 0, height = 0;
    const float line_height = render_measure(r, text_style, "H").height + 2;
    for (const help_line *const *group = groups; *group; group++) {
        for (const help_line *line = *group; line->keys; line++) {
            keys_width = fmaxf(keys_width, render_measure(r, key_style, line->keys).width);
            text_width = fmaxf(text_width, render_measure(r, text_style, line->meaning).width);
            height += line_height;
        }
    }
    float x = margin + padding, y = margin + padding, width = keys_width + gutter + text_width;
    render_box(r, (render_rect){margin, margin, width + 2 * padding, height + 2 * padding},
               panel_color);
    for (const help_line *const *group = groups; *group; group++) {
        for (const help_line *line = *group; line->keys; line++) {
            render_text(r, x, y, key_style, line->keys);
            render_text(r, x + keys_width + gutter, y, text_style, line->meaning);
            y += line_height;
        }
    }
}

static void draw_frame_time(renderer *r, float seconds) {
    char text[32];
    snprintf(text, sizeof text, "%.1f ms", seconds * 1000);
    render_size size = render_measure(r, figure_style, text);
    render_rect box = {0, margin, size.width + 2 * padding, size.height + padding};
    box.x = render_screen(r).width - margin - box.width;
    render_box(r, box, panel_color);
    render_text(r, box.x + padding, box.y + padding / 2, figure_style, text);
}

void overlay_draw(const overlay *self, const scene *shown) {
    const help_line *all[] = {shown->kind->help, common_help, NULL}, *hint[] = {hidden_help, NULL};
    draw_help(shown->renderer, self->hide_help ? hint : all);
    draw_frame_time(shown->renderer, self->frame_time);
}
