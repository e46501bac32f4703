#include "game/audit/judge.h"

#include "game/space.h"

static const double frame_time = 1.0 / 60; /* Jumps are measured over this, at any frame rate. */
static const double close_distance = 0.5;

static bool is_finite(const pyramid *lens) {
    point sum = plus(plus(lens->eye, lens->axes.right), plus(lens->axes.up, lens->axes.forward));
    return isfinite(sum.x + sum.y + sum.z + lens->depth + lens->slope_x + lens->slope_y);
}

/* How deep `place` lies in the passage. That is empty and convex, so nothing need be asked about a
 * line or a lens inside it. */
static double leeway_at(const passage *room, point place) {
    return room->radius - length_of(minus(place, nearest_on_segment(room->from, room->to, place)));
}

static void judge_lens(const wish *wanted, const pyramid *lens, double *amounts) {
    amounts[FIGURE_ROLL] = lens->axes.up.y < 0 || fabs(lens->axes.right.y) > sin(DEGREE);
    amounts[FIGURE_SHORTENED_NEAR] = lens->depth < 0.99 * wanted->near_plane;
    amounts[FIGURE_WRONG_LENS] = lens->depth < wanted->near_plane / 5 ||
                                 (lens->slope_y != wanted->slope_y &&
                                  fabs(atan(lens->slope_y) / atan(wanted->slope_y) - 1) > 0.01);
}

static void judge_framing(const judge *now, const wish *wanted, const pyramid *lens, tally *frame) {
    double *amounts = frame->amounts, distance = length_of(now->offset);
    bool off_line = distance > 0.05 && -now->offset.z < distance * cos(5 * DEGREE);
    amounts[FIGURE_ARM] = distance / wanted->distance;
    amounts[FIGURE_CLOSE] = distance < close_distance;
    amounts[FIGURE_OFF_SCREEN] = distance >= close_distance && !pyramid_shows(lens, wanted->head);
    amounts[FIGURE_OFF_AIM] = off_line || now->gaze.z < cos(5 * DEGREE);
    amounts[FIGURE_LOOKS_AWAY] = now->gaze.z < cos(15 * DEGREE);
    frame->open_frames = now->open_for >= 1;
    amounts[FIGURE_RECOVERY] = now->open_for >= 1 && distance >= 0.9 * wanted->distance;
}

static void judge_motion(judge *now, const judge *before, double dt, bool cut, double *amounts) {
    point moved = minus(now->offset, before->offset);
    double stride = length_of(moved) * frame_time / dt;
    double turn = length_of(minus(now->gaze, before->gaze)) * frame_time / dt;
    amounts[FIGURE_TRAVEL] = length_of(moved);
    amounts[FIGURE_JUMPS] = cut || stride > 0.25 || turn > 10 * DEGREE;
    amounts[FIGURE_BIG_JUMPS] = stride > 1;

    now->velocity = times(moved, 1 / dt);
    now->frames_known = 2;
    point acceleration = times(minus(now->velocity, before->velocity), 1 / dt);
    if (before->frames_known == 2) amounts[FIGURE_HARSHNESS] = dot(acceleration, acceleration);
}

tally judge_frame(judge *self, obstacles level, const wish *wanted, const sighting *seen) {
    const pyramid *lens = &seen->lens;
    tally frame = {.frames = 1, .seconds = wanted->dt};
    if (wanted->fresh) *self = (judge){0};
    if (!is_finite(lens)) {
        *self = (judge){0};
        frame.amounts[FIGURE_NOT_FINITE] = 1;
        return frame;
    }
    double dt = wanted->fresh ? frame_time : wanted->dt;
    double leeway = leeway_at(&wanted->room, lens->eye);
    bool hidden = leeway <= 0 && facet_tree_between(level.to_sight, lens->eye, wanted->head);
    judge now = {.eye = lens->eye,
                 .offset = in_basis(&wanted->axes, minus(lens->eye, wanted->head)),
                 .gaze = in_basis(&wanted->axes, lens->axes.forward),
                 .hidden_for = hidden ? self->hidden_for + dt : 0,
                 .open_for = wanted->room.share >= 1 ? self->open_for + dt : 0,
                 .frames_known = 1};

    frame.amounts[FIGURE_CLIPS] =
        leeway <= pyramid_reach(lens) && facet_tree_enters(level.to_eye, lens);
    frame.amounts[FIGURE_TUNNELS] = self->frames_known && !seen->cut &&
                                    (leeway <= 0 || leeway_at(&wanted->room, self->eye) <= 0) &&
                                    facet_tree_between(level.to_eye, self->eye, now.eye);
    frame.amounts[FIGURE_HIDDEN] = hidden;
    frame.amounts[FIGURE_LONGEST_HIDDEN] = now.hidden_for;
    judge_lens(wanted, lens, frame.amounts);
    judge_framing(&now, wanted, lens, &frame);
    if (self->frames_known && dt > 0) judge_motion(&now, self, dt, seen->cut, frame.amounts);
    *self = now;
    return frame;
}
