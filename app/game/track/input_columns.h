/* The optional columns of a track that hold the controls themselves. Zoom is not among them: every
 * track has its own columns for that. */
#pragma once
#include "game/input/controls.h"
#include "game/track/table.h"

enum {
    INPUT_COLUMN_COUNT = 25
};

table_column input_column(size_t index);

void input_to_cells(const controls *input, double cells[INPUT_COLUMN_COUNT]);
/* A NaN is an empty cell, and counts as 0. */
bool input_from_cells(controls *input, const double cells[INPUT_COLUMN_COUNT], problem *why);
