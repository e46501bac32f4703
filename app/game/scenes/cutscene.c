/* A timed sequence in the castle, then play among cameras that each take over in one place. */
#include "game/scenes/cutscene.h"

#include "game/scenes/caption.h"
#include "game/scenes/kit.h"
#include "game/scenes/scenes.h"
#include "support/memory.h"

#include <string.h>

static const binding bindings[] = {
    WALKER_BINDINGS,
    {CUTSCENE_SWITCH_SEQUENCE, {SDL_SCANCODE_RETURN}, PAD(RIGHTSHOULDER)},
    {CUTSCENE_SWITCH_LINES, {SDL_SCANCODE_L}, PAD(Y)},
};

static const help_line help[] = {
    {"Enter", "Skip the sequence, or play it again"},
    {"WASD, arrows", "Run: try the cloister, hall and stairs"},
    {"Space", "Jump"},
    {"L", "Show rails and triggers"},
    {"Right drag", "Look"},
    {"Backspace", "Back to the start"},
    {0},
};

static void turn_third_person(scene *self, float heading) {
    jib_camera_set_look(&self->camera, (jib_vec2){heading, self->camera.def.look.start_pitch});
}

static void start_sequence(scene *self) {
    const float toward_the_fountain = 0.5f;
    jib_director_play(&((cutscene_state *)self->state)->crew.director);
    turn_third_person(self, toward_the_fountain);
}

static bool open_scene(scene *self, const scene_options *chosen, problem *why) {
    cutscene_state *state = self->state;
    if (chosen->level && strcmp(chosen->level, LEVEL_BUILT_IN) != 0)
        return problem_set(why,
                           "--level: the cutscene's cameras are placed in the built-in castle");
    if (!level_load(&state->walker.level, &(scene_options){0}, scene_level_use(self), why) ||
        !hero_load(&state->walker.hero, chosen, why))
        return false;
    state->walker.start = cutscene_start;
    walker_enter(&state->walker, self);
    cutscene_dress_set(self);
    start_sequence(self);
    state->letterbox = 1;
    return true;
}

static void close_scene(scene *self) {
    walker_close(&((cutscene_state *)self->state)->walker);
}

static void play(scene *self, const controls *input, jib_frame *frame) {
    cutscene_state *state = self->state;
    jib_director *director = &state->crew.director;
    state->lines ^= was_pressed(input, CUTSCENE_SWITCH_LINES);
    controls steered = crew_steer(&state->crew, director->playing ? (controls){0} : *input);
    if (was_pressed(input, CUTSCENE_SWITCH_SEQUENCE)) {
        if (director->playing) {
            jib_director_stop(director);
        } else {
            start_sequence(self);
            steered = (controls){.pressed = action_bit(WALKER_RESPAWN)};
        }
    }
    walker_play(&state->walker, self, &steered, frame);
    declare_person(self, frame->subject.position, frame->subject.orientation);
    self->subject.meant_to_show = !director->playing;
    /* When a placed camera lets go, third person takes over from behind the hero. */
    if (director->live >= CUTSCENE_CLOISTER && director->layer_count == 1 && !director->playing)
        turn_third_person(self, state->walker.character.heading);
    float bars = director->playing;
    state->letterbox = bars + jib_damp(state->letterbox - bars, 0, 0.12f, frame->dt);
}

/* The camera gets its usual settings back, so that those are the ones that a player tunes. */
static jib_view update_cameras(scene *self, const jib_frame *frame) {
    cutscene_state *state = self->state;
    const jib_director *director = &state->crew.director;
    jib_camera_def usual = self->camera.def;
    jib_camera_def here = cutscene_overridden(usual, frame->subject.position);
    jib_camera_set_def(&self->camera, &here, NULL);
    int was_live = director->live;
    jib_view view = crew_film(&state->crew, self, *frame);
    jib_camera_set_def(&self->camera, &usual, NULL);

    hero *actor = &state->walker.hero;
    if (director->live == CUTSCENE_LOW && was_live != CUTSCENE_LOW)
        hero_play_once(actor, hero_spare_clip(actor, 0));
    return view;
}

/* It watches the sequence, and then takes the castle's usual walk, with the lines on at first. */
static controls tour(scene *self, float dt) {
    const size_t past_the_fountain = 2, in_the_cloister = 5;
    cutscene_state *state = self->state;
    guide *bot = &state->walker.guide;
    if (state->crew.director.playing) {
        bot->next = past_the_fountain;
        return (controls){0};
    }
    controls input = walker_tour(&state->walker, self, dt);
    if (state->lines != (bot->next < in_the_cloister))
        input.pressed |= action_bit(CUTSCENE_SWITCH_LINES);
    return crew_hold(&state->crew, input);
}

static void draw(scene *self, draw_list *list) {
    cutscene_state *state = self->state;
    walker_draw(&state->walker, self, list);
    if (state->lines) cutscene_draw_lines(state, list);
}

static void present(scene *self) {
    const cutscene_state *state = self->state;
    const char *caption = cutscene_caption(state);
    render_draw(self->renderer, &self->drawing.pass);
    letterbox_draw(self->renderer, state->letterbox);
    if (caption) caption_draw(self->renderer, whole_screen(self->renderer), caption);
}

const scene_kind cutscene_scene = {
    .name = "cutscene",
    .cameras = cutscene_cameras,
    .bindings = {bindings, COUNT_OF(bindings)},
    .help = help,
    .state_size = sizeof(cutscene_state),
    .open = open_scene,
    .close = close_scene,
    .play = play,
    .update_cameras = update_cameras,
    .tour = tour,
    .draw = draw,
    .present = present,
};
