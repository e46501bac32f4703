#include "commands/session.h"

#include "support/file.h"

static bool spares(const char *output, const char *input, problem *why) {
    return !file_is_same(output, input) ||
           problem_set(why, "%s: writing it would overwrite the input %s", output, input);
}

static bool spares_inputs(const session *self, const options *chosen, const char *output,
                          problem *why) {
    for (size_t i = 0; i < self->scene->file_count; i++)
        if (!spares(output, self->scene->files[i], why)) return false;
    return spares(output, chosen->track, why);
}

bool session_open(session *self, const options *chosen, session_screen screen, problem *why) {
    *self = (session){0};
    if (chosen->track && !track_read(&self->track, chosen->track, why)) return false;

    picture_size size = chosen->size;
    self->renderer = screen == SESSION_WINDOW
                         ? render_open_window("Jib", size.width, size.height, why)
                         : render_open_offscreen(size.width, size.height, why);
    if (!self->renderer) return false;

    scene_options wanted = chosen->scene;
    wanted.replaying = chosen->track;
    self->scene = scene_open(&wanted, self->renderer, why);
    self->playback = (playback){self->scene, chosen->track ? &self->track : NULL, 0};
    return self->scene && spares_inputs(self, chosen, chosen->out, why) &&
           spares_inputs(self, chosen, chosen->record, why);
}

void session_close(session *self) {
    scene_close(self->scene);
    render_close(self->renderer);
    track_free(&self->track);
}
