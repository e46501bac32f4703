/* A camera stands and keeps a ship in view, among cubes. A second camera chases the ship. */
#include "game/scenes/watch.h"

#include "game/level/open.h"
#include "game/scenes/kit.h"
#include "model/builtin/classics.h"
#include "model/builtin/scatter.h"
#include "support/memory.h"

/* These are at the full size of open space. In a level, all is smaller so as to fit its rooms. */
static const float ship_speed = 6, ship_radius = 1.7f, bob_height = 0.5f;
static const float size_in_level = 0.25f;
static const jib_vec3 eye_offset = {0, 0, 10};

enum {
    EYE_LEFT = ACTION_OF_SCENE,
    EYE_RIGHT,
    EYE_FORWARD,
    EYE_BACK,
    SWITCH_BOB,
    SWITCH_CAMERA,
    RESTART
};

static const binding bindings[] = {
    {EYE_LEFT, {SDL_SCANCODE_LEFT}, PAD(DPAD_LEFT)},
    {EYE_RIGHT, {SDL_SCANCODE_RIGHT}, PAD(DPAD_RIGHT)},
    {EYE_FORWARD, {SDL_SCANCODE_UP}, PAD(DPAD_UP)},
    {EYE_BACK, {SDL_SCANCODE_DOWN}, PAD(DPAD_DOWN)},
    {SWITCH_BOB, {SDL_SCANCODE_B}, PAD(X)},
    {SWITCH_CAMERA, {SDL_SCANCODE_C}, PAD(Y)},
    {RESTART, {SDL_SCANCODE_BACKSPACE}, PAD(BACK)},
};

static const help_line help[] = {
    {"W, S", "Fly up, down"},
    {"A, D", "Fly along X"},
    {"Arrows", "Move the camera along X and Z"},
    {"B", "Bob"},
    {"C", "Chase, or stand and watch"},
    {"Backspace", "Back to the start"},
    {0},
};

static jib_camera_def watch_def(void) {
    return classic_lens(jib_watch_def(), 1000);
}

static jib_camera_def chase_def(void) {
    jib_camera_def def = classic_lens(jib_chase_def(), 1000);
    def.follow.height = 0.3f;
    def.follow.step_smoothing = 0;
    def.follow.lag = 0.1f;
    def.zoom.distance = 7.5f;
    def.look.start_pitch = jib_radians(-18);
    return def;
}

static const named_camera cameras[] = {{"watch", watch_def}, {"chase", chase_def}, {0}};

/* As much of `motion` as a sphere can make. */
static jib_vec3 clear_part(jib_world world, jib_pos from, jib_vec3 motion, float radius) {
    jib_hit hit;
    if (!sweep_sphere(world, from, vector_of(motion), radius, &hit)) return motion;
    bool leaving = hit.depth > 0 && jib_vec3_dot(motion, hit.normal) > 0;
    return leaving ? motion : jib_vec3_scale(jib_vec3_unit(motion), hit.distance);
}

/* Puts the ship in a room, and the eye as far back as that room allows. */
static bool open_level(scene *self, const scene_options *chosen, problem *why) {
    const float altitude = 1.2f, eye_room = 0.4f;
    watch_state *state = self->state;
    start_point start;
    if (!level_open(&state->level, &start, chosen, scene_level_use(self), why)) return false;
    scenery_open(&state->scenery, &state->level, self);
    state->ship_start = raised_by(start.feet, altitude);
    jib_vec3 back = jib_vec3_scale(eye_offset, 2 * size_in_level);
    state->eye_start = jib_pos_add(
        state->ship_start, clear_part(state->level.world, state->ship_start, back, eye_room));
    return true;
}

/* Most are beyond the plane that the ship flies in, and none hides it at the start. */
static void scatter_cubes(watch_state *state, float size) {
    for (int i = 0; i < WATCH_CUBES; i++) {
        jib_vec3 at = {scatter_between(i, 1, -20, 20), scatter_between(i, 2, -9, 9),
                       scatter_between(i, 3, -24, -4)};
        if (i == 0) at = (jib_vec3){4, 1.8f, -4};
        if (i % 6 == 5) at = (jib_vec3){at.x / 2 + copysignf(5, at.x), at.y, at.z / -4 + 2};
        float edge = size * scatter_between(i, 4, 0.9f, 1.7f);
        jib_object *cube = &state->cubes[i];
        *cube = jib_object_at(jib_pos_add(state->ship_start, jib_vec3_scale(at, size)));
        jib_object_scale_to(cube, (jib_vec3){edge, edge, edge});
        jib_object_turn_to(cube, (jib_vec3){scatter_between(i, 5, -JIB_PI, JIB_PI),
                                            scatter_between(i, 6, -JIB_PI, JIB_PI), 0});
    }
}

static void restart(scene *self) {
    watch_state *state = self->state;
    jib_object_move_to(&state->ship, state->ship_start);
    scene_teleport(self);
    jib_camera_place(&self->camera, state->eye_start, state->ship_start, (jib_vec3){0, 1, 0}, NULL);
}

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    watch_state *state = self->state;
    state->eye_start = jib_pos_add(state->ship_start, eye_offset);
    if (chosen->level && !open_level(self, chosen, why)) return false;
    float size = chosen->level ? size_in_level : 1;
    state->ship = jib_object_at(state->ship_start);
    jib_object_scale_to(&state->ship, (jib_vec3){size, size, size});
    scatter_cubes(state, size);
    state->other_bob = self->camera.def.effects.hover_height > 0 ? 0 : size * bob_height;

    model made;
    builtin_ship(&made);
    state->ship_bounds = box_of_bounds(model_rest_bounds(&made));
    state->ship_drawn = scene_adopt_made(self, &made);
    builtin_color_cube(&made);
    state->cube_drawn = scene_adopt_made(self, &made);
    if (!chosen->level) {
        builtin_space(&made);
        state->space_drawn = scene_adopt_made(self, &made);
    }
    restart(self);
    return true;
}

static void close_scene(scene *self) {
    watch_state *state = self->state;
    scenery_close(&state->scenery);
    level_free(&state->level);
}

static void switch_bob(scene *self) {
    watch_state *state = self->state;
    jib_camera_def def = self->camera.def;
    def.effects.hover_height = state->other_bob;
    state->other_bob = self->camera.def.effects.hover_height;
    jib_camera_set_def(&self->camera, &def, NULL);
    self->news = def.effects.hover_height > 0 ? "Bob on" : "Bob off";
}

/* It moves along one axis at a time, so that it slides along walls, and leans the way it goes. */
static void fly_ship(jib_object *ship, jib_vec2 stick, const jib_frame *frame) {
    const float lean_lag = 0.2f, size = ship->scale.x;
    float pace = size * ship_speed * frame->dt / fmaxf(1, hypotf(stick.x, stick.y));
    const jib_vec3 motions[] = {{pace * stick.x, 0, 0}, {0, pace * stick.y, 0}};
    for (size_t i = 0; i < COUNT_OF(motions); i++)
        jib_object_move_by(
            ship, clear_part(frame->world, ship->position, motions[i], size * ship_radius));
    jib_vec3 lean = {0.45f * stick.y, -0.6f * stick.x, -0.55f * stick.x};
    jib_object_turn_to(ship,
                       jib_vec3_lerp(lean, ship->angles, jib_damp(1, 0, lean_lag, frame->dt)));
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    static const jib_vec3 spin = {0.7f, 1.1f, 0}; /* Radians a second. */
    watch_state *state = self->state;
    if (was_pressed(input, RESTART)) restart(self);
    if (was_pressed(input, SWITCH_BOB)) switch_bob(self);
    if (was_pressed(input, SWITCH_CAMERA)) self->live = 1 - self->live;
    level_stage(&state->level, self->time, frame);
    fly_ship(&state->ship, input->move, frame);
    jib_object_turn_by(&state->cubes[0], jib_vec3_scale(spin, frame->dt));

    frame->subject = (jib_subject){.position = state->ship.position,
                                   .orientation = orientation_of_heading(state->ship.angles.y),
                                   .footing = JIB_FOOTING_AIR};
    frame->move = (jib_vec3){held_axis(input, EYE_LEFT, EYE_RIGHT), 0,
                             held_axis(input, EYE_BACK, EYE_FORWARD)};
    scene_declare_subject(self, jib_object_matrix(&state->ship), state->ship_bounds);
}

/* The ship flies a loop while the camera moves and bobs, and then another with it in chase. */
static controls tour(scene *self, float dt) {
    const tour_leg legs[] = {
        {0.25f, {.move = {0, -0.5f}, .held = action_bit(EYE_FORWARD)}},
        {1.9f, {.move = {0.15f, -0.45f}}},
        {1.2f, {.move = {-0.7f, 0.6f}}},
        {0.6f, {.move = {-0.3f, 0.3f}, .held = action_bit(EYE_LEFT)}},
        {3, {.move = {0.6f, -0.1f}, .pressed = action_bit(SWITCH_BOB)}},
        {2.5f, {.move = {-0.8f, 0.3f}, .pressed = action_bit(SWITCH_CAMERA)}},
        {2.5f, {.move = {0.8f, -0.3f}, .pressed = action_bit(SWITCH_BOB)}},
    };
    return tour_of_legs(self, dt, legs, COUNT_OF(legs),
                        action_bit(RESTART) | action_bit(SWITCH_CAMERA));
}

static void draw(scene *self, draw_list *list) {
    watch_state *state = self->state;
    if (state->level.colliders) {
        scenery_fade(&state->scenery, &state->level, self);
        scenery_draw(&state->scenery, &state->level, list);
    } else {
        list->pass.sky = list->pass.shadows = false;
        list->pass.background = night_background;
        draw_list_add(list, render_item_at(state->space_drawn, self->view.eye));
    }
    for (int i = 0; i < WATCH_CUBES; i++)
        draw_list_add(list, moving_item(state->cube_drawn, jib_object_matrix(&state->cubes[i])));
    render_item ship = moving_item(state->ship_drawn, jib_object_matrix(&state->ship));
    ship.fade = self->view.subject_fade;
    draw_list_add(list, ship);
}

const scene_kind watch_scene = {
    .name = "watch",
    .cameras = cameras,
    .bindings = {bindings, COUNT_OF(bindings)},
    .help = help,
    .state_size = sizeof(watch_state),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .tour = tour,
    .draw = draw,
};
