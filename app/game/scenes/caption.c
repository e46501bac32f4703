#include "game/scenes/caption.h"

static const float bar_height = 0.11f; /* Of the screen. A caption is in the middle of the lower. */

render_rect whole_screen(const renderer *painter) {
    render_size size = render_screen(painter);
    return (render_rect){0, 0, size.width, size.height};
}

void caption_draw(renderer *painter, render_rect area, const char *text) {
    float em = glm_clamp(fminf(area.height / 26, area.width / 27), 6, 28);
    render_style style = {RENDER_SANS, roundf(em), {1, 0.96f, 0.88f, 1}};
    render_size size = render_measure(painter, style, text);
    float x = roundf(area.x + (area.width - size.width) / 2);
    float y = roundf(area.y + area.height * (1 - bar_height / 2) - size.height / 2);
    render_box(
        painter,
        (render_rect){x - em * 0.7f, y - em / 4, size.width + em * 1.4f, size.height + em / 2},
        (render_color){0, 0, 0, 0.55f});
    render_text(painter, x, y, style, text);
}

void letterbox_draw(renderer *painter, float share) {
    const render_color black = {0, 0, 0, 1};
    render_size screen = render_screen(painter);
    float height = roundf(share * bar_height * screen.height);
    render_box(painter, (render_rect){0, 0, screen.width, height}, black);
    render_box(painter, (render_rect){0, screen.height - height, screen.width, height}, black);
}
