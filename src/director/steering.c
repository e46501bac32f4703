#include <jib/steering.h>

#include "maths/vector.h"

#define LET_GO 0.2f     /* Of the stick's travel. */
#define SAME_WAY 0.985f /* The cosine of 10 degrees: a cut that turns less needs no help. */
#define SWUNG 0.7f      /* Just under the cosine of 45 degrees, so that adding a key is no swing. */

jib_vec3 jib_steer(jib_steering *steering, const jib_view *view, jib_vec2 stick) {
    jib_vec2 held = steering->held;
    float push = hypotf(stick.x, stick.y), push_at_cut = hypotf(held.x, held.y);
    bool keeps =
        push_at_cut > 0 && stick.x * held.x + stick.y * held.y >= SWUNG * push * push_at_cut;
    bool turned = view->cut && !v3_is_zero(steering->forward) &&
                  v3_dot(steering->forward, view->move_forward) < SAME_WAY;
    if (!(push > LET_GO && (keeps || turned)))
        *steering = (jib_steering){view->move_right, view->move_forward, {0, 0}};
    else if (!keeps)
        steering->held = stick;

    jib_view steered = *view;
    steered.move_right = steering->right;
    steered.move_forward = steering->forward;
    return jib_view_move_direction(&steered, stick);
}
