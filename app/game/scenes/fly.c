/* The keyboard camera. It runs in Direct3D's left-handed axes, and the mesh is held in the
 * program's right-handed ones: the library converts the view one way and the sweeps both ways. */
#include "game/level/scenery.h"
#include "game/placement.h"
#include "game/scenes/kit.h"
#include "model/builtin/classics.h"
#include "support/memory.h"

static const float turn_speed = 90 * JIB_DEGREE; /* A second. */

enum {
    SWITCH_COLLISION = ACTION_OF_SCENE,
    RESTART
};

typedef struct fly_state {
    level level;
    scenery scenery;
    jib_world solid; /* In the program's axes. */
    jib_conversion to_program, from_program;
    bool has_sky; /* Its haze would wash out a room that is drawn five times its size. */
} fly_state;

static const binding bindings[] = {
    {ACTION_RISE, {SDL_SCANCODE_HOME, SDL_SCANCODE_E}, PAD(RIGHTSHOULDER)},
    {ACTION_SINK, {SDL_SCANCODE_END, SDL_SCANCODE_Q}, PAD(LEFTSHOULDER)},
    {ACTION_TURN_RIGHT, {SDL_SCANCODE_KP_PLUS}, 0},
    {ACTION_TURN_LEFT, {SDL_SCANCODE_KP_MINUS}, 0},
    {ACTION_TILT_UP, {SDL_SCANCODE_KP_MULTIPLY}, 0},
    {ACTION_TILT_DOWN, {SDL_SCANCODE_KP_DIVIDE}, 0},
    {SWITCH_COLLISION, {SDL_SCANCODE_C}, PAD(X)},
    {RESTART, {SDL_SCANCODE_BACKSPACE}, PAD(BACK)},
};

static const help_line help[] = {
    {"Arrows, WASD", "Fly"},
    {"Home, End (E, Q)", "Rise, sink"},
    {"Keypad + -", "Turn right, left"},
    {"Keypad * /", "Tilt up, down"},
    {"Right drag", "Look"},
    {"C", "Collision off, on"},
    {"Backspace", "Back to the start"},
    {0},
};

static jib_camera_def camera_def(void) {
    jib_camera_def def = classic_lens(jib_fly_def(), 10000);
    def.axes = jib_axes_direct3d;
    def.look.stick_speed = turn_speed;
    return def;
}

static void place_camera(scene *self) {
    jib_camera_place(&self->camera, (jib_pos){0, 2, -10}, (jib_pos){0, 2, 0}, (jib_vec3){0, 1, 0},
                     NULL);
}

static bool load_mesh(scene *self, scene_options chosen, problem *why) {
    level *place = &((fly_state *)self->state)->level;
    if (chosen.level_scale <= 0) chosen.level_scale = BUILTIN_TEMPLE_SCALE;
    /* Any mesh will do here, so one that is unlike a level gets no advice. */
    if (chosen.level) return level_load(place, &chosen, scene_level_use(self), why);
    *place = (level){.name = "the temple"};
    return builtin_temple(&place->model, why) && level_place(place, &chosen, why);
}

/* As a Direct3D program has it: the mesh's left-handed bounds, under a world matrix that scales. */
static void declare_mesh(scene *self, const level *place) {
    float scale = glms_vec4_norm(place->placement.col[0]);
    mat4s to_file = glms_scale_make((vec3s){{1 / scale, 1 / scale, -1 / scale}});
    scene_declare_subject(self, jib_mat4_scaling((jib_vec3){scale, scale, scale}),
                          box_of_bounds(placed_bounds(place->solid.bounds, to_file)));
}

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    fly_state *state = self->state;
    if (!load_mesh(self, *chosen, why)) return false;
    scenery_open(&state->scenery, &state->level, self);
    declare_mesh(self, &state->level);
    state->has_sky = !chosen->level;
    state->to_program = scene_conversion(self);
    state->from_program = jib_conversion_between(&jib_axes_opengl, &self->camera.def.axes);
    place_camera(self);
    return true;
}

static void close_scene(scene *self) {
    fly_state *state = self->state;
    scenery_close(&state->scenery);
    level_free(&state->level);
}

/* Both sets of axes are in metres, so lengths pass as they are. */
static bool sweep_left_handed(const void *context, const jib_sweep *sweep, jib_hit *hit) {
    const fly_state *state = context;
    jib_sweep converted = *sweep;
    converted.from = jib_convert_position(&state->to_program, sweep->from);
    converted.direction = jib_convert_direction(&state->to_program, sweep->direction);
    if (!state->solid.sweep(state->solid.context, &converted, hit)) return false;
    hit->normal = jib_convert_direction(&state->from_program, hit->normal);
    return true;
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    fly_state *state = self->state;
    if (was_pressed(input, RESTART)) place_camera(self);
    if (was_pressed(input, SWITCH_COLLISION)) {
        jib_camera_def def = self->camera.def;
        def.collision.enabled = !def.collision.enabled;
        jib_camera_set_def(&self->camera, &def, NULL);
        self->news = def.collision.enabled ? "Collision on" : "Collision off";
    }
    level_stage(&state->level, self->time, frame);
    state->solid = frame->world;
    frame->world = (jib_world){sweep_left_handed, state};
}

/* Up the avenue, up over the temple, and once round it. */
static controls tour(scene *self, float dt) {
    static const tour_leg legs[] = {
        {4, {.move.y = 0.2f}},
        {2, {.move.y = 0.2f, .rise = 0.6f, .look_rate.y = -0.135f}},
        {18, {.move.x = 0.8f, .look_rate.x = -0.222f}},
    };
    return tour_of_legs(self, dt, legs, COUNT_OF(legs), action_bit(RESTART));
}

static void draw(scene *self, draw_list *list) {
    fly_state *state = self->state;
    list->pass.sky = state->has_sky && !list->pass.wireframe;
    list->pass.background = list->pass.wireframe ? night_background : day_background;
    scenery_draw(&state->scenery, &state->level, list);
}

const scene_kind fly_scene = {
    .name = "fly",
    .camera_def = camera_def,
    .bindings = {bindings, COUNT_OF(bindings)},
    .switches = {.wireframe = true, .unlit = true},
    .help = help,
    .state_size = sizeof(fly_state),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .tour = tour,
    .draw = draw,
};
