/* Up changes in play: round a small planet, through a loop and across a gravity flip. Physics ticks
 * at a fixed rate, and a ferry carries the hero. */
#include "game/scenes/planet.h"

#include "game/scenes/caption.h"
#include "game/scenes/kit.h"
#include "model/builtin/classics.h"
#include "support/memory.h"

#include <string.h>

static const float run_speed = 6, jump_grace = 0.12f;

static const binding bindings[] = {WALKER_BINDINGS};

static const help_line help[] = {
    {"WASD, arrows", "Run: follow the stones"},
    {"Shift", "Walk"},
    {"Space", "Jump"},
    {"Right drag", "Look"},
    {"Wheel", "Zoom"},
    {"Backspace", "Back to the start"},
    {0},
};

static jib_camera_def camera_def(void) {
    jib_camera_def def = jib_third_person_def();
    def.lens.fov = jib_radians(70);
    def.follow.height = 1.3f;
    def.look.start_pitch = jib_radians(-24);
    def.zoom.distance = 5;
    def.zoom.distance_max = 40;
    return def;
}

static bool open_ferry(scene *self, problem *why) {
    planet_state *state = self->state;
    model made;
    builtin_ferry(&made, self->renderer);
    model_geometry shape = model_rest_geometry(&made);
    state->ferry_drawn = scene_adopt_made(self, &made);
    state->ferry = level_mesh_of(shape, "the ferry", why);

    jib_placed_set still = state->level.colliders->still;
    state->colliders = allocate(still.count + 1, sizeof *state->colliders);
    memcpy(state->colliders, still.items, still.count * sizeof *still.items);
    state->colliders[still.count] = jib_placed_mesh_of(state->ferry);
    state->colliders[still.count].id = FERRY_ID;
    state->world = (jib_placed_set){state->colliders, still.count + 1};
    return state->ferry;
}

static void restart(scene *self) {
    planet_state *state = self->state;
    state->runner = runner_at_start();
    state->to_daylight = jib_quat_identity();
    jib_subject subject = runner_subject(&state->runner);
    subject.teleported = true;
    jib_ticker_push(&state->ticker, &subject);
    jib_camera_def def = self->camera.def;
    jib_camera_init(&self->camera, &def, NULL);
}

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    planet_state *state = self->state;
    if (chosen->level) return problem_set(why, "--level: the planet scene has a world of its own");
    state->level.name = "the planet";
    builtin_planet(&state->level.model, self->renderer);
    if (!level_place(&state->level, &(scene_options){0}, why) || !open_ferry(self, why) ||
        !hero_load(&state->hero, chosen, why))
        return false;
    scenery_open(&state->scenery, &state->level, self);
    state->hero_drawn = scene_adopt(self, &state->hero.model);
    model space;
    builtin_space(&space);
    state->space_drawn = scene_adopt_made(self, &space);
    restart(self);
    return true;
}

static void close_scene(scene *self) {
    planet_state *state = self->state;
    hero_free(&state->hero);
    free(state->colliders);
    jib_mesh_destroy(state->ferry);
    scenery_close(&state->scenery);
    level_free(&state->level);
}

static jib_placed_mesh *ferry_of(const planet_state *state) {
    return &state->colliders[state->world.count - 1];
}

static jib_world world_at(planet_state *state, double time) {
    ferry_pose pose = planet_ferry_at(time);
    ferry_of(state)->position = pose.position;
    ferry_of(state)->rotation = pose.rotation;
    return jib_placed_world(&state->world);
}

/* Returns the share of a tick that is left over. */
static float run_ticks(scene *self, jib_vec3 velocity) {
    planet_state *state = self->state;
    double due = self->time / RUNNER_TICK;
    while ((double)state->ticks + 1 <= due) {
        double time = (double)++state->ticks * RUNNER_TICK;
        bool jump = state->runner.grounded && time < state->jump_until;
        if (jump) state->jump_until = 0;
        runner_intent intent = {velocity, self->view.move_forward, jump};
        runner_tick(&state->runner, world_at(state, time), intent, time);
        jib_subject subject = runner_subject(&state->runner);
        jib_ticker_push(&state->ticker, &subject);
    }
    return (float)(due - (double)state->ticks);
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    planet_state *state = self->state;
    jib_vec3 way = jib_view_move_direction(&self->view, input->move);
    if (was_pressed(input, WALKER_JUMP)) state->jump_until = self->time + jump_grace;
    if (was_pressed(input, WALKER_RESPAWN)) {
        restart(self);
        scene_teleport(self);
    }
    float speed = is_held(input, WALKER_WALK) ? CHARACTER_WALK_SPEED : run_speed;
    frame->subject = jib_ticker_sample(&state->ticker, run_ticks(self, jib_vec3_scale(way, speed)));
    declare_person(self, frame->subject.position, frame->subject.orientation);
    /* What is shown lies between the last two ticks, so it is one tick old. */
    frame->world = world_at(state, self->time - RUNNER_TICK);

    gait_update(&state->hero.gait, &state->hero.model, jib_vec3_length(state->runner.velocity),
                state->runner.grounded, frame->dt);
    jib_vec3 out = jib_pos_sub(frame->subject.position, (jib_pos){0});
    jib_quat to_top =
        jib_quat_between(jib_quat_rotate(state->to_daylight, out), (jib_vec3){0, 1, 0});
    state->to_daylight = jib_quat_unit(jib_quat_then(state->to_daylight, to_top));
}

static jib_pos turned_about_origin(jib_quat turn, jib_pos place) {
    return jib_pos_add((jib_pos){0}, jib_quat_rotate(turn, jib_pos_sub(place, (jib_pos){0})));
}

static render_item turned_item(render_item item, jib_quat q) {
    item.transform = glms_mat4_mul(glms_quat_mat4((versors){{q.x, q.y, q.z, q.w}}), item.transform);
    return item;
}

static void draw(scene *self, draw_list *list) {
    planet_state *state = self->state;
    list->pass.sky = false;
    list->pass.background = night_background;
    draw_list_add(list, render_item_at(state->space_drawn, self->view.eye));
    scenery_fade(&state->scenery, &state->level, self);
    scenery_draw(&state->scenery, &state->level, list);
    const jib_placed_mesh *ferry = ferry_of(state);
    draw_list_add(
        list, turned_item(render_item_at(state->ferry_drawn, ferry->position), ferry->rotation));

    state->hero.feet = self->frame.subject.position;
    render_item figure = hero_item(&state->hero, state->hero_drawn);
    figure.fade = self->view.subject_fade;
    if (state->runner.gravity.field != FIELD_PLANET) figure.spot_radius = 0;
    draw_list_add(list, turned_item(figure, self->frame.subject.orientation));
}

static const char *caption_of(const runner *hero_body) {
    static const char *const in_field[] = {[FIELD_PLANET] = "Up is away from the planet",
                                           [FIELD_LOOP] = "Up is toward the middle of the loop",
                                           [FIELD_ROOF] = "Gravity has flipped"};
    return hero_body->aboard ? "No lag behind a moving platform"
                             : in_field[hero_body->gravity.field];
}

/* The renderer's sun is fixed above +Y. Turning the whole picture, camera and all, changes only the
 * light, and spares the hero the night. */
static void present(scene *self) {
    const planet_state *state = self->state;
    jib_quat turn = state->to_daylight;
    draw_list *list = &self->drawing;
    for (render_item *item = list->items; item < list->items + list->pass.item_count; item++) {
        *item = turned_item(*item, turn);
        item->position = turned_about_origin(turn, item->position);
    }
    jib_view *view = &list->pass.view;
    view->eye = turned_about_origin(turn, view->eye);
    view->pivot = turned_about_origin(turn, view->pivot);
    view->right = jib_quat_rotate(turn, view->right);
    view->up = jib_quat_rotate(turn, view->up);
    view->forward = jib_quat_rotate(turn, view->forward);
    render_draw(self->renderer, &list->pass);
    caption_draw(self->renderer, whole_screen(self->renderer), caption_of(&state->runner));
}

const scene_kind planet_scene = {
    .name = "planet",
    .camera_def = camera_def,
    .bindings = {bindings, COUNT_OF(bindings)},
    .help = help,
    .state_size = sizeof(planet_state),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .tour = planet_tour,
    .draw = draw,
    .present = present,
};
