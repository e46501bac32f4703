#include "game/input/devices.h"

#include "support/memory.h"

#include <SDL.h>

static const binding common_bindings[] = {
    {ACTION_FORWARD, {SDL_SCANCODE_W, SDL_SCANCODE_UP}, 0},
    {ACTION_BACK, {SDL_SCANCODE_S, SDL_SCANCODE_DOWN}, 0},
    {ACTION_LEFT, {SDL_SCANCODE_A, SDL_SCANCODE_LEFT}, 0},
    {ACTION_RIGHT, {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}, 0},
    {ACTION_ZOOM_IN, {SDL_SCANCODE_PAGEUP}, PAD(DPAD_UP)},
    {ACTION_ZOOM_OUT, {SDL_SCANCODE_PAGEDOWN}, PAD(DPAD_DOWN)},
    {ACTION_CAPTURE_MOUSE, {SDL_SCANCODE_TAB}, 0},
    {ACTION_HELP, {SDL_SCANCODE_H, SDL_SCANCODE_F1}, PAD(START)},
    {ACTION_ESCAPE, {SDL_SCANCODE_ESCAPE}, 0},
    {ACTION_LOOK, {MOUSE(RIGHT)}, 0},
    {ACTION_OUTSIDE_VIEW, {SDL_SCANCODE_F2}, 0},
    {ACTION_WIREFRAME, {SDL_SCANCODE_F3}, 0},
    {ACTION_LIGHTING, {SDL_SCANCODE_F4}, 0},
    {ACTION_CULLING, {SDL_SCANCODE_F5}, 0},
    {ACTION_FOG, {SDL_SCANCODE_F6}, 0},
};

static const float dead_zone = 0.2f;

/* One of `key` and `pad` is zero. */
static uint64_t actions_in(binding_list list, SDL_Scancode key, int pad) {
    uint64_t actions = 0;
    for (const binding *b = list.items; b < list.items + list.count; b++)
        if ((key && (b->keys[0] == key || b->keys[1] == key)) || (pad && b->pad == pad))
            actions |= action_bit(b->action);
    return actions;
}

static uint64_t actions_of(const devices *self, SDL_Scancode key, int pad) {
    uint64_t own = self->scene_bindings.count ? actions_in(self->scene_bindings, key, pad) : 0;
    if (own) return own;
    return actions_in((binding_list){common_bindings, COUNT_OF(common_bindings)}, key, pad);
}

void devices_open(devices *self, binding_list scene_bindings) {
    *self = (devices){.scene_bindings = scene_bindings};
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* It announces the pads that are already there. */
}

void devices_close(devices *self) {
    for (int i = 0; i < DEVICES_MAX_PADS; i++) SDL_GameControllerClose(self->pads[i]);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static uint64_t keys_held(const devices *self) {
    uint64_t held = 0;
    for (SDL_Scancode key = 0; key < SDL_NUM_SCANCODES; key++)
        if (self->keys[key]) held |= actions_of(self, key, 0);
    return held;
}

/* Call it when a key or the capture has changed. */
static void settle_mouse(devices *self) {
    uint64_t held = keys_held(self);
    self->looking = self->captured || held & action_bit(ACTION_LOOK);
    self->dragging = held & action_bit(ACTION_DRAG);
    bool hidden = self->captured || (self->looking && self->mode != MOUSE_POINTS);
    SDL_SetRelativeMouseMode(hidden ? SDL_TRUE : SDL_FALSE);
}

void devices_capture_mouse(devices *self, bool captured) {
    self->captured = captured;
    settle_mouse(self);
}

void devices_use_mouse(devices *self, mouse_mode mode) {
    self->mode = mode;
    devices_capture_mouse(self, mode == MOUSE_LOOKS);
}

static void set_key(devices *self, SDL_Scancode key, bool down) {
    self->keys[key] = down;
    if (down) self->gathered.pressed |= actions_of(self, key, 0);
    settle_mouse(self);
}

static void move_mouse(devices *self, const SDL_MouseMotionEvent *motion) {
    controls *gathered = &self->gathered;
    if (self->looking) {
        gathered->look.x += (float)motion->xrel;
        gathered->look.y += (float)motion->yrel;
    }
    const SDL_FRect *picture = &self->picture;
    if (picture->w < 1 || picture->h < 1) return;
    self->cursor = (jib_vec2){(2 * ((float)motion->x - picture->x) + 1) / picture->w - 1,
                              1 - (2 * ((float)motion->y - picture->y) + 1) / picture->h};
    if (self->dragging) {
        gathered->drag.x += 2 * (float)motion->xrel / picture->w;
        gathered->drag.y -= 2 * (float)motion->yrel / picture->h;
    } else if (SDL_fabsf(self->cursor.x) > 1 || SDL_fabsf(self->cursor.y) > 1) {
        self->cursor = (jib_vec2){0}; /* Or a cursor on the panel would scroll the map. */
    }
}

static void add_pad(devices *self, int device_index) {
    if (SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device_index))) return;
    for (int i = 0; i < DEVICES_MAX_PADS; i++) {
        if (self->pads[i]) continue;
        self->pads[i] = SDL_GameControllerOpen(device_index);
        return;
    }
}

static void drop_unplugged_pads(devices *self) {
    for (int i = 0; i < DEVICES_MAX_PADS; i++) {
        if (!self->pads[i] || SDL_GameControllerGetAttached(self->pads[i])) continue;
        SDL_GameControllerClose(self->pads[i]);
        self->pads[i] = NULL;
    }
}

void devices_handle(devices *self, const SDL_Event *event) {
    controls *gathered = &self->gathered;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat)
            set_key(self, event->key.keysym.scancode, event->type == SDL_KEYDOWN);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button >= SDL_BUTTON_LEFT && event->button.button <= SDL_BUTTON_X2)
            set_key(self, MOUSE_KEY(event->button.button), event->type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_MOUSEMOTION:
        move_mouse(self, &event->motion);
        break;
    case SDL_MOUSEWHEEL:
        gathered->zoom += event->wheel.preciseY;
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        gathered->pressed |= actions_of(self, SDL_SCANCODE_UNKNOWN, event->cbutton.button + 1);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(self, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        drop_unplugged_pads(self);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE) self->cursor = (jib_vec2){0};
        if (event->window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
        SDL_zeroa(self->keys);
        devices_capture_mouse(self, false);
        break;
    default:
        break;
    }
}

/* The dead zone is round, and travel beyond it is stretched so that there is no step at its rim. */
static void add_stick(jib_vec2 *sum, SDL_GameController *pad, SDL_GameControllerAxis across,
                      SDL_GameControllerAxis down) {
    float x = (float)SDL_GameControllerGetAxis(pad, across) / SDL_JOYSTICK_AXIS_MAX;
    float y = (float)-SDL_GameControllerGetAxis(pad, down) / SDL_JOYSTICK_AXIS_MAX;
    float length = SDL_sqrtf(x * x + y * y);
    if (length <= dead_zone) return;
    float scale = (SDL_min(length, 1) - dead_zone) / (1 - dead_zone) / length;
    sum->x += x * scale;
    sum->y += y * scale;
}

static void add_pad_state(const devices *self, SDL_GameController *pad, controls *input) {
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (SDL_GameControllerGetButton(pad, button))
            input->held |= actions_of(self, SDL_SCANCODE_UNKNOWN, button + 1);
    add_stick(&input->move, pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    add_stick(&input->look_rate, pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
}

static jib_vec2 within_range(float x, float y) {
    return (jib_vec2){SDL_clamp(x, -1, 1), SDL_clamp(y, -1, 1)};
}

controls devices_take(devices *self) {
    controls input = self->gathered;
    self->gathered = (controls){0};
    input.held = input.pressed | keys_held(self);
    for (int i = 0; i < DEVICES_MAX_PADS; i++)
        if (self->pads[i]) add_pad_state(self, self->pads[i], &input);

    input.move = within_range(input.move.x + held_axis(&input, ACTION_LEFT, ACTION_RIGHT),
                              input.move.y + held_axis(&input, ACTION_BACK, ACTION_FORWARD));
    input.rise = held_axis(&input, ACTION_SINK, ACTION_RISE);
    input.look_rate =
        within_range(input.look_rate.x + held_axis(&input, ACTION_TURN_LEFT, ACTION_TURN_RIGHT),
                     input.look_rate.y + held_axis(&input, ACTION_TILT_DOWN, ACTION_TILT_UP));
    input.roll_rate = held_axis(&input, ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT);
    input.lean = held_axis(&input, ACTION_LEAN_LEFT, ACTION_LEAN_RIGHT);
    input.aim = is_held(&input, ACTION_AIM);
    input.look_is_drag = !self->captured;
    input.grabbing = is_held(&input, ACTION_LOOK) || is_held(&input, ACTION_DRAG);
    if (self->mode == MOUSE_POINTS && !self->captured)
        input.cursor = within_range(self->cursor.x, self->cursor.y);
    input.zoom_rate = held_axis(&input, ACTION_ZOOM_OUT, ACTION_ZOOM_IN);
    return input;
}
