/* Through the hero's own eyes, with a crossbow. */
#include "game/scenes/first_person.h"

#include "game/crosshair.h"
#include "game/scenes/kit.h"
#include "model/builtin/crossbow.h"
#include "support/memory.h"

static const float reload_time = 0.35f;

enum {
    FIRE = WALKER_ACTION_END,
    SWITCH_COMFORT
};

static const binding bindings[] = {
    WALKER_BINDINGS,
    {FIRE, {MOUSE(LEFT), SDL_SCANCODE_RETURN}, PAD(RIGHTSHOULDER)},
    {ACTION_AIM, {MOUSE(RIGHT), SDL_SCANCODE_F}, PAD(LEFTSHOULDER)},
    {ACTION_LEAN_LEFT, {SDL_SCANCODE_Q}, PAD(DPAD_LEFT)},
    {ACTION_LEAN_RIGHT, {SDL_SCANCODE_E}, PAD(DPAD_RIGHT)},
    {SWITCH_COMFORT, {SDL_SCANCODE_V}, PAD(Y)},
};

static const help_line help[] = {
    {"WASD, arrows", "Run"},
    {"Mouse", "Look"},
    {"Shift, Space, C", "Walk, jump, crouch"},
    {"Q, E", "Lean"},
    {"Right button, F", "Aim"},
    {"Left button, Enter", "Fire"},
    {"V", "Bob, roll and recoil off, on"},
    {"Backspace", "Back to the start"},
    {0},
};

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    first_person_state *state = self->state;
    if (!walker_open(&state->walker, self, chosen, why)) return false;
    state->walker.hero.faces_camera = true;
    state->other_comfort = self->camera.def.effects.comfort > 0 ? 0 : 1;
    model made;
    builtin_crossbow(&made);
    state->crossbow = scene_adopt_made(self, &made);
    builtin_bolt(&made);
    state->bolt = scene_adopt_made(self, &made);
    return true;
}

static void close_scene(scene *self) {
    walker_close(&((first_person_state *)self->state)->walker);
}

static void switch_comfort(scene *self) {
    first_person_state *state = self->state;
    jib_camera_def def = self->camera.def;
    def.effects.comfort = state->other_comfort;
    state->other_comfort = self->camera.def.effects.comfort;
    jib_camera_set_def(&self->camera, &def, NULL);
    self->news = def.effects.comfort > 0 ? "Bob, roll and recoil on" : "Bob, roll and recoil off";
}

/* The shot goes where the player saw the crosshair, which is in the last view. */
static void fire(scene *self, jib_world world) {
    static const jib_impulse recoil = {.duration = 0.45f,
                                       .kick = {.move.z = 0.03f, .turn.x = 2.5f * JIB_DEGREE}};
    first_person_state *state = self->state;
    jib_camera_shake(&self->camera, &recoil, NULL);
    jib_aim aim = jib_view_aim(&self->camera.view, world, JIB_LAYER_SOLID | JIB_LAYER_SEE_THROUGH);
    if (!aim.found) return;
    const jib_placed_mesh *struck = &state->walker.level.colliders->items[aim.id - 1];
    jib_quat inward = jib_quat_inverse(struck->rotation);
    state->marks[state->hit_count++ % FIRST_PERSON_MARKS] =
        (shot_mark){aim.id - 1, jib_quat_rotate(inward, jib_pos_sub(aim.point, struck->position)),
                    jib_quat_rotate(inward, self->camera.view.forward)};
}

static void act(scene *self, const jib_frame *frame) {
    first_person_state *state = self->state;
    declare_person(self, frame->subject.position,
                   orientation_of_heading(state->walker.hero.heading));
    self->subject.meant_to_show = false;
    if (was_pressed(&self->input, SWITCH_COMFORT)) switch_comfort(self);
    if (!is_held(&self->input, FIRE) || self->time < state->reloaded_at) return;
    /* Counted from when it was ready, so that a held trigger keeps its pace at any frame rate. */
    state->reloaded_at = fmax(state->reloaded_at, self->time - frame->dt) + reload_time;
    fire(self, frame->world);
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    walker_play(&((first_person_state *)self->state)->walker, self, input, frame);
    act(self, frame);
}

static void replay(scene *self, jib_frame *frame) {
    first_person_state *state = self->state;
    walker_replay(&state->walker, self, frame);
    act(self, frame);
}

/* A leg that moves follows the walker's route. */
static controls tour(scene *self, float dt) {
    const uint64_t firing = action_bit(FIRE);
    const tour_leg legs[] = {
        {0.9f, {.move.y = 1}},
        {1.2f, {.held = firing, .look_rate.x = 0.05f}},
        {1, {.lean = -1}},
        {1, {.lean = 1}},
        {0.8f, {.aim = 1}},
        {1.2f, {.aim = 1, .held = firing, .look_rate.x = -0.05f}},
        {2, {.move.y = 1, .held = action_bit(WALKER_CROUCH)}},
        {5, {.move.y = 1}},
    };
    controls input = tour_of_legs(self, dt, legs, COUNT_OF(legs), 0);
    if (input.move.y == 0) return input;
    controls led = walker_tour(&((first_person_state *)self->state)->walker, self, dt);
    led.held |= input.held;
    return led;
}

static render_item pointing(const render_model *uploaded, jib_pos at, jib_vec3 forward,
                            jib_vec3 up) {
    return moving_item_at(uploaded, at, jib_quat_look(forward, up, JIB_RIGHT_HANDED));
}

/* A bolt is hard to see from far off, so the last also gets a cross for a moment. */
static void draw_marks(const first_person_state *state, double now, draw_list *list) {
    const float sunk = 0.08f, flash_time = 0.6f;
    for (size_t i = 0; i < state->hit_count && i < FIRST_PERSON_MARKS; i++) {
        const shot_mark *mark = &state->marks[i];
        const jib_placed_mesh *struck = &state->walker.level.colliders->items[mark->collider];
        jib_vec3 way = jib_quat_rotate(struck->rotation, mark->direction);
        jib_pos at = jib_pos_add(struck->position, jib_quat_rotate(struck->rotation, mark->place));
        if (i == (state->hit_count - 1) % FIRST_PERSON_MARKS &&
            now < state->reloaded_at + flash_time)
            crosshair_mark(list, at, (render_color){1, 0.25f, 0.15f, 1});
        draw_list_add(list, pointing(state->bolt, jib_pos_add(at, jib_vec3_scale(way, sunk)), way,
                                     (jib_vec3){0, 1, 0}));
    }
}

/* It is drawn tiny and close, so that it never reaches into a wall, and is kept from growing as
 * the lens zooms. Aiming brings it to the middle. */
static void draw_crossbow(const scene *self, draw_list *list) {
    const jib_view *view = &self->view;
    const jib_lens_settings *lens = &self->camera.def.lens;
    float zoomed = lens->fov - lens->aim_fov;
    float lowered = zoomed > 0 ? glm_clamp_zo((view->lens.fov - lens->aim_fov) / zoomed) : 1;
    float depth = 5 * view->lens.near_plane, width = depth * 1.7f * tanf(view->lens.fov / 2);
    const first_person_state *state = self->state;
    render_item item = pointing(state->crossbow, view->eye, view->forward, view->up);
    item.transform = glms_scale(item.transform, (vec3s){{width, width, depth}});
    item.transform =
        glms_translate(item.transform, (vec3s){{0.2f * lowered, -0.075f - 0.02f * lowered, 0}});
    draw_list_add(list, item);
}

static void draw(scene *self, draw_list *list) {
    first_person_state *state = self->state;
    walker_draw(&state->walker, self, list);
    draw_marks(state, self->time, list);
    draw_crossbow(self, list);
    crosshair_draw_ahead(list, (render_color){1, 1, 1, 1});
}

const scene_kind first_person_scene = {
    .name = "first-person",
    .camera_def = jib_first_person_def,
    .bindings = {bindings, COUNT_OF(bindings)},
    .mouse = MOUSE_LOOKS,
    .help = help,
    .state_size = sizeof(first_person_state),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .replay = replay,
    .replay_takes_controls = true,
    .tour = tour,
    .draw = draw,
};
