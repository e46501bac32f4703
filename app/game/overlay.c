#include "game/overlay.h"

#include "game/panel.h"

#include <stdio.h>

static const float gutter = 14;

static const help_line common_help[] = {{"F2", "See the camera from outside"},
                                        {"F3, F4", "Wireframe, lighting"},
                                        {"F5, F6", "Back-face culling, fog"},
                                        {"F7", "Tune the camera"},
                                        {"Tab", "Capture the mouse"},
                                        {"H", "Hide this help"},
                                        {"Esc", "Quit"},
                                        {0}};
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
    const float line_height = render_measure(r, panel_text, "H").height + 2;
    for (const help_line *const *group = groups; *group; group++) {
        for (const help_line *line = *group; line->keys; line++) {
            keys_width = fmaxf(keys_width, render_measure(r, panel_heading, line->keys).width);
            text_width = fmaxf(text_width, render_measure(r, panel_text, line->meaning).width);
            height += line_height;
        }
    }
    float x = panel_margin + panel_padding, y = panel_margin + panel_padding,
          width = keys_width + gutter + text_width;
    render_box(r,
               (render_rect){panel_margin, panel_margin, width + 2 * panel_padding,
                             height + 2 * panel_padding},
               panel_color);
    for (const help_line *const *group = groups; *group; group++) {
        for (const help_line *line = *group; line->keys; line++) {
            render_text(r, x, y, panel_heading, line->keys);
            render_text(r, x + keys_width + gutter, y, panel_text, line->meaning);
            y += line_height;
        }
    }
}

static void draw_frame_time(renderer *r, float seconds) {
    char text[32];
    snprintf(text, sizeof text, "%.1f ms", seconds * 1000);
    render_size size = render_measure(r, panel_figures, text);
    render_rect box = {0, panel_margin, size.width + 2 * panel_padding,
                       size.height + panel_padding};
    box.x = render_screen(r).width - panel_margin - box.width;
    render_box(r, box, panel_color);
    render_text(r, box.x + panel_padding, box.y + panel_padding / 2, panel_figures, text);
}

void overlay_draw(const overlay *self, const scene *shown) {
    const help_line *all[] = {shown->kind->help, common_help, NULL}, *hint[] = {hidden_help, NULL};
    if (!self->crowded) draw_help(shown->renderer, self->hide_help ? hint : all);
    draw_frame_time(shown->renderer, self->frame_time);
}
