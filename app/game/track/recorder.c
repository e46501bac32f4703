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
    MOST_COLUMNS = TRACK_COLUMN_COUNT + INPUT_COLUMN_COUNT,
    LINE_SIZE = MOST_COLUMNS * (NUMBER_MAX_LENGTH + 1)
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

static bool holds_something_else(const char *path) {
    static const char header[] = "time,x,y,z";
    struct stat status;
    if (stat(path, &status) || !S_ISREG(status.st_mode) || !status.st_size) return false;
    char found[sizeof header] = "";
    FILE *file = fopen(path, "rb");
    if (!file) return true;
    bool is_track = fgets(found, sizeof found, file) && !strcmp(found, header);
    fclose(file);
    return !is_track;
}

static bool start(recorder *self, const char *path, size_t column_count, problem *why) {
    if (holds_something_else(path))
        return problem_set(why, "%s: it exists and is not a recording; choose another name", path);
    *self = (recorder){path, open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), 0};
    if (self->descriptor < 0) return problem_set(why, "%s: %s", path, strerror(errno));

    char line[LINE_SIZE], *end = line;
    for (size_t i = 0; i < column_count; i++) {
        end = stpcpy(end, track_column_at(i).name);
        *end++ = ',';
    }
    if (write_line(self, line, end, why)) return true;
    recorder_close(self);
    return false;
}

bool recorder_open(recorder *self, const char *path, problem *why) {
    return start(self, path, TRACK_COLUMN_COUNT, why);
}

bool recorder_open_with_input(recorder *self, const char *path, problem *why) {
    return start(self, path, MOST_COLUMNS, why);
}

static bool write_cells(recorder *self, const double *cells, size_t count, problem *why) {
    char line[LINE_SIZE], *end = line;
    for (size_t i = 0; i < count; i++) {
        double value = cells[i];
        if (!isnan(value))
            end = number_write(end, value, value == floor(value) ? 0 : NUMBER_MAX_DECIMALS);
        *end++ = ',';
    }
    return write_line(self, line, end, why);
}

bool recorder_add(recorder *self, const track_row *row, problem *why) {
    return write_cells(self, row->value, TRACK_COLUMN_COUNT, why);
}

bool recorder_add_with_input(recorder *self, const track_row *row, const controls *input,
                             problem *why) {
    double cells[MOST_COLUMNS];
    memcpy(cells, row->value, sizeof row->value);
    cells[TRACK_ZOOM] = input->zoom;
    cells[TRACK_ZOOM_RATE] = input->zoom_rate;
    input_to_cells(input, cells + TRACK_COLUMN_COUNT);
    return write_cells(self, cells, MOST_COLUMNS, why);
}

void recorder_close(recorder *self) {
    close(self->descriptor);
}
