#include "commands/commands.h"
#include "commands/session.h"
#include "game/input/devices.h"
#include "game/overlay.h"
#include "game/recording.h"
#include "game/tuning/sheet.h"
#include "game/viewer.h"

#include <SDL.h>
#include <signal.h>

/* After a longer stall the game carries on from where it was. */
static const float longest_frame = 0.25f;

typedef struct player {
    session *run;
    recorder *recorded; /* Or NULL. */
    devices devices;
    overlay overlay;
    viewer viewer;
    tuner tuner;
    sheet sheet;
    double track_time;
    float aspect;
    bool captured_before_sheet, minimised, quit;
} player;

/* The panel needs the cursor, and gives the mouse back as it found it. */
static void route_event(player *self, const SDL_Event *event) {
    bool was_open = self->sheet.open;
    if (!sheet_handle(&self->sheet, event, self->run->scene->live))
        devices_handle(&self->devices, event);
    if (self->sheet.open == was_open) return;
    if (!was_open) self->captured_before_sheet = self->devices.captured;
    devices_capture_mouse(&self->devices, was_open && self->captured_before_sheet);
}

static controls poll_controls(player *self) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) self->quit = true; /* SDL sends it for Ctrl-C too. */
        if (event.type == SDL_WINDOWEVENT) {
            Uint32 flags = SDL_GetWindowFlags(SDL_GetWindowFromID(event.window.windowID));
            self->minimised = flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
        }
        route_event(self, &event);
    }
    controls input = devices_take(&self->devices);
    bool captured = self->devices.captured, escape = was_pressed(&input, ACTION_ESCAPE);
    if (escape && !captured) self->quit = true;
    if (escape || was_pressed(&input, ACTION_CAPTURE_MOUSE))
        devices_capture_mouse(&self->devices, !captured && !escape);
    return input;
}

/* Returns whether there is anything to draw on. If not, the last aspect stays. */
static bool measure_window(player *self) {
    render_size size = render_screen(self->run->renderer);
    if (self->minimised || size.width < 1 || size.height < 1) return false;
    self->sheet.screen = size;
    render_rect game = sheet_game_area(&self->sheet);
    self->devices.picture = (SDL_FRect){game.x, game.y, game.width, game.height};
    self->aspect = glm_clamp(size.width / size.height, 0.01f, 100);
    return true;
}

static bool replay_in_a_loop(player *self, float dt, problem *why) {
    const double pause_at_end = 1;
    playback *replay = &self->run->playback;
    self->track_time += dt;
    if (self->track_time > track_elapsed(replay->track, replay->track->count - 1) + pause_at_end) {
        if (!session_rewind(self->run, why)) return false;
        tuner_rewind(&self->tuner);
        tuner_update(&self->tuner, self->run->scene, 0);
        self->track_time = 0;
    }
    playback_seek(replay, self->track_time, self->aspect);
    return true;
}

static bool advance(player *self, const controls *input, float dt, problem *why) {
    scene *played = self->run->scene;
    tuner_update(&self->tuner, played, dt);
    if (self->run->playback.track) return replay_in_a_loop(self, dt, why);
    scene_play(played, input, dt, self->aspect);
    return !self->recorded || recording_add(self->recorded, played, why);
}

static overlay_context context_of(const player *self) {
    return (overlay_context){.tuning = self->sheet.open,
                             .from_outside = self->viewer.from_outside,
                             .captured = self->devices.captured,
                             .recording = self->recorded,
                             .replayed = self->run->playback.track};
}

static void draw(player *self) {
    render_begin(self->run->renderer);
    render_confine(self->run->renderer, sheet_game_area(&self->sheet));
    viewer_draw(&self->viewer, self->run->scene);
    overlay_draw(&self->overlay, self->run->scene, context_of(self));
    render_confine(self->run->renderer, (render_rect){0});
    sheet_draw(&self->sheet, self->run->renderer);
    render_present(self->run->renderer);
}

static bool run_frames(player *self, problem *why) {
    float frame_time = 0;
    for (;;) {
        Uint64 began = SDL_GetPerformanceCounter();
        controls input = poll_controls(self);
        if (self->quit) return true;
        bool visible = measure_window(self);
        if (!advance(self, &input, fminf(frame_time, longest_frame), why)) return false;
        viewer_obey(&self->viewer, self->run->scene, &input);
        viewer_update(&self->viewer, self->run->scene, frame_time);
        overlay_update(&self->overlay, self->run->scene, context_of(self), &input, frame_time);
        if (visible)
            draw(self);
        else
            SDL_Delay(50);
        frame_time =
            (float)(SDL_GetPerformanceCounter() - began) / (float)SDL_GetPerformanceFrequency();
    }
}

static bool play_session(session *run, const options *chosen, problem *why) {
    recorder recorded;
    if (chosen->record && !recording_start(&recorded, run->scene, chosen->record, why))
        return false;
    player self = {.run = run,
                   .recorded = chosen->record ? &recorded : NULL,
                   .viewer.from_outside = chosen->outside,
                   .aspect = (float)chosen->size.width / (float)chosen->size.height};
    devices_open(&self.devices, run->scene->kind->bindings);
    devices_use_mouse(&self.devices, run->scene->kind->mouse);
    self.sheet.tuner = &self.tuner;
    bool done =
        tuner_open(&self.tuner, run->scene->kind, &chosen->scene, why) && run_frames(&self, why);
    tuner_close(&self.tuner);
    devices_close(&self.devices);
    viewer_free(&self.viewer);
    if (chosen->record) recorder_close(&recorded);
    return done;
}

exit_status command_play(const options *chosen, problem *why) {
    if (chosen->track && chosen->record) {
        problem_set(why, "--record cannot be used with --track, which is a recording already");
        return EXIT_BAD_INPUT;
    }
    signal(SIGPIPE, SIG_IGN); /* A reader of its messages that leaves must not end the game. */
    session run;
    bool done = session_open(&run, chosen, SESSION_WINDOW, why) && play_session(&run, chosen, why);
    session_close(&run);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
