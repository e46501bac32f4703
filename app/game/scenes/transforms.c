/* World, view and projection: one teapot turns about X and then Z, beside one that stays still. */
#include "game/scenes/kit.h"
#include "model/builtin/classics.h"
#include "support/memory.h"

static const double turn_period = 8; /* Seconds. */
static const jib_vec3 turning_place = {-2.2f, 0, 0}, still_place = {2.3f, -1.25f, 0};

enum {
    SWAP_ORDER = ACTION_OF_SCENE,
    RESTART
};

typedef struct transforms_state {
    const render_model *turning, *still, *table;
    jib_box bounds;
    bool z_first;
} transforms_state;

static const binding bindings[] = {
    {SWAP_ORDER, {SDL_SCANCODE_SPACE}, PAD(A)},
    {RESTART, {SDL_SCANCODE_BACKSPACE}, PAD(BACK)},
};

static const help_line help[] = {
    {"Space", "Swap the order of the two turns"},
    {"WASD, arrows", "Move the eye"},
    {"Right drag", "Look"},
    {"Backspace", "Back to the start"},
    {0},
};

static jib_camera_def camera_def(void) {
    return classic_lens(jib_fly_def(), 500);
}

static void place_camera(scene *self) {
    jib_camera_place(&self->camera, (jib_pos){0, 5, 9}, (jib_pos){0}, (jib_vec3){0, 1, 0}, NULL);
}

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    if (chosen->level) return problem_set(why, "--level: the transforms scene has no level");
    transforms_state *state = self->state;
    model made;
    builtin_teapot(&made, 0xe8622c);
    state->bounds = box_of_bounds(model_rest_bounds(&made));
    state->turning = scene_adopt_made(self, &made);
    builtin_teapot(&made, 0x2f8fb5);
    state->still = scene_adopt_made(self, &made);
    builtin_high_table(&made);
    state->table = scene_adopt_made(self, &made);
    place_camera(self);
    return true;
}

static void close_scene(scene *self) {
    (void)self;
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    (void)frame;
    transforms_state *state = self->state;
    if (was_pressed(input, SWAP_ORDER)) {
        state->z_first = !state->z_first;
        self->news = state->z_first ? "About Z, and then X" : "About X, and then Z";
    }
    if (was_pressed(input, RESTART)) place_camera(self);

    float angle = 2 * JIB_PI * (float)fmod(self->time / turn_period, 1);
    jib_mat4 x = jib_mat4_rotation_x(angle), z = jib_mat4_rotation_z(angle);
    jib_mat4 steps[] = {state->z_first ? z : x, state->z_first ? x : z,
                        jib_mat4_translation(turning_place)};
    scene_declare_subject(self, jib_mat4_chain(steps, COUNT_OF(steps)), state->bounds);
}

/* A whole turn in each order. They meet where the teapot is upright. */
static controls tour(scene *self, float dt) {
    const tour_leg legs[] = {{(float)turn_period, {.held = 0}}};
    return tour_of_legs(self, dt, legs, COUNT_OF(legs), action_bit(SWAP_ORDER));
}

/* With the model's own X, Y and Z in red, green and blue. */
static void draw_teapot(draw_list *list, const render_model *teapot, jib_mat4 world) {
    const float length = 2;
    draw_list_add(list, moving_item(teapot, world));
    jib_pos origin = jib_pos_add((jib_pos){0}, jib_mat4_point(&world, (jib_vec3){0}));
    for (int i = 0; i < 3; i++) {
        jib_vec3 axis = {(float)(i == 0), (float)(i == 1), (float)(i == 2)};
        jib_pos tip = jib_pos_add(origin, jib_mat4_direction(&world, jib_vec3_scale(axis, length)));
        draw_list_add_line(list, (render_line){origin, tip, .color = {axis.x, axis.y, axis.z, 1}});
    }
}

static void draw(scene *self, draw_list *list) {
    const transforms_state *state = self->state;
    list->pass.sky = false;
    list->pass.background = list->pass.wireframe ? night_background : day_background;
    draw_list_add(list, render_item_at(state->table, (jib_pos){0}));
    draw_teapot(list, state->turning, self->subject.world);
    draw_teapot(list, state->still, jib_mat4_translation(still_place));
}

const scene_kind transforms_scene = {
    .name = "transforms",
    .camera_def = camera_def,
    .bindings = {bindings, COUNT_OF(bindings)},
    .switches = {.cull_back_faces = true, .fog = true},
    .help = help,
    .state_size = sizeof(transforms_state),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .tour = tour,
    .draw = draw,
};
