/* A car on a circuit or in any level, with the camera behind it. */
#include "game/scenes/chase.h"

#include "game/level/open.h"
#include "game/scenes/kit.h"
#include "model/builtin/circuit.h"
#include "support/memory.h"

enum {
    HANDBRAKE = ACTION_OF_SCENE,
    SWITCH_BINDING,
    RESTART,
    ACCELERATE,
    BRAKE
};

static const jib_box car_bounds = {{-1, 0, -2.1f}, {1, 1.5f, 2.1f}};

static const binding bindings[] = {
    {HANDBRAKE, {SDL_SCANCODE_SPACE}, PAD(B)},
    {SWITCH_BINDING, {SDL_SCANCODE_C}, PAD(Y)},
    {RESTART, {SDL_SCANCODE_BACKSPACE}, PAD(BACK)},
    {ACCELERATE, {0}, PAD(A)},
    {BRAKE, {0}, PAD(X)},
};

static const help_line help[] = {
    {"W, S", "Accelerate, brake and reverse"},
    {"A, D", "Steer"},
    {"Space", "Handbrake"},
    {"C", "Bind to the whole frame, or the heading"},
    {"Right drag", "Look; it comes back by itself"},
    {"Wheel", "Zoom"},
    {"Backspace", "Back to the start"},
    {0},
};

static jib_camera_def camera_def(void) {
    jib_camera_def def = jib_chase_def();
    def.lens.fov = 55 * JIB_DEGREE;
    def.lens.speed_fov_at = CAR_TOP_SPEED;
    def.zoom.distance = 6;
    def.follow.look_ahead = 0.06f;
    def.follow.height = 1.3f;
    return def;
}

static bool open_circuit(chase_state *state, level_use use, problem *why) {
    vec3s line[CIRCUIT_POINTS];
    circuit_line(line);
    state->lap = (route){allocate(CIRCUIT_POINTS, sizeof(jib_pos)), CIRCUIT_POINTS, CIRCUIT_POINTS};
    for (int i = 0; i < CIRCUIT_POINTS; i++) state->lap.points[i] = moved_by((jib_pos){0}, line[i]);
    state->start =
        (start_point){state->lap.points[0], heading_of_direction(glms_vec3_sub(line[1], line[0]))};
    return level_make(&state->level, builtin_circuit, use, why);
}

static bool open_body(scene *self, const scene_options *chosen, problem *why) {
    static const hero_kind vehicle = {builtin_car, .height = 2, .length = 4.2f};
    chase_state *state = self->state;
    state->has_hero = chosen->hero;
    if (chosen->hero) {
        if (!hero_load_as(&state->hero, &vehicle, chosen, why)) return false;
        state->body_drawn = scene_adopt(self, &state->hero.model);
        return true;
    }
    model made;
    builtin_car(&made);
    state->body_drawn = scene_adopt_made(self, &made);
    builtin_wheel(&made);
    state->wheel_drawn = scene_adopt_made(self, &made);
    return true;
}

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    chase_state *state = self->state;
    level_use use = scene_level_use(self);
    start_point *start = chosen->replaying ? NULL : &state->start;
    bool placed = chosen->level ? level_open(&state->level, start, chosen, use, why)
                                : open_circuit(state, use, why);
    if (!placed || !open_body(self, chosen, why)) return false;
    scenery_open(&state->scenery, &state->level, self);
    state->car = car_at(state->start.feet, state->start.heading);

    jib_horizon_settings *other = &state->other_horizon;
    *other = self->camera.def.horizon;
    other->inherit_pitch = other->inherit_roll = other->inherit_roll < 1 ? 1 : 0;
    return true;
}

static void close_scene(scene *self) {
    chase_state *state = self->state;
    hero_free(&state->hero);
    route_free(&state->lap);
    scenery_close(&state->scenery);
    level_free(&state->level);
}

static void switch_binding(scene *self) {
    chase_state *state = self->state;
    jib_camera_def def = self->camera.def;
    def.horizon = state->other_horizon;
    state->other_horizon = self->camera.def.horizon;
    jib_camera_set_def(&self->camera, &def, NULL);
    self->news = def.horizon.inherit_roll < 1 ? "Bound to the heading" : "Bound to the whole frame";
}

/* A track holds only the heading, so the tilt comes from the ground, here and in play alike. */
static void tilt_to_ground(chase_state *state, jib_frame *frame, float heading, bool settled) {
    const float springs = 0.04f; /* A half-life. */
    jib_subject *subject = &frame->subject;
    car_ground below = car_find_ground(frame->world, subject->position, heading);
    vec3s goal = below.found || !settled ? below.up : state->ground_up;
    vec3s lag = glms_vec3_zero();
    for (int i = 0; settled && i < 3; i++) {
        float before = state->ground_up.raw[i];
        lag.raw[i] = jib_damp(state->up.raw[i] - before, goal.raw[i] - before, springs, frame->dt);
    }
    state->up = glms_vec3_add(goal, lag);
    state->ground_up = goal;
    vec3s up = state->up, ahead = car_ahead(heading, up);
    subject->orientation = jib_quat_look((jib_vec3){ahead.x, ahead.y, ahead.z},
                                         (jib_vec3){up.x, up.y, up.z}, JIB_RIGHT_HANDED);
}

static void replay(scene *self, jib_frame *frame) {
    chase_state *state = self->state;
    jib_subject *subject = &frame->subject;
    bool settled = self->time > 0 && !self->teleported;
    if (was_pressed(&self->input, SWITCH_BINDING)) switch_binding(self);
    level_stage(&state->level, self->time, frame);

    vec3s moved =
        settled ? flattened(offset_between(state->feet, subject->position)) : glms_vec3_zero();
    if (subject->orientation.y != 0 || subject->orientation.w != 0)
        state->heading = heading_of_orientation(subject->orientation);
    else if (glms_vec3_norm(moved) > 0)
        state->heading = heading_of_direction(moved);
    state->feet = subject->position;
    state->rolled =
        jib_wrap_angle(state->rolled + glms_vec3_dot(moved, direction_of_heading(state->heading)) /
                                           CAR_WHEEL_RADIUS);
    state->steered = heading_eased(state->steered, -0.45f * self->input.move.x, frame->dt);
    if (state->has_hero) hero_follow(&state->hero, subject, settled ? frame->dt : 0);
    tilt_to_ground(state, frame, state->heading, settled);
    declare_body(self, subject->position, subject->orientation, car_bounds);
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    const float longest_fall = 10; /* Metres below the whole level. */
    chase_state *state = self->state;
    car_controls held = {glm_clamp(input->move.y + held_axis(input, BRAKE, ACCELERATE), -1, 1),
                         input->move.x, is_held(input, HANDBRAKE)};
    level_stage(&state->level, self->time, frame);
    car_update(&state->car, frame->world, held, frame->dt);
    if (was_pressed(input, RESTART) ||
        state->car.feet.y < state->level.solid.bounds.min.y - longest_fall) {
        state->car = car_at(state->start.feet, state->start.heading);
        state->driver = (driver){0};
        scene_teleport(self);
    }
    frame->subject =
        (jib_subject){.position = state->car.feet,
                      .orientation = orientation_of_heading(state->car.heading),
                      .footing = state->car.grounded ? JIB_FOOTING_GROUND : JIB_FOOTING_AIR};
    replay(self, frame);
}

/* It looks round the side of the car, lets the view come back, and tries the other binding. */
static controls tour(scene *self, float dt) {
    const float give_up_after = 6;
    const tour_leg legs[] = {
        {4, {.zoom = 0}},
        {0.8f, {.look_rate.x = -0.7f}},
        {4.2f, {.zoom = 0}},
        {6, {.pressed = action_bit(SWITCH_BINDING)}},
    };
    chase_state *state = self->state;
    if (!state->lap.count) state->lap = route_tour(&state->level, state->start.feet);
    controls input = tour_of_legs(self, dt, legs, COUNT_OF(legs), action_bit(SWITCH_BINDING));
    input.move = driver_steer(&state->driver, &state->lap, &state->car, dt);
    if (state->driver.stalled_for > give_up_after) input.pressed |= action_bit(RESTART);
    return input;
}

static void draw_wheels(const chase_state *state, render_item wheel, draw_list *list) {
    mat4s frame = wheel.transform;
    wheel.model = state->wheel_drawn;
    for (int i = 0; i < 4; i++) {
        bool front = i < 2;
        vec3s hub = {{i % 2 ? CAR_HALF_TRACK : -CAR_HALF_TRACK, CAR_WHEEL_RADIUS,
                      front ? -CAR_HALF_BASE : CAR_HALF_BASE}};
        mat4s steered = glms_rotate_y(glms_translate(frame, hub), front ? state->steered : 0);
        wheel.transform = glms_rotate_x(steered, -state->rolled);
        draw_list_add(list, wheel);
    }
}

static void draw(scene *self, draw_list *list) {
    chase_state *state = self->state;
    scenery_fade(&state->scenery, &state->level, self);
    scenery_draw(&state->scenery, &state->level, list);
    render_item body =
        moving_item_at(state->body_drawn, state->feet, self->frame.subject.orientation);
    body.fade = self->view.subject_fade;
    if (state->has_hero) {
        body.pose = hero_item(&state->hero, state->body_drawn).pose;
        body.transform = glms_mat4_mul(body.transform, state->hero.placement);
    } else {
        draw_wheels(state, body, list);
    }
    draw_list_add(list, body);
}

const scene_kind chase_scene = {
    .name = "chase",
    .camera_def = camera_def,
    .bindings = {bindings, COUNT_OF(bindings)},
    .help = help,
    .state_size = sizeof(chase_state),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .replay = replay,
    .replay_takes_controls = true,
    .tour = tour,
    .draw = draw,
};
