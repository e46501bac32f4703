/* Reads columns of numbers from CSV, as programs, people and spreadsheets write it. */
#pragma once
#include "support/problem.h"

#include <stddef.h>

enum {
    TABLE_MAX_COLUMNS = 64
};

#define TABLE_DEGREES "|deg|degrees|°|"

typedef struct table_column {
    const char *name;
    const char *units; /* What a header may give after the name, as "|s|seconds|". */
    bool required;
    bool is_switch; /* Takes only 0 and 1, or words for them. */
    double limit;   /* Of a value's size. */
    /* For a column of words, whose values are their indices: the word, or NULL past the last. */
    const char *(*word_at)(size_t index);
} table_column;

/* Gets one value for each column asked for: NaN where an optional one is absent or empty. A message
 * in `why` has the file and line put before it. */
typedef bool table_row_fn(void *context, const double *values, problem *why);

/* Columns come in any order and letter case, and others are ignored. Stops at the first fault. */
bool table_read(const char *path, const table_column *columns, size_t column_count,
                table_row_fn *take_row, void *context, problem *why);
