/* A hero runs round a level, with the camera orbiting behind. */
#include "game/character/walker.h"
#include "game/crosshair.h"
#include "game/scenes/kit.h"
#include "support/memory.h"

enum {
    SWAP_SHOULDER = WALKER_ACTION_END,
    AIM,
    SWITCH_FACING,
    PLAY_CLIP, /* And those after it. */
    CLIP_KEYS = 9
};

static const float drag_sensitivity = 0.5f * JIB_DEGREE; /* With default settings. */

#define CLIP_KEY(number)                                                                           \
    { PLAY_CLIP + (number)-1, {SDL_SCANCODE_##number, SDL_SCANCODE_KP_##number}, 0 }

static const binding bindings[] = {
    WALKER_BINDINGS,
    {SWAP_SHOULDER, {SDL_SCANCODE_Q}, PAD(RIGHTSHOULDER)},
    {AIM, {SDL_SCANCODE_F}, PAD(LEFTSHOULDER)},
    {SWITCH_FACING, {SDL_SCANCODE_V}, PAD(RIGHTSTICK)},
    {PLAY_CLIP, {0}, PAD(Y)},
    CLIP_KEY(1),
    CLIP_KEY(2),
    CLIP_KEY(3),
    CLIP_KEY(4),
    CLIP_KEY(5),
    CLIP_KEY(6),
    CLIP_KEY(7),
    CLIP_KEY(8),
    CLIP_KEY(9),
};

static const help_line help[] = {
    {"WASD, arrows", "Run"},
    {"Shift", "Walk"},
    {"Space", "Jump"},
    {"C", "Crouch"},
    {"Q", "Swap shoulders"},
    {"F", "Aim"},
    {"V", "Face the view, or the path"},
    {"1 to 9", "Play another clip"},
    {"Right drag", "Look"},
    {"Wheel", "Zoom"},
    {"Backspace", "Back to the start"},
    {0},
};

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    return walker_open(self->state, self, chosen, why);
}

static void close_scene(scene *self) {
    walker_close(self->state);
}

static void declare_hero(scene *self, const jib_subject *subject) {
    declare_person(self, subject->position,
                   orientation_of_heading(((walker *)self->state)->hero.heading));
}

static void direct_hero(scene *self, hero *figure, const controls *input) {
    if (was_pressed(input, SWITCH_FACING)) {
        figure->faces_camera = !figure->faces_camera;
        self->news =
            figure->faces_camera ? "Facing where the camera looks" : "Facing the way it runs";
    }
    for (int i = 0; i < CLIP_KEYS; i++)
        if (was_pressed(input, PLAY_CLIP + i))
            hero_play_once(figure, hero_spare_clip(figure, (size_t)i));
}

/* A drag ends at the edge of the desk, so it is quicker than a captured mouse. It stays in counts,
 * which the camera scales and inverts as its settings say. */
static jib_vec2 counts_of_drag(jib_vec2 drag) {
    float gain = drag_sensitivity / jib_third_person_def().look.mouse_sensitivity;
    return (jib_vec2){drag.x * gain, drag.y * gain};
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    walker *own = self->state;
    direct_hero(self, &own->hero, input);
    if (input->look_is_drag) frame->look = counts_of_drag(input->look);
    stance wanted = {self->stance.held.side, is_held(input, AIM)};
    if (was_pressed(input, SWAP_SHOULDER))
        wanted.side = stance_next_side(&self->stance, &self->camera);
    stance_take(&self->stance, &self->camera, wanted);
    walker_play(own, self, input, frame);
    declare_hero(self, &frame->subject);
    if (wanted.aiming) own->character.heading = jib_camera_get_look(&self->camera).x;
}

static void replay(scene *self, jib_frame *frame) {
    walker_replay(self->state, self, frame);
    declare_hero(self, &frame->subject);
}

/* Runs the level's route, and now and then stops to go round the hero, who greets the camera. */
static controls tour(scene *self, float dt) {
    const uint64_t greet = action_bit(PLAY_CLIP);
    const tour_leg legs[] = {
        {3.2f, {.move.y = 1}},      {2, {.look_rate.x = 0.45f, .zoom_rate = 0.15f}},
        {1.5f, {.pressed = greet}}, {2, {.look_rate.x = 0.55f, .zoom_rate = -0.15f}},
        {60, {.move.y = 1}},
    };
    controls input = tour_of_legs(self, dt, legs, COUNT_OF(legs), 0);
    return input.move.y > 0 ? walker_tour(self->state, self, dt) : input;
}

/* Where the hero's line is blocked, the crosshair turns red and a cross marks the place. */
static void draw_aim(const scene *self, draw_list *list) {
    const render_color clear = {0.3f, 1, 0.45f, 1}, blocked = {1, 0.15f, 0.1f, 1};
    const jib_view *view = &self->camera.view;
    jib_aim aim = jib_view_aim(view, self->frame.world, self->camera.def.collision.eye_layers);
    crosshair_draw_ahead(list, aim.clear ? clear : blocked);
    if (!aim.clear) crosshair_mark(list, aim.obstructed, blocked);
}

static void draw(scene *self, draw_list *list) {
    walker_draw(self->state, self, list);
    if (self->stance.held.aiming) draw_aim(self, list);
}

const scene_kind third_person_scene = {
    .name = "third-person",
    .camera_def = jib_third_person_def,
    .bindings = {bindings, COUNT_OF(bindings)},
    .help = help,
    .state_size = sizeof(walker),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .replay = replay,
    .tour = tour,
    .draw = draw,
};
