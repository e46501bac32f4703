#include "game/track/recorder.h"

#include "support/number.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LINE_SIZE = TRACK_MOST_COLUMNS * (NUMBER_MAX_LENGTH + 1)
};

/* `end` follows a last comma. */
static bool write_line(recorder *self, const char *line, char *end, problem *why) {
    end[-1] = '\n';
    for (const char *next = line; next < end;) {
        ssize_t written = write(self->descriptor, next, (size_t)(end - next));
        if (written < 0 && errno != EINTR) {
            const char *cause = strerror(errno);
            bool whole = next == line || ftruncate(self->descriptor, self->size) == 0;
            return problem_set(why, "%s: %s; the recording stops there%s", self->path, cause,
                               whole ? "" : ", in the middle of a row");
        }
        if (written > 0) next += written;
    }
    self->size += end - line;
    return true;
}

/* Each is followed by a comma. */
static char *write_names(char *end, size_t count) {
    for (size_t i = 0; i < count; i++) end = stpcpy(stpcpy(end, track_column_at(i).name), ",");
    return end;
}

/* A recording is known by having every column. Poses and typed tracks share only the first few. */
static bool holds_something_else(const char *path) {
    struct stat status;
    if (stat(path, &status) || !S_ISREG(status.st_mode) || !status.st_size) return false;
    char header[LINE_SIZE], found[LINE_SIZE];
    size_t length = (size_t)(write_names(header, TRACK_COLUMN_COUNT) - header) - 1;
    FILE *file = fopen(path, "rb");
    if (!file) return true;
    bool is_recording = fread(found, length, 1, file) && !memcmp(found, header, length);
    fclose(file);
    return !is_recording;
}

/* A device or a pipe holds nothing that could be lost, and is written to directly. */
static bool open_descriptor(recorder *self, problem *why) {
    struct stat status;
    if (!stat(self->path, &status) && !S_ISREG(status.st_mode))
        self->descriptor = open(self->path, O_WRONLY | O_CLOEXEC);
    else if (replacement_begin(&self->draft, self->path, why))
        self->descriptor = fcntl(self->draft.descriptor, F_DUPFD_CLOEXEC, 0);
    else
        return false;
    return self->descriptor >= 0 || problem_set(why, "%s: %s", self->path, strerror(errno));
}

static bool write_header(recorder *self, problem *why) {
    char line[LINE_SIZE];
    size_t count = self->scene ? TRACK_MOST_COLUMNS : TRACK_COLUMN_COUNT;
    return write_line(self, line, write_names(line, count), why);
}

bool recorder_open(recorder *self, const char *path, const char *scene, problem *why) {
    if (holds_something_else(path))
        return problem_set(why, "%s: it exists and is not a recording; choose another name", path);
    *self = (recorder){.path = path, .scene = scene, .draft.descriptor = -1, .descriptor = -1};
    if (open_descriptor(self, why) && write_header(self, why)) return true;
    recorder_close(self);
    return false;
}

static char *write_cells(char *end, const double *cells, size_t count) {
    for (const double *cell = cells; cell < cells + count; cell++) {
        if (!isnan(*cell))
            end = number_write(end, *cell, *cell == floor(*cell) ? 0 : NUMBER_MAX_DECIMALS);
        *end++ = ',';
    }
    return end;
}

static char *write_with_input(char *end, track_row row, const controls *input, const char *scene) {
    double cells[INPUT_COLUMN_COUNT];
    input_to_cells(input, cells);
    row.value[TRACK_ZOOM] = input->zoom;
    row.value[TRACK_ZOOM_RATE] = input->zoom_rate;
    end = write_cells(write_cells(end, row.value, TRACK_COLUMN_COUNT), cells, INPUT_COLUMN_COUNT);
    return stpcpy(stpcpy(end, scene), ",");
}

bool recorder_add(recorder *self, const track_row *row, const controls *input, problem *why) {
    char line[LINE_SIZE];
    char *end = self->scene ? write_with_input(line, *row, input, self->scene)
                            : write_cells(line, row->value, TRACK_COLUMN_COUNT);
    return write_line(self, line, end, why) &&
           (self->draft.descriptor < 0 || replacement_commit(&self->draft, why));
}

void recorder_close(recorder *self) {
    if (self->descriptor >= 0) close(self->descriptor);
    replacement_end(&self->draft);
}
