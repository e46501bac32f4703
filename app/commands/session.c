#include "commands/session.h"

#include "game/scenes/scenes.h"
#include "support/file.h"

static bool spares(const char *output, const char *input, problem *why) {
    return !file_is_same(output, input) ||
           problem_set(why, "%s: writing it would overwrite the input %s", output, input);
}

static bool spares_inputs(const session *self, const options *chosen, const char *output,
                          problem *why) {
    for (size_t i = 0; i < self->scene->file_count; i++)
        if (!spares(output, self->scene->files[i], why)) return false;
    return spares(output, chosen->scene.hero, why) && spares(output, chosen->track, why) &&
           spares(output, chosen->camera, why);
}

static bool has_read(const scene *opened, const char *path) {
    for (size_t i = 0; i < opened->file_count; i++)
        if (file_is_same(opened->files[i], path)) return true;
    return false;
}

static void advise_of_unused(const scene *opened, const scene_options *chosen) {
    const char *option = chosen->seat && opened->kind != &ride_scene ? "--seat" : NULL;
    if (chosen->hero && !has_read(opened, chosen->hero)) option = "--hero";
    if (!option) return;
    problem note;
    problem_set(&note, "%s is not used in the %s scene", option, opened->kind->name);
    chosen->advise(note.message);
}

static bool can_replay(const session *self, const char *path, problem *why) {
    const scene_kind *kind = self->scene->kind;
    return !path || kind->replay || self->track.inputs ||
           problem_set(why,
                       "%s: it has no input_ columns, which the %s scene needs; record one with "
                       "`jib play --scene %s --record`",
                       path, kind->name, kind->name);
}

bool session_open(session *self, const options *chosen, session_screen screen, problem *why) {
    *self = (session){0};
    if (chosen->track && !track_read(&self->track, chosen->track, why)) return false;
    const scene_kind *kind =
        scene_kind_for_track(chosen->scene.name, &self->track, chosen->track, why);
    if (!kind) return false;

    picture_size size = chosen->size;
    self->renderer = screen == SESSION_WINDOW
                         ? render_open_window("Jib", size.width, size.height, why)
                         : render_open_offscreen(size.width, size.height, why);
    if (!self->renderer) return false;

    self->wanted = chosen->scene;
    self->wanted.name = kind->name;
    self->wanted.replaying = chosen->track;
    self->scene = scene_open(&self->wanted, self->renderer, why);
    if (!self->scene) return false;
    self->first_camera = self->scene->camera;
    self->playback = (playback){self->scene, chosen->track ? &self->track : NULL, 0};
    bool usable = can_replay(self, chosen->track, why) &&
                  spares_inputs(self, chosen, chosen->out, why) &&
                  spares_inputs(self, chosen, chosen->record, why);
    if (usable) advise_of_unused(self->scene, &chosen->scene);
    return usable;
}

bool session_rewind(session *self, problem *why) {
    self->playback.frames = 0;
    /* Where the track holds all but the camera, nothing need be loaded again. */
    if (!scene_kind_steers(self->scene->kind)) {
        self->scene->camera = self->first_camera;
        self->scene->stance = (stance_holder){0};
        return true;
    }
    draw_switches switches = self->scene->switches;
    scene_close(self->scene);
    self->wanted.advise = NULL;
    self->scene = self->playback.scene = scene_open(&self->wanted, self->renderer, why);
    if (self->scene) self->scene->switches = switches;
    return self->scene;
}

void session_close(session *self) {
    scene_close(self->scene);
    render_close(self->renderer);
    track_free(&self->track);
}
