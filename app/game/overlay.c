#include "game/overlay.h"

#include "game/panel.h"

#include <stdio.h>

static const float gutter = 14;
static const float news_time = 2.5f; /* Seconds. */

static const help_line common_help[] = {{"F2", "See the camera from outside"},
                                        {"F3, F4", "Wireframe, lighting"},
                                        {"F5, F6", "Back-face culling, fog"},
                                        {"F7", "Tune the camera"},
                                        {"H", "Hide this help"},
                                        {0}};
static const help_line free_mouse_help[] = {{"Tab", "Capture the mouse"}, {"Esc", "Quit"}, {0}};
static const help_line captured_mouse_help[] = {{"Tab, Esc", "Let the mouse go"}, {0}};
static const help_line hidden_help[] = {{"H", "Help"}, {0}};

void overlay_update(overlay *self, scene *shown, overlay_context now, const controls *input,
                    float frame_time) {
    bool *help_switch = now.from_outside ? &self->help_outside : &self->hide_help;
    *help_switch ^= was_pressed(input, ACTION_HELP);
    self->news_age = shown->news ? 0 : self->news_age + frame_time;
    if (shown->news || self->news_age > news_time) self->news = shown->news;
    shown->news = NULL;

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

/* Along the top. `across` is 0 for the left of the screen, and 1 for its right. */
static void draw_tag(renderer *r, float across, render_style style, const char *text) {
    render_size size = render_measure(r, style, text);
    render_rect box = {0, panel_margin, size.width + 2 * panel_padding,
                       size.height + panel_padding};
    box.x = panel_margin + across * (render_screen(r).width - 2 * panel_margin - box.width);
    render_box(r, box, panel_color);
    render_text(r, box.x + panel_padding, box.y + panel_padding / 2, style, text);
}

static void draw_status(const overlay *self, const scene *shown, overlay_context now) {
    char doing[64] = "", text[96];
    if (now.recording) snprintf(doing, sizeof doing, "Recording %.0f s   ", floor(shown->time));
    if (now.replayed)
        snprintf(doing, sizeof doing, "Replay %.1f of %.1f s   ", shown->time,
                 track_elapsed(now.replayed, now.replayed->count - 1));
    snprintf(text, sizeof text, "%s%.1f ms", doing, self->frame_time * 1000);
    draw_tag(shown->renderer, 1, panel_figures, text);
}

void overlay_draw(const overlay *self, const scene *shown, overlay_context now) {
    const help_line *hint[] = {hidden_help, NULL};
    const help_line *all[] = {shown->kind->help, common_help,
                              now.captured ? captured_mouse_help : free_mouse_help, NULL};
    const help_line **working = now.replayed ? all + 1 : all;
    bool helps = now.from_outside ? self->help_outside : !self->hide_help;
    if (!now.tuning) draw_help(shown->renderer, helps ? working : hint);
    if (!now.tuning || now.recording || now.replayed) draw_status(self, shown, now);
    if (self->news) draw_tag(shown->renderer, 0.5f, panel_heading, self->news);
}
