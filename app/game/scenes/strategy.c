/* A map from above, with a patrol that marches across it. A second camera follows the patrol's
 * leader from the side. */
#include "game/character/hero.h"
#include "game/level/open.h"
#include "game/level/route.h"
#include "game/level/scenery.h"
#include "game/scenes/kit.h"
#include "model/builtin/landscape.h"
#include "model/builtin/village.h"
#include "support/memory.h"

#include <string.h>

enum {
    UNITS = 5
};

static const float march_speed = 1.6f, unit_spacing = 2.2f;

enum {
    SWITCH_LENS = ACTION_OF_SCENE,
    SWITCH_CAMERA,
    RESTART
};

typedef struct strategy_state {
    level level;
    scenery scenery;
    jib_volume bounds; /* Of the pivot. */
    route patrol;
    double *marks; /* How far along the patrol each point is, and then the length of a lap. */
    hero unit;     /* They all march in step. */
    const render_model *unit_drawn;
} strategy_state;

static const binding bindings[] = {
    {ACTION_DRAG, {MOUSE(LEFT), MOUSE(MIDDLE)}, 0},
    {ACTION_TURN_LEFT, {SDL_SCANCODE_Q}, PAD(LEFTSHOULDER)},
    {ACTION_TURN_RIGHT, {SDL_SCANCODE_E}, PAD(RIGHTSHOULDER)},
    {SWITCH_LENS, {SDL_SCANCODE_O}, PAD(X)},
    {SWITCH_CAMERA, {SDL_SCANCODE_C}, PAD(Y)},
    {RESTART, {SDL_SCANCODE_BACKSPACE}, PAD(BACK)},
};

static const help_line help[] = {
    {"WASD, screen's edge", "Pan"},     {"Left drag", "Drag the map"},
    {"Q, E, right drag", "Rotate"},     {"Wheel", "Zoom to the cursor"},
    {"O", "Orthographic, perspective"}, {"C", "Follow a unit from the side, or stop"},
    {"Backspace", "Back to the start"}, {0},
};

static jib_camera_def map_def(void) {
    jib_camera_def def = jib_strategy_def();
    def.look.start_pitch = -38 * JIB_DEGREE;
    def.zoom.distance = 38;
    return def;
}

static jib_camera_def side_def(void) {
    jib_camera_def def = jib_side_on_def();
    def.look.pitch_min = def.look.pitch_max = def.look.start_pitch = -14 * JIB_DEGREE;
    def.zoom.distance = 11;
    return def;
}

static const named_camera cameras[] = {{"strategy", map_def}, {"side-on", side_def}, {0}};

/* Out along the south of the trail and back, keeping to the right. */
static route village_patrol(void) {
    enum {
        POINTS = 100
    };
    route patrol = {allocate(POINTS, sizeof(jib_pos)), POINTS, POINTS};
    for (int i = 0; i < POINTS; i++) {
        float angle = 2 * JIB_PI * (float)i / POINTS;
        vec3s at = landscape_trail(0.025f + 0.045f * sinf(angle));
        at.z += 0.9f * tanhf(5 * cosf(angle));
        patrol.points[i] = (jib_pos){at.x, landscape_height(at.x, at.z), at.z};
    }
    return patrol;
}

static bool open_map(strategy_state *state, const scene_options *chosen, level_use use,
                     problem *why) {
    if (!chosen->level) {
        state->patrol = village_patrol();
        state->bounds.half_size = (jib_vec3){LANDSCAPE_VALE, INFINITY, LANDSCAPE_VALE};
        return level_make(&state->level, builtin_village, use, why);
    }
    start_point start;
    if (!level_open(&state->level, &start, chosen, use, why)) return false;
    state->patrol = route_tour(&state->level, start.feet);
    model_bounds box = state->level.solid.bounds;
    state->bounds = (jib_volume){
        .centre = moved_by((jib_pos){0}, glms_vec3_center(box.min, box.max)),
        .half_size = {(box.max.x - box.min.x) / 2, INFINITY, (box.max.z - box.min.z) / 2}};
    return true;
}

static void measure_patrol(strategy_state *state) {
    const route *loop = &state->patrol;
    state->marks = allocate(loop->count + 1, sizeof *state->marks);
    for (size_t i = 0; i < loop->count; i++)
        state->marks[i + 1] =
            state->marks[i] +
            distance_between(loop->points[i], loop->points[(i + 1) % loop->count]);
}

static jib_pos along_patrol(const strategy_state *state, double distance) {
    const route *loop = &state->patrol;
    const double *marks = state->marks, lap = marks[loop->count];
    if (lap == 0) return loop->points[0];
    distance -= lap * floor(distance / lap);
    size_t i = 0;
    while (i + 1 < loop->count && marks[i + 1] <= distance) i++;
    vec3s leg = offset_between(loop->points[i], loop->points[(i + 1) % loop->count]);
    return moved_by(loop->points[i], glms_vec3_scale_as(leg, (float)(distance - marks[i])));
}

/* The leader's rank is 0. */
static jib_subject unit_at(const strategy_state *state, double time, int rank) {
    const double stride = 0.6, distance = march_speed * time - (double)unit_spacing * rank;
    vec3s way = offset_between(along_patrol(state, distance - stride),
                               along_patrol(state, distance + stride));
    return (jib_subject){.position = along_patrol(state, distance),
                         .orientation = orientation_of_heading(heading_of_direction(way)),
                         .footing = JIB_FOOTING_GROUND};
}

static void restart(scene *self) {
    const strategy_state *state = self->state;
    const jib_camera_def *def = &self->camera.def;
    jib_pos middle = state->patrol.points[0];
    float pitch = def->look.start_pitch;
    jib_vec3 back = {0, -sinf(pitch), cosf(pitch)};
    jib_camera_place(&self->camera, jib_pos_add(middle, jib_vec3_scale(back, def->zoom.distance)),
                     middle, def->axes.up, NULL);
    self->live = 0;
}

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    strategy_state *state = self->state;
    if (!hero_load(&state->unit, chosen, why) ||
        !open_map(state, chosen, scene_level_use(self), why))
        return false;
    measure_patrol(state);
    scenery_open(&state->scenery, &state->level, self);
    state->unit_drawn = scene_adopt(self, &state->unit.model);
    jib_camera_confine(&self->camera, &state->bounds, NULL);
    restart(self);
    return true;
}

static void close_scene(scene *self) {
    strategy_state *state = self->state;
    free(state->marks);
    route_free(&state->patrol);
    hero_free(&state->unit);
    scenery_close(&state->scenery);
    level_free(&state->level);
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    strategy_state *state = self->state;
    if (was_pressed(input, RESTART)) restart(self);
    if (was_pressed(input, SWITCH_CAMERA)) self->live = 1 - self->live;
    if (was_pressed(input, SWITCH_LENS)) switch_lens(&self->cameras[self->live]);
    frame->subject = unit_at(state, self->time, 0);
    declare_person(self, frame->subject.position, frame->subject.orientation);
    self->subject.meant_to_show = self->live;
    level_stage(&state->level, self->time, frame);
    hero_follow(&state->unit, &frame->subject, frame->dt);
}

static controls tour(scene *self, float dt) {
    const tour_leg legs[] = {
        {1.5f, {.move = {-0.08f, 0.22f}, .look_rate.x = -0.15f}},
        {1.5f, {.cursor = {0.25f, -0.2f}, .zoom_rate = 0.12f}},
        {1, {.cursor = {-0.99f, 0}}},
        {0.6f, {.cursor = {0, -0.2f}, .drag = {-0.5f * dt, -0.6f * dt}, .grabbing = true}},
        {1.7f, {.zoom_rate = -0.25f}},
        {3, {.look_rate.x = 0.35f, .pressed = action_bit(SWITCH_LENS)}},
        {6, {.pressed = action_bit(SWITCH_CAMERA)}},
        {1, {.pressed = action_bit(SWITCH_CAMERA) | action_bit(SWITCH_LENS)}},
    };
    return tour_of_legs(self, dt, legs, COUNT_OF(legs), action_bit(RESTART));
}

static void draw(scene *self, draw_list *list) {
    strategy_state *state = self->state;
    if (self->live)
        scenery_fade(&state->scenery, &state->level, self);
    else
        memset(state->scenery.fades, 0, state->level.object_count * sizeof *state->scenery.fades);
    scenery_draw(&state->scenery, &state->level, list);
    list->pass.sky = self->view.lens.fov > 0;
    list->pass.background = day_background;
    render_item figure = hero_item(&state->unit, state->unit_drawn);
    figure.spot_radius = 0;
    for (int rank = 0; rank < UNITS; rank++) {
        jib_subject unit = unit_at(state, self->time, rank);
        figure.position = unit.position;
        figure.transform =
            glms_mat4_mul(glms_rotate_make(heading_of_orientation(unit.orientation), GLMS_YUP),
                          state->unit.placement);
        figure.fade = rank ? 0 : self->view.subject_fade;
        draw_list_add(list, figure);
    }
}

const scene_kind strategy_scene = {
    .name = "strategy",
    .cameras = cameras,
    .bindings = {bindings, COUNT_OF(bindings)},
    .mouse = MOUSE_POINTS,
    .help = help,
    .state_size = sizeof(strategy_state),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .tour = tour,
    .draw = draw,
};
