#include <jib/steering.h>

#include "maths/rotation.h"

#define LET_GO 0.2f     /* Of the stick's travel. */
#define SAME_WAY 0.985f /* The cosine of 10 degrees: a view that is turned less needs no help. */
#define SWUNG 0.7f      /* Just under the cosine of 45 degrees, so that adding a key is no swing. */

/* Keeps the directions level where up changes, as it does round a planet. */
static void level_with(jib_steering *steering, const jib_view *view) {
    jib_vec3 was = v3_cross(steering->right, steering->forward),
             is = v3_cross(view->move_right, view->move_forward);
    if (v3_is_zero(was)) return;
    jib_quat tilt = quat_swing(was, is, steering->forward);
    steering->forward = v3_unit_or(quat_rotate(tilt, steering->forward), view->move_forward);
    steering->right = v3_cross(steering->forward, is);
}

jib_vec3 jib_steer(jib_steering *steering, const jib_view *view, jib_vec2 stick) {
    jib_vec2 held = steering->held;
    float push = hypotf(stick.x, stick.y), push_at_cut = hypotf(held.x, held.y);
    bool keeps =
        push_at_cut > 0 && stick.x * held.x + stick.y * held.y >= SWUNG * push * push_at_cut;
    level_with(steering, view);
    bool differs =
        !v3_is_zero(steering->forward) && v3_dot(steering->forward, view->move_forward) < SAME_WAY;
    if (!(push > LET_GO && differs && (keeps || view->cut)))
        *steering = (jib_steering){view->move_right, view->move_forward, {0, 0}};
    else if (!keeps)
        steering->held = stick;

    jib_view steered = *view;
    steered.move_right = steering->right;
    steered.move_forward = steering->forward;
    return jib_view_move_direction(&steered, stick);
}
