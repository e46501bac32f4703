/* An editor's orbit round any model. The camera works in the model's own coordinates, with a
 * "metre" chosen to suit the model's size, so one set of settings fits a screw and a city. */
#include "game/scenes/inspect.h"

#include "game/level/level.h"
#include "game/placement.h"
#include "game/scene_model.h"
#include "game/scenes/caption.h"
#include "game/scenes/kit.h"
#include "model/builtin/builtin.h"
#include "support/memory.h"

#include <string.h>

/* The model's box spans from this to twice this, in the camera's own "metres". */
static const float least_span = 16;
static const float start_yaw = 35 * JIB_DEGREE;

enum {
    FIT_BOX = ACTION_OF_SCENE,
    FIT_SPHERE,
    VIEW_FRONT,
    VIEW_SIDE,
    VIEW_TOP,
    VIEW_OPPOSITE,
    VIEW_NEXT,
    SWITCH_LENS,
    SWITCH_GRID,
    PLAY,
    NEXT_CLIP,
    PREVIOUS_CLIP,
    RESTART
};

static const binding bindings[] = {
    {ACTION_LOOK, {MOUSE(LEFT)}, 0},
    {ACTION_DRAG, {MOUSE(RIGHT), MOUSE(MIDDLE)}, 0},
    {FIT_BOX, {SDL_SCANCODE_F}, PAD(X)},
    {FIT_SPHERE, {SDL_SCANCODE_R}, PAD(Y)},
    {VIEW_FRONT, {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}, 0},
    {VIEW_SIDE, {SDL_SCANCODE_3, SDL_SCANCODE_KP_3}, 0},
    {VIEW_TOP, {SDL_SCANCODE_7, SDL_SCANCODE_KP_7}, 0},
    {VIEW_OPPOSITE, {SDL_SCANCODE_9, SDL_SCANCODE_KP_9}, PAD(DPAD_LEFT)},
    {VIEW_NEXT, {SDL_SCANCODE_V}, PAD(DPAD_RIGHT)},
    {SWITCH_LENS, {SDL_SCANCODE_O, SDL_SCANCODE_KP_5}, PAD(B)},
    {SWITCH_GRID, {SDL_SCANCODE_G}, PAD(LEFTSTICK)},
    {PLAY, {SDL_SCANCODE_SPACE}, PAD(A)},
    {NEXT_CLIP, {SDL_SCANCODE_PERIOD}, PAD(RIGHTSHOULDER)},
    {PREVIOUS_CLIP, {SDL_SCANCODE_COMMA}, PAD(LEFTSHOULDER)},
    {RESTART, {SDL_SCANCODE_BACKSPACE}, PAD(BACK)},
};

static const help_line help[] = {
    {"Left drag", "Rotate"},
    {"Right drag, WASD", "Pan"},
    {"Wheel", "Zoom to the cursor"},
    {"F, R", "Fit the box, the sphere"},
    {"1, 3, 7, 9", "Front, side, top, opposite"},
    {"V", "Front, side and top in turn"},
    {"O", "Orthographic, perspective"},
    {"G", "Grid"},
    {"Space", "Play, pause"},
    {"Comma, full stop", "Previous, next clip"},
    {"Backspace", "Back to the start"},
    {0},
};

static jib_camera_def camera_def(void) {
    jib_camera_def def = jib_inspect_def();
    def.lens.near_plane = 0.02f;
    def.zoom.distance_min = 0.05f;
    def.zoom.distance_max = 500;
    def.group.fill = 0.92f;
    return def;
}

/* A level if there is one, or else the hero. */
static bool load_model(inspect_state *state, const scene_options *chosen, const char *path,
                       bool drawn, problem *why) {
    if (!path)
        builtin_hero(&state->model);
    else if (!strcmp(path, LEVEL_BUILT_IN))
        builtin_level(&state->model);
    else if (!scene_model_load(path, (model_options){.skip_textures = !drawn}, chosen,
                               &state->model, why))
        return false;
    state->placement = chosen->level
                           ? placement_of_level(&state->model, chosen)
                           : placement_upright(placement_up(&state->model, chosen->hero_up));
    state->bounds = placed_bounds(model_rest_bounds(&state->model), state->placement);
    return true;
}

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    inspect_state *state = self->state;
    const char *path = chosen->level ? chosen->level : chosen->hero;
    if (!load_model(state, chosen, path, self->renderer, why)) return false;
    state->drawn = scene_adopt(self, &state->model);
    model_pose_init(&state->pose, &state->model);
    state->clip = MODEL_NONE;

    /* A power of two, so that scaling by it rounds nothing. */
    float span = glms_vec3_distance(state->bounds.min, state->bounds.max);
    jib_camera_def def = self->camera.def;
    if (span > 0) def.axes.units_per_metre = exp2f(floorf(log2f(span / least_span)));
    return jib_camera_set_def(&self->camera, &def, NULL) ||
           problem_set(why, "%s: at %g m across it is too %s to show; does it need --level-scale?",
                       path, span, span < 1 ? "small" : "large");
}

static void close_scene(scene *self) {
    inspect_state *state = self->state;
    model_pose_free(&state->pose);
    model_free(&state->model);
}

/* Round the model as it is posed now. */
static void fit(scene *self, bool sphere) {
    const inspect_state *state = self->state;
    model_geometry shape = model_posed_geometry(&state->model, &state->pose);
    model_bounds box = placed_bounds(shape.bounds, state->placement);
    model_geometry_free(&shape);
    vec3s half = glms_vec3_scale(glms_vec3_sub(box.max, box.min), 0.5f);
    jib_volume volume = {.centre = moved_by(moved_by((jib_pos){0}, box.min), half)};
    if (sphere)
        volume.radius = glms_vec3_norm(half);
    else
        volume.half_size = (jib_vec3){half.x, half.y, half.z};
    jib_camera_fit(&self->camera, &volume, NULL);
}

static void restart(scene *self, float aspect) {
    inspect_state *state = self->state;
    state->clip = MODEL_NONE;
    model_pose_sample(&state->pose, &state->model, MODEL_NONE, 0);
    jib_camera_set_look(&self->camera, (jib_vec2){start_yaw, self->camera.def.look.start_pitch});
    jib_camera_update(&self->camera, &(jib_frame){.aspect = aspect}); /* A fit needs the aspect. */
    fit(self, false);
    scene_teleport(self);
    state->framed = true;
}

static void choose_view(scene *self, const controls *input) {
    static const jib_vec2 views[] = {{0, 0}, {JIB_PI / 2, 0}, {0, -JIB_PI / 2}};
    inspect_state *state = self->state;
    int next = state->next_view;
    for (int i = 0; i < (int)COUNT_OF(views); i++) {
        if (!was_pressed(input, VIEW_FRONT + i) && !(was_pressed(input, VIEW_NEXT) && i == next))
            continue;
        jib_camera_turn_to(&self->camera, views[i]);
        state->next_view = (i + 1) % (int)COUNT_OF(views);
    }
    jib_vec2 look = jib_camera_get_look(&self->camera);
    if (was_pressed(input, VIEW_OPPOSITE))
        jib_camera_turn_to(&self->camera, (jib_vec2){look.x + JIB_PI, -look.y});
}

/* The rest pose takes its turn between the last clip and the first. */
static void play_clip(inspect_state *state, const controls *input, float dt) {
    int choices = (int)state->model.clip_count + 1;
    int onward = was_pressed(input, NEXT_CLIP) - was_pressed(input, PREVIOUS_CLIP);
    if (was_pressed(input, PLAY) && state->clip == MODEL_NONE) onward = 1;
    state->paused ^= was_pressed(input, PLAY);
    if (onward) {
        state->clip = (state->clip + 1 + onward + choices) % choices - 1;
        state->clip_time = 0;
        state->paused = false;
    }
    if (!state->paused) state->clip_time += dt;
    double seconds = state->clip == MODEL_NONE ? 0 : state->model.clips[state->clip].seconds;
    model_pose_sample(&state->pose, &state->model, state->clip,
                      seconds > 0 ? (float)fmod(state->clip_time, seconds) : 0);
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    inspect_state *state = self->state;
    if (!state->framed || was_pressed(input, RESTART)) restart(self, frame->aspect);
    play_clip(state, input, frame->dt);
    choose_view(self, input);
    state->hide_grid ^= was_pressed(input, SWITCH_GRID);
    if (was_pressed(input, SWITCH_LENS)) switch_lens(&self->camera);
    if (was_pressed(input, FIT_BOX) || was_pressed(input, FIT_SPHERE))
        fit(self, was_pressed(input, FIT_SPHERE));
    frame->move = (jib_vec3){input->move.x, input->move.y, 0};
    scene_declare_subject(self, jib_mat4_identity(), box_of_bounds(state->bounds));
}

/* It is back at the opening view at 3 s, which is the moment that `jib render` draws by default. */
static controls tour(scene *self, float dt) {
    const uint64_t fitting = action_bit(FIT_BOX);
    const tour_leg legs[] = {
        {1.2f, {.look_rate.x = 0.25f, .zoom_rate = -0.1f}},
        {1.2f, {.look_rate.x = -0.25f}},
        {0.8f, {.pressed = fitting}},
        {0.3f, {.look.x = 600 * dt, .grabbing = true, .pressed = action_bit(PLAY)}},
        {1, {.grabbing = false}},
        {1, {.cursor = {0, 0.45f}, .zoom_rate = 0.7f}},
        {0.8f, {.cursor = {0, 0.45f}, .drag.x = 0.4f * dt, .grabbing = true}},
        {1.5f,
         {.pressed =
              action_bit(VIEW_SIDE) | action_bit(SWITCH_LENS) | action_bit(NEXT_CLIP) | fitting}},
        {1.5f, {.pressed = action_bit(VIEW_TOP) | fitting}},
        {1.5f, {.pressed = action_bit(VIEW_FRONT) | action_bit(NEXT_CLIP) | fitting}},
        {4,
         {.look_rate = {0.4f, -0.03f},
          .pressed = action_bit(SWITCH_LENS) | action_bit(FIT_SPHERE)}},
    };
    return tour_of_legs(self, dt, legs, COUNT_OF(legs), action_bit(RESTART));
}

static void draw(scene *self, draw_list *list) {
    const inspect_state *state = self->state;
    list->pass.sky = false;
    list->pass.background = (render_color){0.19f, 0.21f, 0.26f, 1};

    /* The renderer takes a position in doubles, so the model's far offset goes there. */
    double scale = scene_conversion(self).scale;
    vec3s middle = glms_vec3_center(state->bounds.min, state->bounds.max);
    render_item item = render_item_at(
        state->drawn, (jib_pos){middle.x * scale, middle.y * scale, middle.z * scale});
    mat4s centring =
        glms_translate(glms_scale_make(glms_vec3_fill((float)scale)), glms_vec3_negate(middle));
    item.transform = glms_mat4_mul(centring, state->placement);
    item.grid = false;
    if (state->clip != MODEL_NONE) item.pose = state->pose.world;
    draw_list_add(list, item);
    if (!state->hide_grid) inspect_grid_draw(list, state->bounds, scale);
}

static void present(scene *self) {
    const inspect_state *state = self->state;
    render_draw(self->renderer, &self->drawing.pass);
    if (state->clip == MODEL_NONE) return;
    char *text =
        format_text("%s (%d of %zu)%s", state->model.clips[state->clip].name, state->clip + 1,
                    state->model.clip_count, state->paused ? ", paused" : "");
    caption_draw(self->renderer, whole_screen(self->renderer), text);
    free(text);
}

const scene_kind inspect_scene = {
    .name = "inspect",
    .camera_def = camera_def,
    .bindings = {bindings, COUNT_OF(bindings)},
    .mouse = MOUSE_POINTS,
    .help = help,
    .state_size = sizeof(inspect_state),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .tour = tour,
    .draw = draw,
    .present = present,
};
