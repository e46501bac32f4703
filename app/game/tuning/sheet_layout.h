/* Where the parts of the tuning panel are, for drawing them and for clicking on them. */
#pragma once
#include "game/tuning/sheet.h"

enum {
    SHEET_MAX_ROWS = 256
};

typedef enum sheet_button {
    BUTTON_SAVE,
    BUTTON_COPY,
    BUTTON_RESET,
    BUTTON_UNUSED,
    BUTTON_COUNT
} sheet_button;

typedef struct sheet_row {
    const jib_setting *setting; /* For a heading, the first under it. */
    bool is_heading;
} sheet_row;

typedef struct sheet_layout {
    render_rect whole, title, list, details, buttons[BUTTON_COUNT];
    sheet_row rows[SHEET_MAX_ROWS];
    int row_count;
    int first_row, rows_in_view;
    int selected_row; /* The selected setting's or, where that is hidden, the one before. */
} sheet_layout;

/* The parts of one row. */
typedef struct row_layout {
    render_rect whole, less, value, more;
} row_layout;

sheet_layout sheet_lay_out(const sheet *self);
row_layout sheet_lay_out_row(const sheet_layout *layout, int row);

static inline const jib_setting *selected_setting(const sheet_layout *layout) {
    return layout->rows[layout->selected_row].setting;
}

static inline bool is_inside(render_rect area, SDL_FPoint point) {
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}
