/* What one cell of a table means. */
#pragma once
#include "game/track/table.h"

/* What a file has shown so far of how it writes decimals. Starts as zeros. */
typedef struct decimal_marks {
    bool point, comma;
    bool comma_is_certain; /* One stood where it could not be grouping thousands. */
} decimal_marks;

/* Whether a header's cell names `column`. Sets `wrong_unit` where it gives another unit. */
bool cell_names(const char *text, const table_column *column, bool *wrong_unit);

/* `text` is not empty. */
bool cell_value(const char *text, const table_column *column, decimal_marks *marks, double *value,
                problem *why);
