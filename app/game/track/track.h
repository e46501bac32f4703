/* A track: what a player did, one row a frame. docs/file-formats.md describes the file. */
#pragma once
#include "game/stance.h"
#include "game/track/input_columns.h"

#include <jib/jib.h>

/* In seconds, metres and degrees, as in the file. To add a column, add its name here and its row to
 * the table in track.c. */
typedef enum track_column {
    TRACK_TIME,
    TRACK_X,
    TRACK_Y,
    TRACK_Z,
    TRACK_YAW,
    TRACK_PITCH,
    TRACK_HEADING,
    TRACK_GROUNDED,
    TRACK_ZOOM,
    TRACK_ZOOM_RATE,
    TRACK_TELEPORT,
    TRACK_ASPECT,
    TRACK_HEIGHT,
    TRACK_SIDE,
    TRACK_AIM,
    TRACK_COLUMN_COUNT
} track_column;

extern const table_column track_columns[TRACK_COLUMN_COUNT];

enum {
    TRACK_SCENE_COLUMN = TRACK_COLUMN_COUNT + INPUT_COLUMN_COUNT,
    TRACK_MOST_COLUMNS
};

/* Those, and then the columns of controls, and last the scene that those are for. */
table_column track_column_at(size_t index);

typedef struct track_row {
    double value[TRACK_COLUMN_COUNT]; /* NaN where not known. */
} track_row;

typedef struct track {
    track_row *rows; /* At least one. */
    size_t count, capacity;
    controls *inputs; /* One for each row, or NULL where the file has no controls. */
    size_t input_capacity;
    const char *scene; /* The name of the one that they were recorded in, or NULL. */
} track;

/* On failure there is nothing to free. */
bool track_read(track *loaded, const char *path, problem *why);
void track_free(track *loaded);

/* Seconds from the first row to the one at `index`. */
double track_elapsed(const track *played, size_t index);

/* Of the row at `index`: seconds since the one above; its aspect, or else 16:9; its controls. */
float track_step(const track *played, size_t index);
float track_aspect(const track *played, size_t index);
controls track_input(const track *played, size_t index);

/* The row for a frame that `camera` has just been updated with. */
track_row track_row_of(double time, const jib_frame *frame, const jib_camera *camera,
                       bool teleported);

/* The way back: readies `camera` for the row at `index`, and returns the frame to update it with,
 * all but the world. Rows must be taken in order. A track's controls take the place of its yaw and
 * pitch after the first row. */
jib_frame track_cue(const track *played, size_t index, jib_camera *camera);

/* The stance in the row at `index`, and the way to put one in a row. */
stance track_stance(const track *played, size_t index);
void track_note_stance(track_row *row, stance held);

/* What a track holds of a subject, taken to other axes. */
jib_subject track_converted_subject(const jib_conversion *conversion, jib_subject subject);
