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

static void set_mouse(devices *self, bool dragging, bool captured) {
    self->dragging = dragging;
    self->captured = captured;
    SDL_SetRelativeMouseMode(dragging || captured ? SDL_TRUE : SDL_FALSE);
}

void devices_capture_mouse(devices *self, bool captured) {
    set_mouse(self, self->dragging, captured);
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
        if (event->key.repeat) break;
        self->keys[event->key.keysym.scancode] = event->type == SDL_KEYDOWN;
        if (event->type == SDL_KEYDOWN)
            gathered->pressed |= actions_of(self, event->key.keysym.scancode, 0);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_RIGHT)
            set_mouse(self, event->type == SDL_MOUSEBUTTONDOWN, self->captured);
        break;
    case SDL_MOUSEMOTION:
        if (!self->dragging && !self->captured) break;
        gathered->look.x += (float)event->motion.xrel;
        gathered->look.y += (float)event->motion.yrel;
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
        if (event->window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
        SDL_zeroa(self->keys);
        set_mouse(self, false, false);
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
    input.held = input.pressed;
    for (SDL_Scancode key = 0; key < SDL_NUM_SCANCODES; key++)
        if (self->keys[key]) input.held |= actions_of(self, key, 0);
    for (int i = 0; i < DEVICES_MAX_PADS; i++)
        if (self->pads[i]) add_pad_state(self, self->pads[i], &input);

    input.move = within_range(input.move.x + held_axis(&input, ACTION_LEFT, ACTION_RIGHT),
                              input.move.y + held_axis(&input, ACTION_BACK, ACTION_FORWARD));
    input.look_rate = within_range(input.look_rate.x, input.look_rate.y);
    input.zoom_rate = held_axis(&input, ACTION_ZOOM_OUT, ACTION_ZOOM_IN);
    return input;
}
