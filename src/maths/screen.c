#include <jib/screen.h>

#include "maths/facing.h"
#include "maths/lens.h"

jib_view jib_view_look_at(jib_pos eye, jib_pos target, jib_vec3 up, jib_hand hand,
                          const jib_lens *lens) {
    facing f = facing_along(pos_sub(target, eye), up, hand);
    jib_vec3 level = v3_unit_or(v3_cross(f.right, up), v3_cross(f.right, f.up));
    return (jib_view){.eye = eye,
                      .right = f.right,
                      .up = f.up,
                      .forward = f.forward,
                      .hand = hand,
                      .lens = *lens,
                      .move_right = f.right,
                      .move_forward = v3_scale(level, hand_ahead(hand)),
                      .pivot = target};
}

static jib_viewport with_size(jib_viewport viewport) {
    if (!(viewport.width > 0)) viewport.width = 1;
    if (!(viewport.height > 0)) viewport.height = 1;
    return viewport;
}

/* From -1 at the picture's left and bottom to 1 at its right and top. */
static jib_vec2 across_picture(jib_viewport viewport, jib_vec2 pixel) {
    viewport = with_size(viewport);
    return (jib_vec2){2 * (pixel.x - viewport.x) / viewport.width - 1,
                      1 - 2 * (pixel.y - viewport.y) / viewport.height};
}

static double half_height(const jib_lens *lens, double distance) {
    return lens->size / 2 + distance * tanf(lens->fov / 2);
}

/* Takes the view's own Z to depth as the buffer holds it, which is the same for both ranges. */
static jib_mat4 depth_projection(const jib_lens *lens, jib_clip clip) {
    clip.depth = JIB_DEPTH_ZERO_TO_ONE;
    return jib_lens_projection(lens, JIB_LEFT_HANDED, clip);
}

static double along(jib_vec3 axis, jib_pos offset) {
    return axis.x * offset.x + axis.y * offset.y + axis.z * offset.z;
}

static float finite_float(double value) {
    return (float)fmin(fmax(value, -1e30), 1e30);
}

jib_screen_point jib_view_to_screen(const jib_view *view, jib_clip clip, jib_viewport viewport,
                                    jib_pos point) {
    if (!pos_within(point, 1e100)) return (jib_screen_point){.behind = true};
    jib_lens lens = lens_mended(view->lens);
    jib_pos offset = {point.x - view->eye.x, point.y - view->eye.y, point.z - view->eye.z};
    double distance = along(view->forward, offset);
    double half = fmax(half_height(&lens, fabs(distance)), 1e-30);
    double x = along(view->right, offset) / (half * lens.aspect) - lens.shift.x;
    double y = along(view->up, offset) / half - lens.shift.y;

    jib_mat4 p = depth_projection(&lens, clip);
    double w = fmax(p.m[11] * fabs(distance) + p.m[15], 1e-30);
    bool in_range =
        distance >= lens.near_plane && (distance <= lens.far_plane || lens_is_endless(&lens, clip));
    viewport = with_size(viewport);
    return (jib_screen_point){.pixel = {finite_float(viewport.x + (1 + x) / 2 * viewport.width),
                                        finite_float(viewport.y + (1 - y) / 2 * viewport.height)},
                              .depth = finite_float((p.m[10] * distance + p.m[14]) / w),
                              .distance = finite_float(distance),
                              .behind = distance <= 0,
                              .visible = in_range && fabs(x) <= 1 && fabs(y) <= 1};
}

static jib_pos stepped(jib_pos from, jib_vec3 axis, double length) {
    return pos_shift(from, (jib_pos){axis.x * length, axis.y * length, axis.z * length});
}

/* `lens` is the view's, mended. */
static jib_pos point_at(const jib_view *view, const jib_lens *lens, jib_vec2 across,
                        double distance) {
    double half = half_height(lens, distance);
    jib_pos point = stepped(view->eye, view->forward, distance);
    point = stepped(point, view->right, (across.x + lens->shift.x) * half * lens->aspect);
    return stepped(point, view->up, (across.y + lens->shift.y) * half);
}

jib_pos jib_view_unproject(const jib_view *view, jib_clip clip, jib_viewport viewport,
                           jib_vec2 pixel, float depth) {
    jib_lens lens = lens_mended(view->lens);
    jib_mat4 p = depth_projection(&lens, clip);
    double d = clampf(depth, 0, 1);
    double distance = (p.m[14] - d * p.m[15]) / (d * p.m[11] - p.m[10]);
    double farthest = lens_is_endless(&lens, clip) ? JIB_WORLD_LIMIT : lens.far_plane;
    if (d == (clip.reversed ? 0 : 1) || !(distance < farthest)) distance = farthest;
    return point_at(view, &lens, across_picture(viewport, pixel), distance);
}

jib_ray jib_view_ray(const jib_view *view, jib_viewport viewport, jib_vec2 pixel) {
    jib_lens lens = lens_mended(view->lens);
    jib_vec2 across = across_picture(viewport, pixel);
    float slope = tanf(lens.fov / 2);
    jib_vec3 way = v3_add_scaled(view->forward, view->up, (across.y + lens.shift.y) * slope);
    way = v3_add_scaled(way, view->right, (across.x + lens.shift.x) * slope * lens.aspect);
    return (jib_ray){point_at(view, &lens, across, lens.near_plane),
                     v3_unit_or(way, view->forward)};
}

void jib_view_corners(const jib_view *view, float distance, jib_pos corners[4]) {
    static const jib_vec2 across[4] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    jib_lens lens = lens_mended(view->lens);
    for (int i = 0; i < 4; i++) corners[i] = point_at(view, &lens, across[i], distance);
}
