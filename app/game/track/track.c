#include "game/track/track.h"

#include "game/scenes/scenes.h"
#include "game/space.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_ROWS = 5000000
};

static const char metres[] = "|m|metres|meters|", degrees[] = TABLE_DEGREES;

const table_column track_columns[TRACK_COLUMN_COUNT] = {
    [TRACK_TIME] = {"time", "|s|sec|seconds|", .required = true, .limit = 1e10},
    [TRACK_X] = {"x", metres, .required = true, .limit = JIB_WORLD_LIMIT},
    [TRACK_Y] = {"y", metres, .required = true, .limit = JIB_WORLD_LIMIT},
    [TRACK_Z] = {"z", metres, .required = true, .limit = JIB_WORLD_LIMIT},
    [TRACK_YAW] = {"yaw", degrees, .limit = 1e9},
    [TRACK_PITCH] = {"pitch", degrees, .limit = 1e9},
    [TRACK_HEADING] = {"heading", degrees, .limit = 1e9},
    [TRACK_GROUNDED] = {"grounded", .is_switch = true},
    [TRACK_ZOOM] = {"zoom", "|notches|", .limit = 1e6},
    [TRACK_ZOOM_RATE] = {"zoom_rate", .limit = 1},
    [TRACK_TELEPORT] = {"teleport", .is_switch = true},
    [TRACK_ASPECT] = {"aspect", .limit = 1000},
    [TRACK_HEIGHT] = {"head_height", metres, .limit = 1000},
    [TRACK_SIDE] = {"shoulder_side", .limit = 1},
    [TRACK_AIM] = {"aim", .is_switch = true},
};
_Static_assert((int)TRACK_MOST_COLUMNS <= TABLE_MAX_COLUMNS, "a table cannot hold a track");

/* An empty cell in these repeats the row above. */
static const track_column lasting[] = {TRACK_YAW,    TRACK_PITCH,  TRACK_HEADING, TRACK_GROUNDED,
                                       TRACK_ASPECT, TRACK_HEIGHT, TRACK_SIDE,    TRACK_AIM};

static bool any_is_known(const double *values, size_t count) {
    while (count && isnan(values[count - 1])) count--;
    return count;
}

/* Most tracks have no controls, so they take no memory until a row has some. */
static bool append_input(track *self, const double *values, problem *why) {
    const double *cells = values + TRACK_COLUMN_COUNT;
    bool first = !self->inputs;
    if (first && !any_is_known(cells, INPUT_COLUMN_COUNT)) return true;
    self->inputs = reserve(self->inputs, &self->input_capacity, self->count + 1, sizeof(controls));
    if (first) memset(self->inputs, 0, self->count * sizeof(controls));
    return input_from_cells(&self->inputs[self->count], cells, why);
}

static const char *scene_name_at(size_t index) {
    return scene_kind_at(index) ? scene_kind_at(index)->name : NULL;
}

static bool note_scene(track *self, double index, problem *why) {
    if (isnan(index)) return true;
    const char *name = scene_name_at((size_t)index);
    if (!self->scene) self->scene = name;
    return self->scene == name ||
           problem_set(why, "input_scene changes from %s to %s", self->scene, name);
}

static bool append_row(void *context, const double *values, problem *why) {
    track *self = context;
    if (self->count == MAX_ROWS) return problem_set(why, "over the limit of %d rows", MAX_ROWS);
    if (values[TRACK_ASPECT] < 1e-3) return problem_set(why, "aspect must be 0.001 or more");
    if (values[TRACK_HEIGHT] < 0) return problem_set(why, "head_height must be 0 or more");
    if (!note_scene(self, values[TRACK_SCENE_COLUMN], why) || !append_input(self, values, why))
        return false;
    self->rows = reserve(self->rows, &self->capacity, self->count + 1, sizeof *self->rows);
    double *row = self->rows[self->count].value;
    for (int i = 0; i < TRACK_COLUMN_COUNT; i++) row[i] = values[i];
    if (!self->count++) return true;

    const double *above = self->rows[self->count - 2].value;
    for (size_t i = 0; i < COUNT_OF(lasting); i++)
        if (isnan(row[lasting[i]])) row[lasting[i]] = above[lasting[i]];
    return row[TRACK_TIME] >= above[TRACK_TIME] ||
           problem_set(why, "time goes backwards, from %.15g to %.15g", above[TRACK_TIME],
                       row[TRACK_TIME]);
}

table_column track_column_at(size_t index) {
    if (index == TRACK_SCENE_COLUMN) return (table_column){"input_scene", .word_at = scene_name_at};
    return index < TRACK_COLUMN_COUNT ? track_columns[index]
                                      : input_column(index - TRACK_COLUMN_COUNT);
}

bool track_read(track *loaded, const char *path, problem *why) {
    *loaded = (track){0};
    table_column columns[TRACK_MOST_COLUMNS];
    for (size_t i = 0; i < COUNT_OF(columns); i++) columns[i] = track_column_at(i);
    if (table_read(path, columns, COUNT_OF(columns), append_row, loaded, why) &&
        (loaded->count || problem_set(why, "%s: no rows under the header", path)))
        return true;
    track_free(loaded);
    return false;
}

void track_free(track *loaded) {
    free(loaded->rows);
    free(loaded->inputs);
    *loaded = (track){0};
}

double track_elapsed(const track *played, size_t index) {
    return played->rows[index].value[TRACK_TIME] - played->rows[0].value[TRACK_TIME];
}

track_row track_row_of(double time, const jib_frame *frame, const jib_camera *camera,
                       bool teleported) {
    const jib_subject *subject = &frame->subject;
    jib_vec2 look = jib_camera_get_look(camera);
    bool grounded = subject->footing == JIB_FOOTING_GROUND;
    return (track_row){{
        [TRACK_TIME] = time,
        [TRACK_X] = subject->position.x,
        [TRACK_Y] = subject->position.y,
        [TRACK_Z] = subject->position.z,
        [TRACK_YAW] = look.x / DEGREE,
        [TRACK_PITCH] = look.y / DEGREE,
        [TRACK_HEADING] = heading_of_orientation(subject->orientation) / DEGREE,
        [TRACK_GROUNDED] = subject->footing ? (double)grounded : NAN,
        [TRACK_ZOOM] = frame->zoom,
        [TRACK_ZOOM_RATE] = frame->zoom_rate,
        [TRACK_TELEPORT] = teleported,
        [TRACK_ASPECT] = frame->aspect,
        [TRACK_HEIGHT] = subject->height,
    }};
}

static float known_or(double value, double otherwise) {
    return (float)(isnan(value) ? otherwise : value);
}

static double short_way(double angle_in_degrees) {
    return remainder(angle_in_degrees, 360) * DEGREE;
}

/* An angle that the track gives for the first time is turned to from where the camera is. */
static float turn_between(double from, double to, float looking) {
    return known_or(short_way(to - (isnan(from) ? looking / DEGREE : from)), 0);
}

static jib_subject subject_of(const double *row) {
    jib_subject subject = {.position = {row[TRACK_X], row[TRACK_Y], row[TRACK_Z]},
                           .height = known_or(row[TRACK_HEIGHT], 0)};
    if (!isnan(row[TRACK_HEADING]))
        subject.orientation = orientation_of_heading((float)short_way(row[TRACK_HEADING]));
    if (!isnan(row[TRACK_GROUNDED]))
        subject.footing = row[TRACK_GROUNDED] == 1 ? JIB_FOOTING_GROUND : JIB_FOOTING_AIR;
    return subject;
}

float track_step(const track *played, size_t index) {
    const track_row *row = &played->rows[index];
    return index ? (float)(row->value[TRACK_TIME] - row[-1].value[TRACK_TIME]) : 0;
}

float track_aspect(const track *played, size_t index) {
    return known_or(played->rows[index].value[TRACK_ASPECT], 16.0 / 9);
}

controls track_input(const track *played, size_t index) {
    const double *row = played->rows[index].value;
    controls input = played->inputs ? played->inputs[index] : (controls){0};
    input.zoom = known_or(row[TRACK_ZOOM], 0);
    input.zoom_rate = known_or(row[TRACK_ZOOM_RATE], 0);
    return input;
}

jib_frame track_cue(const track *played, size_t index, jib_camera *camera) {
    const double *row = played->rows[index].value;
    controls input = track_input(played, index);
    if (index == 0) input.look = input.turn = (jib_vec2){0}; /* The row's angles include them. */
    jib_frame frame = controls_frame(&input);
    frame.dt = track_step(played, index);
    frame.aspect = track_aspect(played, index);
    frame.subject = subject_of(row);
    jib_vec2 look = jib_camera_get_look(camera);
    if (index == 0) {
        jib_camera_set_look(camera, (jib_vec2){known_or(short_way(row[TRACK_YAW]), look.x),
                                               known_or(short_way(row[TRACK_PITCH]), look.y)});
        return frame;
    }
    const double *above = played->rows[index - 1].value;
    if (!played->inputs)
        frame.turn = (jib_vec2){turn_between(above[TRACK_YAW], row[TRACK_YAW], look.x),
                                turn_between(above[TRACK_PITCH], row[TRACK_PITCH], look.y)};
    if (row[TRACK_TELEPORT] == 1) jib_camera_reset(camera);
    return frame;
}

stance track_stance(const track *played, size_t index) {
    const double *row = played->rows[index].value;
    return (stance){(row[TRACK_SIDE] > 0) - (row[TRACK_SIDE] < 0), row[TRACK_AIM] == 1};
}

void track_note_stance(track_row *row, stance held) {
    row->value[TRACK_SIDE] = held.side;
    row->value[TRACK_AIM] = held.aiming;
}

jib_subject track_converted_subject(const jib_conversion *conversion, jib_subject subject) {
    return (jib_subject){.position = jib_convert_position(conversion, subject.position),
                         .orientation = jib_convert_rotation(conversion, subject.orientation),
                         .height = subject.height * (float)conversion->scale,
                         .footing = subject.footing};
}
