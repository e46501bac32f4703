/* Things that move onto the eye. Each is judged in its own frame, where it is a box at rest. */
#include "library/play.h"

/* It turns about Y and slides, from nothing to all of each, and its fastest point goes `travel`. */
typedef struct trial {
    const char *name;
    box mover;
    jib_pos start;
    jib_vec3 slide;
    bool crushes; /* It leaves no room where the eye was, and only an arm has a way out. */
    double swing, travel;
    boxes walls;
} trial;

/* The subject's head is at (0, 1.55, 0), and the eye starts 4 m behind it along +Z. */
// clang-format off
static const trial trials[] = {
    {"swinging in", {{0, 0, -0.03}, {1.5, 3, 0.03}}, {-1, 0, 3.6}, .swing = 1.2, .travel = 1.8},
    {"swinging from behind", {{0, 0, -0.03}, {2, 3, 0.03}}, {-1, 0, 4.5}, .swing = 1.3, .travel = 2.6},
    {"swinging across", {{-0.03, 0, -1.5}, {0.03, 3, 0}}, {-0.4, 0, 5}, .swing = -1.5, .travel = 2.3},
    {"sliding edge first", {{-2, 0, -0.03}, {0, 3, 0.03}}, {-0.5, 0, 4}, {1.5f, 0, 0}, .travel = 1.5},
    {"sliding from behind", {{-2, 0, 0}, {2, 3, 0.06}}, {0, 0, 4.5}, {0, 0, -3}, .travel = 3},
    {"sliding from in front", {{-2, 0, -0.06}, {0, 3, 0}}, {0.1, 0, 3}, {0, 0, 2}, .travel = 2},
    {"sliding from the side", {{-0.06, 0, 3}, {0, 3, 5}}, {-0.5, 0, 0}, {2, 0, 0}, .travel = 2},
    {"squeezing to a wall", {{-0.06, 0, 3}, {0, 3, 5}}, {-0.5, 0, 0}, {0.8f, 0, 0}, .travel = 0.8,
     {{{{0.64, 0, -9}, {0.7, 3, 9}}}, 1}},
    {"squeezing into a slot", {{-0.06, 0, 3}, {0, 3, 5}}, {-0.5, 0, 0}, {0.8f, 0, 0}, .travel = 0.8,
     {{{{0.44, 0, -9}, {0.6, 3, 9}}}, 1}},
    {"shutting on a jamb", {{-2, 0, -0.03}, {0, 3, 0.03}}, {-0.5, 0, 4}, {0.9f, 0, 0}, .travel = 0.9,
     {{{{0.4, 0, 3.8}, {3, 3, 4.2}}}, 1}, .crushes = true},
    {"swinging to a wall", {{-1.5, 0, -0.03}, {0, 3, 0.03}}, {0.27, 0, 5}, .swing = -1.57, .travel = 2.4,
     {{{{0.4, 0, -9}, {0.5, 3, 9}}}, 1}, .crushes = true},
    {"a rising lift", {{-1, -4, 3}, {1, 0, 5}}, {0, 1, 0}, {0, 1.3f, 0}, .travel = 1.3},
};
// clang-format on

static jib_vec3 about_y(jib_vec3 v, double angle) {
    float c = (float)cos(angle), s = (float)sin(angle);
    return (jib_vec3){c * v.x + s * v.z, v.y, c * v.z - s * v.x};
}

static jib_view seen_by_mover(jib_view view, const jib_placed_mesh *mover, double angle) {
    jib_pos at = mover->position;
    jib_vec3 offset = {(float)(view.eye.x - at.x), (float)(view.eye.y - at.y),
                       (float)(view.eye.z - at.z)};
    view.eye = pos_along((jib_pos){0}, about_y(offset, -angle), 1);
    view.forward = about_y(view.forward, -angle);
    view.right = about_y(view.right, -angle);
    view.up = about_y(view.up, -angle);
    return view;
}

/* A camera that wants to stay where it is, and has nothing but the guard. */
static jib_view guard_alone(jib_guard *guard, const jib_camera_def *def, const jib_frame *frame) {
    jib_space space = jib_space_of(&def->axes);
    jib_lens lens = {.fov = def->lens.fov,
                     .aspect = frame->aspect,
                     .near_plane = def->lens.near_plane,
                     .far_plane = def->lens.far_plane};
    jib_shot shot = jib_shot_from_pose(&space, (jib_pos){0, 1.55, 4}, (jib_vec3){0, 0, -1},
                                       (jib_vec3){0, 1, 0}, lens);
    jib_sensor sensor = jib_sensor_for(frame, &space);
    jib_guard_update(guard, &def->collision, &sensor, &shot);
    return jib_shot_view(&shot, &space);
}

/* Returns the promise that broke, or NULL. */
static const char *run(const trial *t, bool on_arm, int hertz, double speed) {
    boxes door = {{t->mover}, 1};
    jib_mesh *meshes[] = {boxes_mesh(&door), boxes_mesh(&t->walls)};
    jib_placed_mesh items[] = {jib_placed_mesh_of(meshes[0]), jib_placed_mesh_of(meshes[1])};
    jib_placed_set set = {items, 2};
    jib_frame frame = {
        .dt = 1 / (float)hertz, .aspect = WIDESCREEN, .world = jib_placed_world(&set)};
    jib_camera_def def = rigid_def();
    jib_camera camera = camera_of(&def);
    jib_guard guard = {0};
    jib_pos was = {0}, was_to_mover = {0};
    const char *fault = NULL;
    for (int i = 0; !fault && i < (t->travel / speed + 0.5) * hertz; i++) {
        double share = fmin(speed * i / hertz / t->travel, 1), angle = share * t->swing;
        items[0].position = pos_along(t->start, t->slide, share);
        items[0].rotation = (jib_quat){0, (float)sin(angle / 2), 0, (float)cos(angle / 2)};
        jib_view view =
            on_arm ? jib_camera_update(&camera, &frame) : guard_alone(&guard, &def, &frame);
        jib_view to_mover = seen_by_mover(view, &items[0], angle);
        if (boxes_clip(&door, &to_mover)) fault = "clips the mover";
        if (boxes_clip(&t->walls, &view)) fault = "clips the wall";
        if (!view.cut && boxes_block(&door, was_to_mover, to_mover.eye)) fault = "passes the mover";
        if (!view.cut && boxes_block(&t->walls, was, view.eye)) fault = "passes the wall";
        if (fault)
            print_error("%s at %d Hz and %g m/s: the eye %s on frame %d, at %.3f %.3f %.3f\n",
                        t->name, hertz, speed, fault, i, view.eye.x, view.eye.y, view.eye.z);
        was = view.eye;
        was_to_mover = to_mover.eye;
    }
    jib_mesh_destroy(meshes[0]);
    jib_mesh_destroy(meshes[1]);
    return fault;
}

static void run_all(bool on_arm) {
    const int rates[] = {20, 30, 60, 144, 240};
    const double speeds[] = {0.3, 1, 2, 3, 6, 12}, farthest_in_a_frame = 0.155;
    int faults = 0;
    for (size_t t = 0; t < sizeof trials / sizeof *trials; t++)
        for (size_t r = 0; r < sizeof rates / sizeof *rates; r++)
            for (size_t s = 0; s < sizeof speeds / sizeof *speeds; s++)
                if (speeds[s] / rates[r] <= farthest_in_a_frame && (on_arm || !trials[t].crushes))
                    faults += run(&trials[t], on_arm, rates[r], speeds[s]) != NULL;
    assert_int_equal(faults, 0);
}

TEST(a_mover_pushes_an_eye_on_an_arm_clear) {
    run_all(true);
}

TEST(a_mover_pushes_an_eye_with_only_the_guard_clear) {
    run_all(false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mover_pushes_an_eye_on_an_arm_clear),
        cmocka_unit_test(a_mover_pushes_an_eye_with_only_the_guard_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
