#include "game/outside/diagram.h"

#include "game/outside/vantage.h"
#include "game/panel.h"
#include "support/memory.h"

static const render_color arm_color = {1, 1, 1, 1}, pivot_color = {1, 0.3f, 0.9f, 1},
                          probe_color = {0.1f, 0.95f, 0.95f, 1};
static const render_color axis_colors[] = {
    {1, 0.25f, 0.2f, 1}, {0.3f, 0.95f, 0.3f, 1}, {0.35f, 0.55f, 1, 1}};

/* Shares of the reach. */
static const float window_depth = 0.4f, axis_length = 0.2f, pivot_size = 0.035f;

static render_color faded(render_color color, float opacity) {
    color.a *= opacity;
    return color;
}

/* It shows faintly through what hides it. */
static void add_line(draw_list *list, jib_pos from, jib_pos to, render_color color) {
    draw_list_add_line(list, (render_line){from, to, color, .on_top = false});
    draw_list_add_line(list, (render_line){from, to, faded(color, 0.3f), .on_top = true});
}

/* The part of the frustum between two distances, with a frame round its far end. */
static void add_slice(draw_list *list, const jib_view *seen, float from, float to, bool bold) {
    static const int next[] = {1, 3, 0, 2};
    jib_pos start[4], end[4];
    jib_view_corners(seen, from, start);
    jib_view_corners(seen, to, end);
    for (int i = 0; i < 4; i++) {
        const jib_pos ends[] = {start[i], end[next[i]]};
        for (size_t j = 0; j < COUNT_OF(ends); j++) {
            if (bold)
                add_line(list, end[i], ends[j], diagram_frustum_color);
            else
                draw_list_add_line(list, (render_line){end[i], ends[j],
                                                       faded(diagram_frustum_color, 0.45f), false});
        }
    }
}

static void add_frustum(draw_list *list, const jib_view *seen) {
    float near_plane = seen->lens.near_plane, far_plane = seen->lens.far_plane;
    float window = glm_clamp(window_depth * vantage_reach(seen), near_plane, far_plane);
    add_slice(list, seen, 0, near_plane, true);
    add_slice(list, seen, near_plane, window, true);
    add_slice(list, seen, window, far_plane, false);
}

static void add_sphere(draw_list *list, jib_pos centre, float radius, render_color color) {
    const int segments = 24;
    for (int axis = 0; axis < 3; axis++) {
        vec3s pole = {0}, spoke = {0};
        pole.raw[axis] = 1;
        spoke.raw[(axis + 1) % 3] = radius;
        for (int i = 0; i < segments; i++) {
            vec3s turned = glms_vec3_rotate(spoke, 2 * JIB_PI / (float)segments, pole);
            add_line(list, moved_by(centre, spoke), moved_by(centre, turned), color);
            spoke = turned;
        }
    }
}

/* The tip of view space's X, Y or Z. Z points ahead in a left-handed view, and otherwise back. */
static jib_pos axis_tip(const scene *shown, int axis) {
    const jib_view *seen = &shown->view;
    const jib_vec3 axes[] = {seen->right, seen->up, seen->forward};
    float sign = axis == 2 && shown->own_view.hand == JIB_RIGHT_HANDED ? -1 : 1;
    return moved_by(seen->eye, glms_vec3_scale(vector_of(axes[axis]),
                                               sign * axis_length * vantage_reach(seen)));
}

/* A camera that flies or rides turns about its own eye, and its pivot is only a point ahead. */
static bool has_arm(const scene *shown) {
    const jib_view *seen = &shown->view;
    jib_rig_kind rig = shown->cameras[shown->live].def.rig;
    return rig != JIB_RIG_FLY && rig != JIB_RIG_MOUNT &&
           distance_between(seen->eye, seen->pivot) > pivot_size * vantage_reach(seen);
}

void diagram_add(draw_list *list, const scene *shown) {
    const jib_view *seen = &shown->view;
    add_frustum(list, seen);
    if (has_arm(shown)) {
        add_line(list, seen->pivot, seen->eye, arm_color);
        add_sphere(list, seen->pivot, pivot_size * vantage_reach(seen), pivot_color);
    }
    add_sphere(list, seen->eye, seen->probe, probe_color);
    for (int axis = 0; axis < 3; axis++)
        add_line(list, seen->eye, axis_tip(shown, axis), axis_colors[axis]);
}

typedef struct labeller {
    renderer *drawn_by;
    const jib_view *outside;
    render_rect taken[6]; /* Three axes, the probe, the pivot and the arm. */
    size_t count;
} labeller;

static bool is_taken(const labeller *self, render_rect box) {
    for (const render_rect *other = self->taken; other < self->taken + self->count; other++)
        if (box.x < other->x + other->width && other->x < box.x + box.width &&
            box.y < other->y + other->height && other->y < box.y + box.height)
            return true;
    return false;
}

/* Centred `drop` points below `at`, or farther the same way where another label is there. */
static void label(labeller *self, jib_pos at, float drop, render_color color, const char *text) {
    render_size screen = render_screen(self->drawn_by);
    jib_screen_point point = jib_view_to_screen(
        self->outside, jib_clip_opengl, (jib_viewport){0, 0, screen.width, screen.height}, at);
    if (!point.visible) return;
    render_style style = {RENDER_BOLD, 12, color};
    render_size size = render_measure(self->drawn_by, style, text);
    render_rect box = {.width = size.width + 8, .height = size.height + 2};
    box.x = roundf(point.pixel.x - box.width / 2);
    box.y = roundf(point.pixel.y + drop - box.height / 2);
    while (is_taken(self, box)) box.y += drop < 0 ? -1 : 1;
    self->taken[self->count++] = box;
    render_box(self->drawn_by, box, panel_color);
    render_text(self->drawn_by, box.x + 4, box.y + 1, style, text);
}

void diagram_label(const scene *shown, const jib_view *outside) {
    static const char *const axis_names[] = {"X", "Y", "Z"};
    const jib_view *seen = &shown->view;
    const vec3s up = vector_of(outside->up);
    labeller labels = {.drawn_by = shown->renderer, .outside = outside};
    for (int axis = 0; axis < 3; axis++)
        label(&labels, axis_tip(shown, axis), 0, axis_colors[axis], axis_names[axis]);
    if (seen->probe > 0)
        label(&labels, moved_by(seen->eye, glms_vec3_scale(up, -seen->probe)), 14, probe_color,
              "probe");
    if (!has_arm(shown)) return;
    float size = pivot_size * vantage_reach(seen);
    label(&labels, moved_by(seen->pivot, glms_vec3_scale(up, size)), -14, pivot_color, "pivot");
    vec3s arm = offset_between(seen->eye, seen->pivot);
    char *length = format_text("arm %.2f m", glms_vec3_norm(arm));
    label(&labels, moved_by(seen->eye, glms_vec3_scale(arm, 0.7f)), 14, arm_color, length);
    free(length);
}
