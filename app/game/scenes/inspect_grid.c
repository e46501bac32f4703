#include "game/scenes/inspect.h"

static render_color mixed(render_color from, render_color to, float share) {
    return (render_color){glm_lerp(from.r, to.r, share), glm_lerp(from.g, to.g, share),
                          glm_lerp(from.b, to.b, share), 1};
}

/* Of the line that is `number` steps from the origin. */
static render_color line_color(double number, render_color axis) {
    const render_color fine = {0.33f, 0.36f, 0.42f, 1}, tenth = {0.5f, 0.54f, 0.6f, 1};
    return number == 0 ? axis : fmod(number, 10) == 0 ? tenth : fine;
}

void inspect_grid_draw(draw_list *list, model_bounds bounds, double scale) {
    const render_color red = {0.85f, 0.33f, 0.35f, 1}, blue = {0.35f, 0.55f, 0.95f, 1};
    double size = glms_vec3_distance(bounds.min, bounds.max);
    if (size <= 0) return;
    double step = pow(10, floor(log10(size / 4))), cell = step * scale;
    int reach = (int)(1.1 * size / step);
    vec3s middle = glms_vec3_center(bounds.min, bounds.max);
    double column = round(middle.x / step), row = round(middle.z / step);
    double height = (bounds.min.y - size / 200) * scale; /* Clear of a floor of the model's own. */

    for (int i = -reach; i < reach; i++) {
        for (int k = -reach; k < reach; k++) {
            float out = hypotf((float)i + 0.5f, (float)k + 0.5f) / (float)reach;
            if (out >= 1) continue;
            float faded = glm_smoothstep(0.25f, 1, out);
            jib_pos corner = {(column + i) * cell, height, (row + k) * cell};
            render_line along_x = {
                .from = corner,
                .to = {corner.x + cell, height, corner.z},
                .color = mixed(line_color(row + k, red), list->pass.background, faded)};
            render_line along_z = {
                .from = corner,
                .to = {corner.x, height, corner.z + cell},
                .color = mixed(line_color(column + i, blue), list->pass.background, faded)};
            draw_list_add_line(list, along_x);
            draw_list_add_line(list, along_z);
        }
    }
}
