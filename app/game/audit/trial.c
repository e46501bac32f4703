#include "game/audit/trial.h"

static const double spring_radius = 0.2;
static const double spring_return = 1.2; /* Seconds to go 99% of the way out. */

trial trial_start(const trial_rules *rules) {
    trial self = {
        .rules = rules, .judged.camera = rules->camera, .unhindered.camera = rules->camera};
    jib_camera_def def = rules->camera.def;
    def.collision.enabled = false;
    jib_camera_set_def(&self.unhindered.camera, &def, NULL);
    return self;
}

static jib_view update(contender *self, const trial_rules *rules, const track *played, size_t row) {
    jib_frame frame = track_cue(played, row, &self->camera);
    stance_take(&self->stance, &self->camera, track_stance(played, row));
    frame.world = rules->world;
    if (rules->aspect > 0) frame.aspect = (float)rules->aspect;
    return jib_camera_update(&self->camera, &frame);
}

static wish wish_at(trial *self, const track *played, size_t row) {
    const double *values = played->rows[row].value;
    jib_view view = update(&self->unhindered, self->rules, played, row);
    pyramid lens = pyramid_of(&view);
    double height =
        values[TRACK_HEIGHT] > 0 ? values[TRACK_HEIGHT] : self->rules->camera.def.follow.height;
    wish wanted = {.dt = row ? values[TRACK_TIME] - played->rows[row - 1].value[TRACK_TIME] : 0,
                   .fresh = row == 0 || values[TRACK_TELEPORT] == 1,
                   .head = {values[TRACK_X], values[TRACK_Y] + height, values[TRACK_Z]},
                   .axes = lens.axes,
                   .distance = fmax(length_of(minus(view.eye, view.pivot)), 1e-3),
                   .near_plane = lens.depth,
                   .slope_x = lens.slope_x,
                   .slope_y = lens.slope_y};
    wanted.room = facet_tree_passage(self->rules->level.to_eye, wanted.head,
                                     times(wanted.axes.forward, -wanted.distance), spring_radius);
    return wanted;
}

/* The camera that most games ship: one ball swept back from the head, in at once and out slowly. */
static sighting move_spring_arm(double *share, const wish *wanted) {
    if (wanted->fresh || *share >= wanted->room.share)
        *share = wanted->room.share;
    else
        *share = wanted->room.share +
                 (*share - wanted->room.share) * pow(0.01, wanted->dt / spring_return);
    point eye = minus(wanted->head, times(wanted->axes.forward, *share * wanted->distance));
    return (sighting){{eye, wanted->axes, wanted->near_plane, wanted->slope_x, wanted->slope_y},
                      false};
}

trial_frame trial_play(trial *self, const track *played, size_t row) {
    wish wanted = wish_at(self, played, row);
    jib_view view = update(&self->judged, self->rules, played, row);
    sighting camera = {pyramid_of(&view), view.cut},
             spring = move_spring_arm(&self->spring_share, &wanted);
    return (trial_frame){judge_frame(&self->camera_judge, self->rules->level, &wanted, &camera),
                         judge_frame(&self->spring_judge, self->rules->level, &wanted, &spring),
                         wanted.distance};
}
