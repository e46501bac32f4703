#include "game/outside/matrices.h"

#include "game/panel.h"
#include "support/memory.h"

#include <jib/transform.h>
#include <stdio.h>

static const float smallest_type = 7, gap = 6;

static void write_cell(char *cell, float value) {
    if (fabsf(value) < 5e-5f) value = 0; /* Never "-0.0000". */
    int decimals = fabsf(value) < 999 ? 4 : 0;
    if (fabsf(value) < 1e7f)
        snprintf(cell, MATRIX_CELL_WIDTH + 1, "%*.*f", MATRIX_CELL_WIDTH, decimals, value);
    else
        snprintf(cell, MATRIX_CELL_WIDTH + 1, "%*.2e", MATRIX_CELL_WIDTH, value);
}

void matrix_text(const jib_mat4 *matrix, jib_hand hand, char text[MATRIX_TEXT_SIZE]) {
    jib_mat4 rows = hand == JIB_LEFT_HANDED ? *matrix : jib_mat4_transpose(matrix);
    for (int i = 0; i < 16; i++) {
        write_cell(text, rows.m[i]);
        text += MATRIX_CELL_WIDTH;
        if (i % 4 == 3) *text++ = i < 15 ? '\n' : 0;
    }
}

void matrices_draw(renderer *drawn_by, const jib_drawing *drawing, jib_hand hand,
                   render_rect room) {
    const char *const titles[] = {"World, of the subject", "View", "Projection"};
    const jib_mat4 *const matrices[] = {&drawing->world, &drawing->view, &drawing->projection};
    const char *convention = hand == JIB_LEFT_HANDED
                                 ? "Left-handed, row vectors, depth 0 to 1"
                                 : "Right-handed, column vectors, depth -1 to 1";
    char texts[3][MATRIX_TEXT_SIZE];
    for (size_t i = 0; i < COUNT_OF(texts); i++) matrix_text(matrices[i], hand, texts[i]);

    const float count = 3, lines = 1 + 5 * count, spare = 2 * panel_padding + count * gap;
    render_size full = render_measure(drawn_by, panel_figures, texts[0]);
    float fit = fminf((room.width - 2 * panel_padding) / full.width,
                      (room.height - spare) / (lines * full.height / 4));
    render_style heading = panel_heading, note = panel_text, figures = panel_figures;
    heading.size = note.size = figures.size = floorf(panel_figures.size * fminf(fit, 1));
    if (figures.size < smallest_type) return;

    float line = render_measure(drawn_by, figures, texts[0]).height / 4,
          height = lines * line + spare;
    float x = room.x + panel_padding, y = room.y + room.height - height;
    render_box(drawn_by, (render_rect){room.x, y, room.width, height}, panel_color);
    y += panel_padding;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        render_text(drawn_by, x, y, heading, titles[i]);
        render_text(drawn_by, x, y + line, figures, texts[i]);
        y += 5 * line + gap;
    }
    render_text(drawn_by, x, y, note, convention);
}
