#include "library/outing.h"

static float along(jib_pos from, jib_pos to, jib_vec3 axis) {
    return (float)((to.x - from.x) * axis.x + (to.y - from.y) * axis.y + (to.z - from.z) * axis.z);
}

void outing_step(outing *s) {
    jib_pos before = s->camera.view.eye;
    jib_view v = jib_camera_update(&s->camera, &s->frame);
    jib_vec3 offset = {along(v.subject, v.eye, v.right), along(v.subject, v.eye, v.up),
                       -along(v.subject, v.eye, v.forward)};
    assert_false(boxes_clip(&s->level, &v));
    if (s->frames++) {
        assert_true(v.cut || !boxes_block(&s->level, before, v.eye));
        double moved = distance_between((jib_pos){offset.x, offset.y, offset.z},
                                        (jib_pos){s->offset.x, s->offset.y, s->offset.z});
        s->fastest = fmax(s->fastest, moved / s->frame.dt);
        s->cuts += v.cut;
    }
    s->offset = offset;
    s->distance = distance_between(v.eye, v.subject);
    s->least_distance = fmin(s->least_distance, s->distance);
    s->hidden = boxes_block(&s->level, v.eye, v.subject) ? s->hidden + s->frame.dt : 0;
    s->longest_hidden = fmax(s->longest_hidden, s->hidden);
}

void outing_start(outing *s, jib_camera_def def, boxes level) {
    *s = (outing){.level = level,
                  .mesh = boxes_mesh(&level),
                  .camera = camera_of(&def),
                  .least_distance = INFINITY};
    s->frame = (jib_frame){.dt = TICK, .aspect = WIDESCREEN, .world = jib_mesh_world(s->mesh)};
    outing_step(s);
}

void outing_run(outing *s, double x_speed, double z_speed, float seconds) {
    for (long i = lroundf(seconds / s->frame.dt); i > 0; i--) {
        s->frame.subject.position.x += x_speed * s->frame.dt;
        s->frame.subject.position.z += z_speed * s->frame.dt;
        outing_step(s);
    }
}
