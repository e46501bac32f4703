#include "game/playback.h"

static const double tour_step = 1.0 / 60, rounding = 1e-6;

static void tour_one_frame(scene *toured, bool first, float aspect) {
    float dt = first ? 0 : (float)tour_step;
    controls input = first ? (controls){0} : toured->kind->tour(toured, dt);
    scene_play(toured, &input, dt, aspect);
}

bool playback_seek(playback *self, double time, float aspect) {
    const track *played = self->track;
    for (; !played || self->frames < played->count; self->frames++) {
        double due =
            played ? track_elapsed(played, self->frames) : (double)self->frames * tour_step;
        if (due > time + rounding) return true;
        if (played)
            scene_replay(self->scene, played, self->frames, aspect);
        else
            tour_one_frame(self->scene, self->frames == 0, aspect);
    }
    return false;
}
