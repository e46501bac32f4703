#include "render/lines.h"

#include "render/convert.h"
#include "support/memory.h"

typedef struct line_end {
    vec3s position;
    vec4s color;
} line_end;

void lines_open(lines *self) {
    glGenVertexArrays(1, &self->vertex_array);
    glBindVertexArray(self->vertex_array);
    glGenBuffers(1, &self->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffer);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(line_end), NULL);
    glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(line_end),
                          BUFFER_OFFSET(offsetof(line_end, color)));
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
}

static void draw_some(const render_pass *pass, bool on_top) {
    line_end *ends = allocate(pass->line_count, 2 * sizeof *ends);
    size_t count = 0;
    for (size_t i = 0; i < pass->line_count; i++) {
        const render_line *line = &pass->lines[i];
        if (line->on_top != on_top) continue;
        vec4s color = linear_color(line->color);
        ends[count++] = (line_end){offset_between(pass->view.eye, line->from), color};
        ends[count++] = (line_end){offset_between(pass->view.eye, line->to), color};
    }
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *ends), ends, GL_STREAM_DRAW);
    glDrawArrays(GL_LINES, 0, (GLsizei)count);
    free(ends);
}

void lines_draw(const lines *self, shaders *programs, const render_pass *pass) {
    if (!pass->line_count) return;
    shaders_use(programs, SHADER_LINE, 0);
    glBindVertexArray(self->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffer);
    draw_some(pass, false);
    glDisable(GL_DEPTH_TEST);
    draw_some(pass, true);
    glEnable(GL_DEPTH_TEST);
}
