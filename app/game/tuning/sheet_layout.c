#include "game/tuning/sheet_layout.h"

#include "game/panel.h"
#include "game/settings/values.h"

#include <assert.h>
#include <math.h>

static const float width = 390, title_height = 48, row_height = 19, details_height = 112;
static const float button_height = 34, button_gap = 6;
static const float arrow_width = 18, value_width = 92, unit_width = 104;

static void list_rows(sheet_layout *layout, const sheet *self) {
    jib_rig_kind rig = self->tuner->tuned[self->camera].rig;
    const char *group = "";
    FOR_EACH_SETTING(setting) {
        if (!self->show_unused && !jib_setting_applies(setting, rig)) continue;
        assert(layout->row_count + 2 <= SHEET_MAX_ROWS);
        if (strcmp(group, jib_setting_group(setting)) != 0)
            layout->rows[layout->row_count++] = (sheet_row){setting, true};
        group = jib_setting_group(setting);
        if (setting <= settings_begin() + self->selected) layout->selected_row = layout->row_count;
        layout->rows[layout->row_count++] = (sheet_row){setting, false};
    }
}

sheet_layout sheet_lay_out(const sheet *self) {
    sheet_layout layout = {0};
    list_rows(&layout, self);
    float left = fmaxf(self->screen.width - width, 0), inner = width - 2 * panel_padding;
    float foot = details_height + button_height + panel_padding;
    float list_height = fmaxf(self->screen.height - title_height - foot, row_height);
    layout.whole = (render_rect){left, 0, width, self->screen.height};
    layout.title = (render_rect){left, 0, width, title_height};
    layout.list = (render_rect){left, title_height, width, list_height};
    layout.details =
        (render_rect){left + panel_padding, title_height + list_height, inner, details_height};
    float stride = (inner + button_gap) / BUTTON_COUNT;
    for (int i = 0; i < BUTTON_COUNT; i++)
        layout.buttons[i] =
            (render_rect){layout.details.x + (float)i * stride, layout.details.y + details_height,
                          stride - button_gap, button_height};
    layout.rows_in_view = SDL_min((int)(list_height / row_height), layout.row_count);
    layout.first_row = SDL_clamp(self->first_row, 0, layout.row_count - layout.rows_in_view);
    return layout;
}

render_rect sheet_game_area(const sheet *self) {
    const float least_scale = 0.25f;
    render_size screen = self->screen;
    float scale = self->open ? fmaxf(1 - width / screen.width, least_scale) : 1;
    float height = ceilf(scale * screen.height);
    return (render_rect){0, floorf((screen.height - height) / 2),
                         fmaxf(roundf(scale * screen.width), 1), height};
}

row_layout sheet_lay_out_row(const sheet_layout *layout, int row) {
    float y = layout->list.y + (float)(row - layout->first_row) * row_height;
    float more = layout->list.x + width - unit_width - arrow_width, value = more - value_width;
    return (row_layout){.whole = {layout->list.x, y, width, row_height},
                        .less = {value - arrow_width, y, arrow_width, row_height},
                        .value = {value, y, value_width, row_height},
                        .more = {more, y, arrow_width, row_height}};
}
