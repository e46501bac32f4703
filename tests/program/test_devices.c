#include "game/input/devices.h"
#include "support/check.h"

#include <SDL.h>

static const binding bindings[] = {
    {ACTION_OF_SCENE, {SDL_SCANCODE_SPACE, SDL_SCANCODE_UP}, PAD(A)}};

static devices open_devices(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    devices opened;
    devices_open(&opened, (binding_list){bindings, 1});
    return opened;
}

static void key(devices *d, SDL_Scancode code, Uint32 type) {
    devices_handle(d, &(SDL_Event){.key = {.type = type, .keysym.scancode = code}});
}

static controls next_frame(devices *d) {
    for (SDL_Event event; SDL_PollEvent(&event);) devices_handle(d, &event);
    return devices_take(d);
}

TEST(a_free_cursor_drags_with_the_button_that_the_scene_chose) {
    const binding dragging[] = {{ACTION_DRAG, {MOUSE(LEFT)}, 0}};
    devices d;
    devices_open(&d, (binding_list){dragging, 1});
    devices_use_mouse(&d, MOUSE_POINTS);
    d.picture = (SDL_FRect){0, 30, 400, 200};
    devices_handle(
        &d, &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    devices_handle(
        &d, &(SDL_Event){
                .motion = {.type = SDL_MOUSEMOTION, .x = 300, .y = 80, .xrel = 40, .yrel = 10}});
    controls input = devices_take(&d);
    assert_true(input.grabbing && input.look.x == 0);
    assert_near(input.cursor.x, 0.5, 0.01);
    assert_near(input.cursor.y, 0.5, 0.01);
    assert_near(input.drag.x, 0.2, 1e-6);
    assert_near(input.drag.y, -0.1, 1e-6);
    devices_handle(&d,
                   &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
    devices_handle(&d, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 450, .y = 80}});
    assert_near(devices_take(&d).cursor.x, 0, 0); /* Beside the picture, it is at no edge. */
    devices_close(&d);
}

TEST(a_key_is_held_until_focus_is_lost) {
    devices d = open_devices();
    key(&d, SDL_SCANCODE_W, SDL_KEYDOWN);
    key(&d, SDL_SCANCODE_LEFT, SDL_KEYDOWN);
    devices_capture_mouse(&d, true);
    next_frame(&d);
    devices_handle(
        &d, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MOVED}});
    controls input = next_frame(&d);
    assert_true(input.move.x == -1 && input.move.y == 1 && !input.pressed);
    devices_handle(
        &d, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_int_equal(next_frame(&d).held, 0);
    assert_false(d.captured);
    devices_close(&d);
}

TEST(a_tap_within_one_frame_counts_and_a_scene_may_take_a_key) {
    devices d = open_devices();
    key(&d, SDL_SCANCODE_UP, SDL_KEYDOWN);
    key(&d, SDL_SCANCODE_UP, SDL_KEYUP);
    controls input = next_frame(&d);
    assert_true(was_pressed(&input, ACTION_OF_SCENE));
    assert_near(input.move.y, 0, 0);
    assert_int_equal(next_frame(&d).held, 0);
    devices_close(&d);
}

TEST(the_mouse_looks_only_while_dragged_or_captured) {
    devices d = open_devices();
    const SDL_Event motion = {.motion = {.type = SDL_MOUSEMOTION, .xrel = 7, .yrel = -3}};
    devices_handle(&d, &motion);
    assert_near(next_frame(&d).look.x, 0, 0);
    devices_handle(
        &d, &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    devices_handle(&d, &motion);
    devices_handle(&d, &motion);
    jib_vec2 look = next_frame(&d).look;
    assert_true(look.x == 14 && look.y == -6);
    devices_close(&d);
}

TEST(a_gamepad_may_come_and_go_and_has_dead_zones) {
    devices d = open_devices();
    next_frame(&d);
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_true(index >= 0);
    next_frame(&d);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(pad);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 4000);
    assert_near(next_frame(&d).move.x, 0, 0);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32768);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 19660); /* 0.6 of the way. */
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    controls input = next_frame(&d);
    assert_near(input.move.y, 1, 1e-4);
    assert_near(input.look_rate.x, 0.5, 1e-3);
    assert_true(was_pressed(&input, ACTION_OF_SCENE));

    SDL_JoystickDetachVirtual(index);
    input = next_frame(&d);
    assert_true(input.move.y == 0 && input.look_rate.x == 0 && !input.held);
    devices_close(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_free_cursor_drags_with_the_button_that_the_scene_chose),
        cmocka_unit_test(a_key_is_held_until_focus_is_lost),
        cmocka_unit_test(a_tap_within_one_frame_counts_and_a_scene_may_take_a_key),
        cmocka_unit_test(the_mouse_looks_only_while_dragged_or_captured),
        cmocka_unit_test(a_gamepad_may_come_and_go_and_has_dead_zones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
