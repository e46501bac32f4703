/* A hero runs round a level, with the camera orbiting behind. */
#include "game/character/walker.h"
#include "game/scenes/scenes.h"
#include "support/memory.h"

static const binding bindings[] = {WALKER_BINDINGS};

static const help_line help[] = {
    {"WASD, arrows", "Run"},
    {"Shift", "Walk"},
    {"Space", "Jump"},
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

static void play(scene *self, const controls *input, jib_frame *frame) {
    walker_play(self->state, self, input, frame);
}

static void replay(scene *self, jib_frame *frame) {
    walker_replay(self->state, self, frame);
}

static controls tour(scene *self, float dt) {
    return walker_tour(self->state, self, dt);
}

static void draw(scene *self, draw_list *list) {
    walker_draw(self->state, self, list);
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
