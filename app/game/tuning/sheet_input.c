#include "game/settings/print.h"
#include "game/tuning/nudge.h"
#include "game/tuning/sheet_layout.h"

#include <SDL.h>
#include <stdio.h>

static const float points_a_step = 5, rows_a_notch = 3;

static bool takes_typing(const jib_setting *setting) {
    return setting_is_real(setting) || setting->type == JIB_SETTING_BITS;
}

static void nudge(sheet *self, const jib_setting *setting, int steps, SDL_Keymod modifiers) {
    if (modifiers & KMOD_SHIFT && takes_typing(setting)) steps *= 10;
    spelling value =
        setting_nudged(setting, &self->tuner->tuned[self->camera], steps, modifiers & KMOD_CTRL);
    tuner_set(self->tuner, self->camera, setting, value.text);
}

/* A heading gives way to the setting under it, and comes into view along with that. */
static void select_row(sheet *self, const sheet_layout *layout, int row) {
    row = SDL_clamp(row, 0, layout->row_count - 1);
    row += layout->rows[row].is_heading;
    self->selected = (size_t)(layout->rows[row].setting - settings_begin());
    self->first_row = SDL_max(SDL_min(layout->first_row, row - layout->rows[row - 1].is_heading),
                              row + 1 - layout->rows_in_view);
}

/* The group goes to the top of the list. */
static void skip_to_group(sheet *self, const sheet_layout *layout, int way) {
    int row = layout->selected_row + (way < 0 ? -2 : 1);
    while (row > 0 && row < layout->row_count && !layout->rows[row].is_heading) row += way;
    select_row(self, layout, row);
    self->first_row = row;
}

static void copy_as_c(sheet *self) {
    camera_set cameras = tuner_cameras(self->tuner);
    g_autoptr(GString) code = g_string_new("");
    print_cameras_as_c(code, &cameras);
    fputs(code->str, stdout);
    fflush(stdout);
    tuner_tell(self->tuner, SDL_SetClipboardText(code->str) == 0
                                ? "The C is on the clipboard, and on standard output"
                                : "The C is on standard output");
}

static void press_button(sheet *self, const sheet_layout *layout, sheet_button button) {
    if (button == BUTTON_SAVE) tuner_save(self->tuner);
    if (button == BUTTON_COPY) copy_as_c(self);
    if (button == BUTTON_RESET) tuner_reset(self->tuner, self->camera, selected_setting(layout));
    if (button == BUTTON_UNUSED) self->show_unused = !self->show_unused;
}

static void next_camera(sheet *self) {
    self->camera = (self->camera + 1) % self->tuner->given.count;
}

static void begin_edit(sheet *self, const jib_setting *setting) {
    self->typing = takes_typing(setting);
    self->typed[0] = 0;
    if (!self->typing) nudge(self, setting, 1, KMOD_NONE);
}

/* A value that is refused stays there to be mended. */
static void end_typing(sheet *self, const sheet_layout *layout) {
    self->typing = *self->typed &&
                   !tuner_set(self->tuner, self->camera, selected_setting(layout), self->typed);
}

static bool take_shortcut(sheet *self, const sheet_layout *layout, const SDL_KeyboardEvent *key) {
    static const SDL_Keycode letters[BUTTON_COUNT] = {SDLK_s, SDLK_c, SDLK_r, SDLK_u};
    if (key->keysym.sym == SDLK_n) {
        if (!self->typing) next_camera(self);
        return true;
    }
    for (sheet_button button = 0; button < BUTTON_COUNT; button++) {
        if (key->keysym.sym != letters[button]) continue;
        if (self->typing) end_typing(self, layout);
        if (!key->repeat && !self->typing) press_button(self, layout, button);
        return true;
    }
    return false;
}

static bool is_enter(SDL_Keycode key) {
    return key == SDLK_RETURN || key == SDLK_KP_ENTER;
}

static void take_typing_key(sheet *self, const sheet_layout *layout, const SDL_KeyboardEvent *key) {
    SDL_Keycode code = key->keysym.sym;
    if (code == SDLK_ESCAPE) self->typing = false;
    if (code == SDLK_BACKSPACE && *self->typed)
        *g_utf8_prev_char(self->typed + strlen(self->typed)) = 0;
    if (is_enter(code) && !key->repeat) end_typing(self, layout);
}

static bool take_key(sheet *self, const sheet_layout *layout, const SDL_KeyboardEvent *key) {
    if (key->keysym.mod & KMOD_CTRL && take_shortcut(self, layout, key)) return true;
    if (self->typing) {
        take_typing_key(self, layout, key);
        return true;
    }
    SDL_Keycode code = key->keysym.sym;
    int row = layout->selected_row;
    if (code == SDLK_UP)
        select_row(self, layout, row - 1 - layout->rows[row - 1].is_heading);
    else if (code == SDLK_DOWN)
        select_row(self, layout, row + 1);
    else if (code == SDLK_PAGEUP || code == SDLK_PAGEDOWN)
        skip_to_group(self, layout, code == SDLK_PAGEUP ? -1 : 1);
    else if (code == SDLK_HOME || code == SDLK_END)
        select_row(self, layout, code == SDLK_HOME ? 0 : layout->row_count);
    else if (code == SDLK_LEFT || code == SDLK_RIGHT)
        nudge(self, selected_setting(layout), code == SDLK_LEFT ? -1 : 1, key->keysym.mod);
    else if (is_enter(code) && !key->repeat)
        begin_edit(self, selected_setting(layout));
    else if (code == SDLK_DELETE)
        press_button(self, layout, BUTTON_RESET);
    else if (code == SDLK_ESCAPE && !key->repeat)
        self->open = self->dragging = false;
    else
        return false;
    return true;
}

static void click_row(sheet *self, const sheet_layout *layout, int row, int clicks) {
    row_layout parts = sheet_lay_out_row(layout, row);
    if (layout->rows[row].is_heading || !is_inside(parts.whole, self->cursor)) return;
    const jib_setting *setting = layout->rows[row].setting;
    self->selected = (size_t)(setting - settings_begin());
    if (is_inside(parts.less, self->cursor) || is_inside(parts.more, self->cursor)) {
        nudge(self, setting, is_inside(parts.less, self->cursor) ? -1 : 1, SDL_GetModState());
    } else if (is_inside(parts.value, self->cursor) && (clicks > 1 || !takes_typing(setting))) {
        begin_edit(self, setting);
    } else {
        self->dragging = setting_is_real(setting);
        self->dragged = 0;
    }
}

static void click(sheet *self, const sheet_layout *layout, int clicks) {
    if (self->typing) end_typing(self, layout);
    if (self->typing) return;
    if (is_inside(layout->title, self->cursor)) next_camera(self);
    for (sheet_button button = 0; button < BUTTON_COUNT; button++)
        if (is_inside(layout->buttons[button], self->cursor)) press_button(self, layout, button);
    for (int i = 0; i < layout->rows_in_view; i++)
        click_row(self, layout, layout->first_row + i, clicks);
}

/* Takes the whole part out of `sum`. */
static int whole_part(float *sum) {
    int whole = (int)*sum;
    *sum -= (float)whole;
    return whole;
}

static bool take_motion(sheet *self, const sheet_layout *layout,
                        const SDL_MouseMotionEvent *motion) {
    float moved = (float)motion->x - self->cursor.x;
    self->cursor = (SDL_FPoint){(float)motion->x, (float)motion->y};
    if (!self->dragging) return false;
    self->dragged += moved / points_a_step;
    int steps = whole_part(&self->dragged);
    if (steps) nudge(self, selected_setting(layout), steps, SDL_GetModState());
    return true;
}

static bool take_mouse(sheet *self, const sheet_layout *layout, const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION) return take_motion(self, layout, &event->motion);
    if (event->type == SDL_MOUSEBUTTONDOWN)
        self->cursor = (SDL_FPoint){(float)event->button.x, (float)event->button.y};
    if (!is_inside(layout->whole, self->cursor)) return false;
    if (event->type == SDL_MOUSEWHEEL) {
        self->scrolled -= event->wheel.preciseY * rows_a_notch;
        self->first_row = layout->first_row + whole_part(&self->scrolled);
    } else if (event->button.button == SDL_BUTTON_LEFT) {
        click(self, layout, event->button.clicks);
    }
    return true;
}

/* Releases always go on to the game, so that no key sticks. */
bool sheet_handle(sheet *self, const SDL_Event *event, size_t live) {
    if (event->type == SDL_KEYDOWN && event->key.keysym.scancode == SDL_SCANCODE_F7) {
        if (!event->key.repeat) self->open = !self->open;
        self->typing = self->dragging = false;
        self->camera = live;
        return true;
    }
    if (!self->open) return false;
    sheet_layout layout = sheet_lay_out(self);
    switch (event->type) {
    case SDL_KEYDOWN:
        return take_key(self, &layout, &event->key);
    case SDL_TEXTINPUT:
        if (self->typing && strlen(self->typed) + strlen(event->text.text) < sizeof self->typed)
            g_strlcat(self->typed, event->text.text, sizeof self->typed);
        return self->typing;
    case SDL_MOUSEBUTTONUP:
        self->dragging = false;
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
        return !SDL_GetRelativeMouseMode() && take_mouse(self, &layout, event);
    default:
        return false;
    }
}
