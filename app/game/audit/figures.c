#include "game/audit/figures.h"

#include <math.h>

const figure_row figure_rows[FIGURE_COUNT] = {
    [FIGURE_CLIPS] = {"clips", "Clips", "frames", FIGURE_TOTAL, false,
                      "Geometry lies between the eye and the near plane, so the player sees "
                      "through it."},
    [FIGURE_TUNNELS] = {"tunnels", "Tunnels", "frames", FIGURE_TOTAL, false,
                        "The eye passes through a surface, and the camera does not report a cut."},
    [FIGURE_NOT_FINITE] = {"not_finite", "Not finite", "frames", FIGURE_TOTAL, false,
                           "The view holds a NaN or an infinity."},
    [FIGURE_JUMPS] = {"jumps", "Jumps", "a minute", FIGURE_PER_MINUTE, false,
                      "The view cuts, or within 1/60 s moves over 0.25 m or turns over 10° more "
                      "than the player asked."},
    [FIGURE_BIG_JUMPS] = {"big_jumps", "Big jumps", "a minute", FIGURE_PER_MINUTE, false,
                          "Jumps of over 1 m."},
    [FIGURE_HARSHNESS] =
        {"harshness", "Harshness", "m/s²", FIGURE_ROOT_MEAN, false,
         "Root mean square acceleration of the eye, beyond what the player asked."},
    [FIGURE_TRAVEL] = {"travel", "Travel", "m/s", FIGURE_PER_SECOND, false,
                       "Mean speed of the same movement, which shows pumping in and out."},
    [FIGURE_HIDDEN] = {"hidden", "Hidden", "%", FIGURE_PERCENT, false,
                       "Something stands between the eye and the hero's head."},
    [FIGURE_LONGEST_HIDDEN] = {"longest_hidden", "Longest hidden", "s", FIGURE_GREATEST, false,
                               "The longest such spell."},
    [FIGURE_OFF_SCREEN] = {"off_screen", "Off screen", "%", FIGURE_PERCENT, false,
                           "The head is outside the picture."},
    [FIGURE_ARM] = {"arm", "Arm", "%", FIGURE_PERCENT, true,
                    "Mean distance from the head, as a share of the distance wanted."},
    [FIGURE_CLOSE] = {"close", "Close", "%", FIGURE_PERCENT, false,
                      "The eye is within 0.5 m of the head."},
    [FIGURE_RECOVERY] = {"recovery", "Recovery", "%", FIGURE_PERCENT_OF_OPEN, true,
                         "The camera is 90% of the way out, once there has been room for 1 s."},
    [FIGURE_OFF_AIM] = {"off_aim", "Off aim", "%", FIGURE_PERCENT, false,
                        "The eye or its gaze is over 5° from the line that the player chose. "
                        "A shoulder offset and follow lag count."},
    [FIGURE_LOOKS_AWAY] = {"looks_away", "Looks away", "%", FIGURE_PERCENT, false,
                           "The gaze is over 15° from that line."},
    [FIGURE_ROLL] = {"roll", "Roll", "frames", FIGURE_TOTAL, false,
                     "The horizon tilts by over 1°."},
    [FIGURE_SHORTENED_NEAR] = {"shortened_near", "Shortened near", "%", FIGURE_PERCENT, false,
                               "The near plane is drawn in to fit a gap."},
    [FIGURE_WRONG_LENS] = {"wrong_lens", "Wrong lens", "frames", FIGURE_TOTAL, false,
                           "The near plane is under a fifth of its setting, or the field of view "
                           "is not the one wanted."},
};

const trouble_row trouble_rows[TROUBLE_COUNT] = {
    [TROUBLE_CLOSE] = {"close", "Squeezed against the hero", FIGURE_CLOSE, 0xb7791f, 0.02,
                       "There is under half a metre behind the head. Widen the space, or keep "
                       "players off this wall."},
    [TROUBLE_HIDDEN] = {"hidden", "Hero hidden", FIGURE_HIDDEN, 0x2563c9, 1,
                        "Something comes between the eye and the hero. Move it, or make it "
                        "see-through."},
    [TROUBLE_JUMP] = {"jump", "Jump", FIGURE_JUMPS, 0xe8590c, 4,
                      "An edge reaches the line of sight with little warning. Bevel the corner, "
                      "widen the opening or raise the lintel."},
    [TROUBLE_BIG_JUMP] = {"big_jump", "Big jump", FIGURE_BIG_JUMPS, 0xc81e1e, 20,
                          "The view leaps past an obstacle to keep the hero in sight. Leave more "
                          "room round it, or make it see-through."},
    [TROUBLE_CLIP] = {"clip", "Sees through a wall", FIGURE_CLIPS, 0x9c1ab1, 1000,
                      "Geometry cuts the near plane. Check that the camera collides with it, and "
                      "that the pivot is not inside it."},
    [TROUBLE_TUNNEL] = {"tunnel", "Passes through a wall", FIGURE_TUNNELS, 0x5b21b6, 2000,
                        "The eye crosses a surface. Check that the camera collides with it."},
    [TROUBLE_NOT_FINITE] = {"not_finite", "View is not finite", FIGURE_NOT_FINITE, 0x111111, 1e5,
                            "This is a fault in Jib. Please report it with this track."},
};

void tally_add(tally *self, const tally *more) {
    for (int i = 0; i < FIGURE_COUNT; i++) {
        if (figure_rows[i].kind != FIGURE_GREATEST)
            self->amounts[i] += more->amounts[i];
        else if (more->amounts[i] > self->amounts[i])
            self->amounts[i] = more->amounts[i];
    }
    self->frames += more->frames;
    self->open_frames += more->open_frames;
    self->seconds += more->seconds;
}

static double ratio(double amount, double whole, double of_nothing) {
    return whole > 0 ? amount / whole : of_nothing;
}

double tally_figure(const tally *self, figure which) {
    double amount = self->amounts[which];
    switch (figure_rows[which].kind) {
    case FIGURE_PERCENT:
        return 100 * ratio(amount, self->frames, 0);
    case FIGURE_PERCENT_OF_OPEN:
        return 100 * ratio(amount, self->open_frames, 1);
    case FIGURE_PER_MINUTE:
        return 60 * ratio(amount, self->seconds, 0);
    case FIGURE_PER_SECOND:
        return ratio(amount, self->seconds, 0);
    case FIGURE_ROOT_MEAN:
        return sqrt(ratio(amount, self->frames, 0));
    default:
        return amount;
    }
}

bool tally_keeps_promises(const tally *self) {
    for (int i = 0; i < FIGURE_PROMISES; i++)
        if (self->amounts[i] > 0) return false;
    return true;
}

trouble worst_trouble(const tally *frame) {
    trouble worst = TROUBLE_COUNT - 1;
    while (worst > TROUBLE_NONE && frame->amounts[trouble_rows[worst].counted_in] == 0) worst--;
    return worst;
}
