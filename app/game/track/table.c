#include "game/track/table.h"

#include "game/track/cell.h"
#include "support/file.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_MEGABYTES = 512,
    MAX_HEADER_LINE = 50 /* Titles and comments may come before the header. */
};

/* One attempt at a file, with one separator. */
typedef struct reader {
    const table_column *columns;
    size_t column_count;
    table_row_fn *take_row;
    void *context;
    problem *why;

    size_t line, row_line; /* The one being read, and the one on which its row began. */
    bool failed;
    decimal_marks marks;
    size_t first_comma_line;

    bool has_header;
    size_t places[TABLE_MAX_COLUMNS]; /* Each column's cell, counting from 1; 0 for none. */
    size_t header_width;
    size_t most_named;   /* Required columns in the best candidate for the header so far... */
    const char *missing; /* ...and the first that it lacked. */

    size_t cells, width; /* Of this row so far: all, and up to the last that is not empty. */
    bool is_comment;
    bool row_failed; /* `why` says how. */
    double values[TABLE_MAX_COLUMNS];
} reader;

static void take_name(reader *r, const char *text) {
    for (size_t i = 0; i < r->column_count; i++) {
        bool wrong_unit = false;
        if (!cell_names(text, &r->columns[i], &wrong_unit)) continue;
        if (wrong_unit)
            r->row_failed = !problem_set(r->why, "column '%.40s' is in the wrong unit", text);
        if (r->places[i])
            r->row_failed = !problem_set(r->why, "two columns are named %s", r->columns[i].name);
        r->places[i] = r->cells;
    }
}

static void take_value(reader *r, const char *text) {
    for (size_t i = 0; i < r->column_count && !r->row_failed; i++)
        if (r->places[i] == r->cells)
            r->row_failed = !cell_value(text, &r->columns[i], &r->marks, &r->values[i], r->why);
    if (r->marks.comma && !r->first_comma_line) r->first_comma_line = r->line;
}

static void on_cell(void *cell, size_t length, void *context) {
    reader *r = context;
    r->cells++;
    if (!length || r->failed) return;
    char *text = cell;
    while (length > 1 && text[length - 1] == ' ') text[--length] = 0; /* Inside quotes. */
    text += strspn(text, " ");
    /* Without the space it may be a spreadsheet's error, such as #REF!. */
    if (r->cells == 1 && r->has_header)
        r->is_comment = text[0] == '#' && (!text[1] || text[1] == ' ');
    if (r->is_comment || !*text) return;
    r->width = r->cells;
    (r->has_header ? take_value : take_name)(r, text);
}

static bool end_header(reader *r) {
    size_t named = 0;
    const char *missing = NULL;
    for (size_t i = r->column_count; i--;) {
        if (!r->columns[i].required) continue;
        named += r->places[i] != 0;
        if (!r->places[i]) missing = r->columns[i].name;
    }
    r->has_header = !missing;
    r->header_width = r->cells;
    if (r->has_header) return !r->row_failed;
    if (named > r->most_named) {
        r->most_named = named;
        r->missing = missing;
    }
    memset(r->places, 0, sizeof r->places);
    return true;
}

static bool end_values(reader *r) {
    if (r->width > r->header_width)
        return problem_set(r->why, "%zu cells, but the header has %zu; is there a decimal comma?",
                           r->width, r->header_width);
    if (r->row_failed) return false;
    for (size_t i = 0; i < r->column_count; i++)
        if (r->places[i] > r->cells || (r->columns[i].required && isnan(r->values[i])))
            return problem_set(r->why, "no value for %s", r->columns[i].name);
    return r->take_row(r->context, r->values, r->why);
}

static void on_row(int terminator, void *context) {
    (void)terminator;
    reader *r = context;
    if (r->failed) return;
    if (r->width) r->failed = !(r->has_header ? end_values(r) : end_header(r));
    if (!r->failed) r->row_line = r->line + 1;
    r->cells = r->width = 0;
    r->is_comment = r->row_failed = false;
    for (size_t i = 0; i < r->column_count; i++) r->values[i] = NAN;
}

/* libcsv counts no lines, so it is fed one at a time. */
static void parse(reader *r, const char *text, char separator) {
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, 1 << 20);
    r->row_line = 1;
    while (*text && !r->failed && (r->has_header || r->line < MAX_HEADER_LINE)) {
        size_t length = strcspn(text, "\r\n");
        length += text[length] == '\r';
        length += text[length] == '\n';
        r->line++;
        if (csv_parse(&parser, text, length, on_cell, on_row, r) != length)
            r->failed = !problem_set(r->why, "%s", csv_strerror(csv_error(&parser)));
        text += length;
    }
    csv_set_opts(&parser, (unsigned char)(csv_get_opts(&parser) | CSV_STRICT));
    if (r->has_header && !r->failed && csv_fini(&parser, on_cell, on_row, r))
        r->failed = !problem_set(r->why, "a quote is never closed");
    csv_free(&parser);
}

static bool conclude(const reader *r, const char *path) {
    if (r->failed) return problem_set(r->why, "%s:%zu: %s", path, r->row_line, r->why->message);
    if (r->marks.comma && !r->marks.comma_is_certain)
        return problem_set(r->why,
                           "%s:%zu: a comma may mark decimals or thousands; write numbers with a "
                           "decimal point",
                           path, r->first_comma_line);
    return true;
}

/* The separator is the one that gives a header. */
static bool read_text(const reader *blank, const char *text, const char *path) {
    reader best = *blank;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        reader attempt = *blank;
        parse(&attempt, text, *separator);
        if (attempt.has_header) return conclude(&attempt, path);
        if (attempt.most_named > best.most_named) best = attempt;
    }
    if (best.missing)
        return problem_set(best.why, "%s: the header has no column %s", path, best.missing);
    return problem_set(best.why, "%s: no header row that names the columns, such as %s", path,
                       best.columns[0].name);
}

bool table_read(const char *path, const table_column *columns, size_t column_count,
                table_row_fn *take_row, void *context, problem *why) {
    size_t size;
    char *text = file_read(path, (size_t)MAX_MEGABYTES << 20, &size, why);
    if (!text) return false;
    reader blank = {.columns = columns,
                    .column_count = column_count,
                    .take_row = take_row,
                    .context = context,
                    .why = why};
    size_t byte_order_mark = strncmp(text, "\xEF\xBB\xBF", 3) ? 0 : 3;
    bool read;
    if (size == byte_order_mark)
        read = problem_set(why, "%s: the file is empty", path);
    else if (strlen(text) < size)
        read = problem_set(why, "%s: not UTF-8 text; save it as CSV in UTF-8", path);
    else
        read = read_text(&blank, text + byte_order_mark, path);
    free(text);
    return read;
}
