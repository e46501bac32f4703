/* A draw call's three matrices as a panel of numbers. */
#pragma once
#include "render/render.h"

#include <jib/diagnose.h>

enum {
    MATRIX_CELL_WIDTH = 10,
    MATRIX_TEXT_SIZE = 4 * (4 * MATRIX_CELL_WIDTH + 1)
};

/* Four lines of four aligned numbers, as the books of that hand print them: Direct3D's have the
 * translation in the last row, and OpenGL's in the last column. */
void matrix_text(const jib_mat4 *matrix, jib_hand hand, char text[MATRIX_TEXT_SIZE]);

/* At the bottom of `room`, across its width, in type that is small enough to fit. */
void matrices_draw(renderer *drawn_by, const jib_drawing *drawing, jib_hand hand, render_rect room);
