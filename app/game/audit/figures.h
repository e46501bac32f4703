/* The figures by which a camera is judged: one table for the page, the JSON and the summary. */
#pragma once
#include <stdbool.h>

typedef enum figure {
    FIGURE_CLIPS,
    FIGURE_TUNNELS,
    FIGURE_NOT_FINITE,
    FIGURE_JUMPS,
    FIGURE_BIG_JUMPS,
    FIGURE_HARSHNESS,
    FIGURE_TRAVEL,
    FIGURE_HIDDEN,
    FIGURE_LONGEST_HIDDEN,
    FIGURE_OFF_SCREEN,
    FIGURE_ARM,
    FIGURE_CLOSE,
    FIGURE_RECOVERY,
    FIGURE_OFF_AIM,
    FIGURE_LOOKS_AWAY,
    FIGURE_ROLL,
    FIGURE_SHORTENED_NEAR,
    FIGURE_WRONG_LENS,
    FIGURE_COUNT,
    FIGURE_PROMISES = FIGURE_JUMPS /* Those before it must be 0. */
} figure;

/* How the frames' amounts become a figure. */
typedef enum figure_kind {
    FIGURE_TOTAL,
    FIGURE_GREATEST,
    FIGURE_PERCENT,
    FIGURE_PERCENT_OF_OPEN, /* Of the frames in which the whole arm has been free for a while. */
    FIGURE_PER_MINUTE,
    FIGURE_PER_SECOND,
    FIGURE_ROOT_MEAN
} figure_kind;

typedef struct figure_row {
    const char *key, *name, *unit;
    figure_kind kind;
    bool more_is_better;
    const char *meaning;
} figure_row;

extern const figure_row figure_rows[FIGURE_COUNT];

/* What one frame, or any number, came to. Starts as zeros. */
typedef struct tally {
    double amounts[FIGURE_COUNT];
    double frames, open_frames, seconds;
} tally;

void tally_add(tally *self, const tally *more);
double tally_figure(const tally *self, figure which);
bool tally_keeps_promises(const tally *self);

/* What a player would notice in a frame, mildest first. */
typedef enum trouble {
    TROUBLE_NONE,
    TROUBLE_CLOSE,
    TROUBLE_HIDDEN,
    TROUBLE_JUMP,
    TROUBLE_BIG_JUMP,
    TROUBLE_CLIP,
    TROUBLE_TUNNEL,
    TROUBLE_NOT_FINITE,
    TROUBLE_COUNT
} trouble;

typedef struct trouble_row {
    const char *key, *name;
    figure counted_in;
    unsigned rgb;
    double weight; /* Of one frame, for ranking places. */
    const char *advice;
} trouble_row;

extern const trouble_row trouble_rows[TROUBLE_COUNT];

trouble worst_trouble(const tally *frame);
