#include "library/play.h"

jib_camera camera_of(const jib_camera_def *def) {
    jib_camera camera;
    jib_error error;
    if (!jib_camera_init(&camera, def, &error)) fail_msg("%s", error.message);
    return camera;
}

jib_camera_def rigid_def(void) {
    jib_camera_def def = jib_third_person_def();
    def.follow.lag = 0;
    def.look.start_pitch = 0;
    return def;
}

jib_view hold_for(jib_camera *camera, const jib_frame *frame, float seconds) {
    for (long i = lroundf(seconds / frame->dt); i > 0; i--) jib_camera_update(camera, frame);
    return camera->view;
}

static float dot(jib_vec3 a, jib_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static bool is_about(float value, float expected) {
    return fabsf(value - expected) <= 1e-4f;
}

const char *unsoundness(const jib_view *view) {
    jib_vec3 r = view->right, u = view->up, f = view->forward;
    jib_vec3 normal = {r.y * u.z - r.z * u.y, r.z * u.x - r.x * u.z, r.x * u.y - r.y * u.x};
    if (!isfinite(view->eye.x + view->eye.y + view->eye.z)) return "the eye is not finite";
    if (!isfinite(distance_between(view->pivot, view->subject) + view->probe + view->subject_fade))
        return "the pivot, subject or probe is not finite";
    if (!is_about(dot(r, r), 1) || !is_about(dot(u, u), 1) || !is_about(dot(f, f), 1) ||
        !is_about(dot(r, u), 0))
        return "the basis is skewed";
    if (!is_about(dot(normal, f), view->hand == JIB_LEFT_HANDED ? 1.0f : -1.0f))
        return "the basis is of the wrong hand";
    if (!is_about(dot(view->move_forward, view->move_forward), 1) ||
        !is_about(dot(view->move_right, view->move_right), 1))
        return "a direction to move in is not of unit length";

    const jib_lens *lens = &view->lens;
    bool shows = lens->fov >= 0 && lens->size >= 0 && lens->fov + lens->size > 0 &&
                 lens->fov < JIB_PI && lens->aspect > 0;
    if (!(shows && lens->near_plane > 0 && lens->far_plane > lens->near_plane &&
          isfinite(lens->far_plane + lens->size)))
        return "the lens shows nothing";
    jib_mat4 v = jib_view_matrix(view), p = jib_projection_matrix(view, jib_clip_opengl);
    for (int i = 0; i < 16; i++)
        if (!isfinite(v.m[i]) || !isfinite(p.m[i])) return "a matrix is not finite";
    return NULL;
}

void assert_sound(const jib_view *view) {
    const char *fault = unsoundness(view);
    if (fault) fail_msg("%s", fault);
}

jib_pos on_screen(const jib_view *view, jib_pos point) {
    jib_vec3 line = {(float)(point.x - view->eye.x), (float)(point.y - view->eye.y),
                     (float)(point.z - view->eye.z)};
    double depth = dot(line, view->forward);
    double half_height = view->lens.size / 2 + depth * tanf(view->lens.fov / 2);
    return (jib_pos){dot(line, view->right) / (half_height * view->lens.aspect),
                     dot(line, view->up) / half_height, depth};
}

jib_quat turned(double yaw, double pitch, double roll) {
    double half = JIB_DEGREE / 2, sy = sin(yaw * half), cy = cos(yaw * half);
    double sp = sin(pitch * half), cp = cos(pitch * half), sr = sin(roll * half),
           cr = cos(roll * half);
    return (jib_quat){(float)(cy * sp * cr + sy * cp * sr), (float)(sy * cp * cr - cy * sp * sr),
                      (float)(cy * cp * sr - sy * sp * cr), (float)(cy * cp * cr + sy * sp * sr)};
}

player player_start(uint64_t seed) {
    return (player){.dice = {seed}, .frame.aspect = WIDESCREEN};
}

static void choose_goal(player *p) {
    double *axis = dice_below(&p->dice, 2) ? &p->goal.x : &p->goal.z;
    *axis = (dice_below(&p->dice, 3) - 1) * 4;
    p->speed = dice_between(&p->dice, 1.5f, 7);
}

static void choose_controls(player *p) {
    dice *d = &p->dice;
    bool flick = dice_below(d, 5) == 0;
    p->patience = flick ? 0.1f : dice_between(d, 0.2f, 1.5f);
    p->frame.look =
        (jib_vec2){flick ? dice_between(d, -150, 150) : 0, flick ? dice_between(d, -50, 50) : 0};
    p->frame.look_rate = (jib_vec2){dice_between(d, -1, 1), dice_between(d, -0.4f, 0.4f)};
    p->frame.zoom_rate = dice_between(d, -0.5f, 0.6f);
    p->frame.move = dice_direction(d);
    p->frame.roll_rate = dice_between(d, -1, 1);
    p->frame.lean = (float)(dice_below(d, 3) - 1);
    p->frame.cursor = (jib_vec2){dice_between(d, -1, 1), dice_between(d, -1, 1)};
}

jib_frame player_step(player *p, float dt) {
    jib_pos *at = &p->frame.subject.position;
    double left = distance_between(*at, p->goal), step = (double)p->speed * dt;
    if (left <= step) {
        *at = p->goal;
        choose_goal(p);
    } else {
        at->x += (p->goal.x - at->x) * step / left;
        at->z += (p->goal.z - at->z) * step / left;
    }
    p->patience -= dt;
    if (p->patience < 0) choose_controls(p);
    p->frame.dt = dt;
    return p->frame;
}
