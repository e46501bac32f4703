#include <jib/view.h>

#include "maths/vector.h"

jib_mat4 jib_view_matrix_relative(const jib_view *view, jib_pos origin) {
    jib_vec3 z = v3_scale(view->forward, view->hand == JIB_LEFT_HANDED ? 1.0f : -1.0f);
    const jib_vec3 axes[3] = {view->right, view->up, z};
    jib_pos to = {origin.x - view->eye.x, origin.y - view->eye.y, origin.z - view->eye.z};
    jib_mat4 matrix = {.m[15] = 1};
    for (int i = 0; i < 3; i++) {
        matrix.m[i] = axes[i].x;
        matrix.m[4 + i] = axes[i].y;
        matrix.m[8 + i] = axes[i].z;
        matrix.m[12 + i] = (float)(axes[i].x * to.x + axes[i].y * to.y + axes[i].z * to.z);
    }
    return matrix;
}

jib_mat4 jib_view_matrix(const jib_view *view) {
    return jib_view_matrix_relative(view, (jib_pos){0, 0, 0});
}

jib_mat4 jib_projection_matrix(const jib_view *view, jib_clip clip) {
    return jib_lens_projection(&view->lens, view->hand, clip);
}

jib_vec3 jib_view_move_direction(const jib_view *view, jib_vec2 stick) {
    jib_vec3 move = v3_add_scaled(v3_scale(view->move_right, stick.x), view->move_forward, stick.y);
    return v3_is_finite(move) ? v3_limit(move, 1) : v3(0, 0, 0);
}

void jib_view_shift(jib_view *view, jib_pos offset) {
    view->eye = pos_shift(view->eye, offset);
    view->pivot = pos_shift(view->pivot, offset);
    view->subject = pos_shift(view->subject, offset);
}

const char *jib_status_text(uint32_t status) {
    if (status & JIB_BAD_TIME) return "dt is negative or not finite";
    if (status & JIB_BAD_SUBJECT)
        return "the subject or a target is not finite, or is out of the world";
    if (status & JIB_BAD_INPUT) return "a control is not finite";
    if (status & JIB_BAD_ASPECT) return "the aspect is not from 1/1000 to 1000";
    if (status & JIB_BAD_WORLD) return "a sweep gave a hit that makes no sense";
    if (status & JIB_NO_ROOM) return "there is no room for the eye";
    if (status & JIB_NO_CAMERA) return "no camera is on and in the director's axes";
    return "ok";
}

jib_view jib_convert_view(const jib_conversion *conversion, const jib_view *view) {
    jib_view result = *view;
    jib_pos *places[] = {&result.eye, &result.pivot, &result.subject};
    jib_vec3 *directions[] = {&result.right, &result.up, &result.forward, &result.move_right,
                              &result.move_forward};
    float *lengths[] = {&result.lens.size, &result.lens.near_plane, &result.lens.far_plane,
                        &result.probe};
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++)
        *places[i] = jib_convert_position(conversion, *places[i]);
    for (size_t i = 0; i < sizeof directions / sizeof directions[0]; i++)
        *directions[i] = jib_convert_direction(conversion, *directions[i]);
    for (size_t i = 0; i < sizeof lengths / sizeof lengths[0]; i++)
        *lengths[i] *= (float)conversion->scale;
    if (conversion->mirrors)
        result.hand = view->hand == JIB_LEFT_HANDED ? JIB_RIGHT_HANDED : JIB_LEFT_HANDED;
    return result;
}
