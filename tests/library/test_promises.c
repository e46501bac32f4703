/* The five promises, each over every rig in rigs.c. */
#include "library/play.h"
#include "library/rigs.h"

#include <stdlib.h>

#define PROMISE(name) static void name(void **state)
#define RIG_DEF (((const rig_case *)*state)->def())

/* What some rigs need in a frame: a target, and a rail that runs through the hall's pillars. */
typedef struct props {
    jib_target enemy;
    jib_rail_point points[4];
    jib_rail rail;
} props;

static void place_props(props *p, const jib_axes *axes, jib_pos origin) {
    static const jib_pos path[] = {{4, 1.5, 4}, {0, 1.5, 0}, {-5, 1, -10}, {-8, 2, -30}};
    jib_conversion there = jib_conversion_between(&jib_axes_opengl, axes);
    jib_pos enemy = jib_convert_position(&there, (jib_pos){0, 1, -4});
    p->enemy = (jib_target){
        {enemy.x + origin.x, enemy.y + origin.y, enemy.z + origin.z}, axes->units_per_metre / 2, 1};
    for (int i = 0; i < 4; i++) p->points[i].position = jib_convert_position(&there, path[i]);
    assert_true(jib_rail_init(&p->rail, p->points, 4, false, NULL));
    p->rail.origin = origin;
}

static props usual_props;

static jib_view update_with(jib_camera *camera, jib_frame frame, const props *p) {
    frame.targets = &p->enemy;
    frame.target_count = 1;
    frame.rail = &p->rail;
    return jib_camera_update(camera, &frame);
}

static jib_view update(jib_camera *camera, const jib_frame *frame) {
    return update_with(camera, *frame, &usual_props);
}

/* Rigs that stand by themselves start in a lane of the hall. */
static jib_camera indoor_camera(const jib_camera_def *def) {
    jib_camera camera = camera_of(def);
    if (def->rig == JIB_RIG_FLY || def->rig == JIB_RIG_WATCH ||
        (def->rig == JIB_RIG_PAN && !def->pan.follow_terrain))
        jib_camera_place(&camera, (jib_pos){0, 1.5, 4}, (jib_pos){0, 1.5, 0}, (jib_vec3){0, 0, 0},
                         NULL);
    return camera;
}

PROMISE(clear_of_walls_at_any_lens) {
    static const float lenses[][3] = {
        {60, WIDESCREEN, 0.1f}, {90, 32.0f / 9, 0.3f}, {20, 0.5f, 1}, {150, 2, 0.1f}};
    for (uint64_t seed = 0; seed < 8; seed++) {
        const float *lens = lenses[seed % 4];
        jib_camera_def def = RIG_DEF;
        def.lens.fov = lens[0] * JIB_DEGREE;
        def.lens.near_plane = lens[2];
        jib_camera camera = indoor_camera(&def);
        boxes hall = boxes_hall(seed);
        jib_mesh *mesh = boxes_mesh(&hall);
        player p = player_start(seed);
        for (int i = 0, count = soak(4000); i < count; i++) {
            jib_frame frame = player_step(&p, dice_between(&p.dice, 0.004f, 0.05f));
            frame.aspect = lens[1];
            frame.world = jib_mesh_world(mesh);
            jib_pos before = camera.view.eye;
            jib_view view = update(&camera, &frame);
            assert_false(boxes_clip(&hall, &view));
            assert_true(view.cut || !boxes_block(&hall, before, view.eye));
        }
        jib_mesh_destroy(mesh);
    }
}

enum {
    SAMPLES = 24
};
#define SAMPLE_SECONDS 0.25

/* A run along a curve. The controls change only at the samples, which every rate lands on. */
static jib_frame curve_frame(int sample, double time, double dt) {
    float looking = sample < 14 ? 1.0f : 0.0f; /* Then it lets go, for recentring. */
    return (jib_frame){.dt = (float)dt,
                       .aspect = WIDESCREEN,
                       .subject.position = {5 * sin(time), 0.3 * sin(2 * time), -4 * time},
                       .look = {looking * (float)(dt * (sample % 5 - 2) * 150), 0},
                       .look_rate = {looking * (sample % 8 < 4 ? 0.5f : -0.3f),
                                     looking * (sample < 8 ? -0.4f : 0.2f)},
                       .zoom_rate = sample < 12 ? -0.4f : 0.3f,
                       .roll_rate = 0.3f,
                       .move = {0.3f, 0.1f, sample < 12 ? 0.5f : -0.2f},
                       .cursor = {0.5f, -0.3f},
                       .lean = sample % 6 < 3 ? 1.0f : 0.0f};
}

/* Steps are drawn from `shortest` to `longest`. */
static void run_curve(const jib_camera_def *def, float shortest, float longest,
                      jib_view views[SAMPLES]) {
    jib_camera camera = camera_of(def);
    dice d = {7};
    jib_frame frame = curve_frame(0, 0, 0);
    update(&camera, &frame);
    double time = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        for (double end = (sample + 1) * SAMPLE_SECONDS; time < end;) {
            double next = time + dice_between(&d, shortest, longest);
            if (next > end - 1e-4) next = end;
            frame = curve_frame(sample, next, next - time);
            views[sample] = update(&camera, &frame);
            time = next;
        }
    }
}

PROMISE(steady_at_any_frame_rate) {
    static const float steps[][2] = {
        {0.05f, 0.05f}, {1.0f / 30, 1.0f / 30}, {TICK, TICK}, {0.004f, 0.05f}};
    jib_camera_def def = RIG_DEF;
    jib_view fine[SAMPLES], coarse[SAMPLES];
    run_curve(&def, 1.0f / 240, 1.0f / 240, fine);
    for (size_t rate = 0; rate < sizeof steps / sizeof steps[0]; rate++) {
        run_curve(&def, steps[rate][0], steps[rate][1], coarse);
        for (int i = 0; i < SAMPLES; i++) {
            assert_at_most(distance_between(coarse[i].eye, fine[i].eye), 0.01);
            assert_same_xyz(coarse[i].forward, fine[i].forward, 0.005);
        }
    }
}

static void spoil(jib_frame *frame, dice *d) {
    static const float values[] = {NAN, INFINITY, -INFINITY, 0, -1, 1e-40f, 1e-7f, 1e8f, 3e38f};
    jib_subject *s = &frame->subject;
    float *fields[] = {&frame->dt,          &frame->aspect,    &frame->look.x,
                       &frame->turn.y,      &frame->zoom,      &frame->look_rate.y,
                       &frame->zoom_rate,   &s->velocity.x,    &s->up.z,
                       &s->height,          &s->orientation.y, &s->platform_velocity.y,
                       &s->platform_spin.y, &s->altitude,      &frame->roll,
                       &frame->step.z,      &frame->drag.x,    &frame->move.x,
                       &frame->cursor.y,    &frame->aim,       &frame->lean};
    int count = (int)(sizeof fields / sizeof fields[0]), field = dice_below(d, count + 1);
    float value = values[dice_below(d, (int)(sizeof values / sizeof values[0]))];
    if (field == count)
        s->position.x = value;
    else
        *fields[field] = value;
}

PROMISE(finite_whatever_the_input) {
    jib_camera_def def = RIG_DEF;
    jib_camera camera = camera_of(&def);
    boxes hall = boxes_hall(1);
    jib_mesh *mesh = boxes_mesh(&hall);
    player p = player_start(1);
    for (int i = 0, count = soak(20000); i < count; i++) {
        jib_frame frame = player_step(&p, TICK);
        if (i % 2000 < 1000) frame.world = jib_mesh_world(mesh);
        while (dice_below(&p.dice, 8) == 0) spoil(&frame, &p.dice);
        jib_view view = update(&camera, &frame);
        assert_sound(&view);
    }
    jib_mesh_destroy(mesh);
}

PROMISE(finite_by_reporting_holding_and_carrying_on) {
    jib_camera_def def = RIG_DEF;
    jib_camera camera = camera_of(&def), undisturbed = camera;
    player p = player_start(2);
    for (int i = 0; i < 100; i++) {
        jib_frame frame = player_step(&p, TICK), bad = frame;
        jib_view view = update(&camera, &frame);
        jib_view expected = update(&undisturbed, &frame);
        assert_int_equal(view.status, JIB_OK);
        assert_same_xyz(view.eye, expected.eye, 0);

        static const uint32_t reports[] = {JIB_BAD_SUBJECT, JIB_BAD_TIME, JIB_BAD_INPUT};
        if (i % 3 == 0) bad.subject.position.y = NAN;
        if (i % 3 == 1) bad.dt = -TICK;
        if (i % 3 == 2) bad.look.x = INFINITY;
        jib_view held = update(&camera, &bad);
        assert_int_equal(held.status, reports[i % 3]);
        assert_same_xyz(held.eye, view.eye, 0);
        assert_same_xyz(held.forward, view.forward, 0);
    }
}

/* Plays the same game in OpenGL's axes and in `axes` at `origin`. Walls make small differences
 * grow, so the hall is played for a shorter time, and to a looser bound. */
static void compare_axes(jib_camera_def def, const jib_axes *axes, jib_pos origin, bool walls) {
    jib_camera ours = camera_of(&def);
    def.axes = *axes;
    jib_camera theirs = camera_of(&def);
    jib_camera_shift(&theirs, origin);
    jib_conversion there = jib_conversion_between(&jib_axes_opengl, axes);
    props their_props;
    place_props(&their_props, axes, origin);
    boxes hall = boxes_hall(3);
    jib_mesh *our_mesh = walls ? boxes_mesh(&hall) : NULL;
    jib_mesh *their_mesh = walls ? boxes_mesh_in(&hall, &there, origin) : NULL;

    player p = player_start(3);
    for (int i = 0; i < (walls ? 120 : 600); i++) {
        jib_frame frame = player_step(&p, TICK);
        frame.world = jib_mesh_world(our_mesh);
        jib_view expected = update(&ours, &frame);
        jib_pos feet = jib_convert_position(&there, frame.subject.position);
        frame.subject.position = (jib_pos){feet.x + origin.x, feet.y + origin.y, feet.z + origin.z};
        frame.world = jib_mesh_world(their_mesh);
        jib_view view = update_with(&theirs, frame, &their_props);

        jib_pos eye = {view.eye.x - origin.x, view.eye.y - origin.y, view.eye.z - origin.z};
        assert_same_xyz(eye, jib_convert_position(&there, expected.eye),
                        (walls ? 0.01 : 0.001) * there.scale);
        assert_same_xyz(view.right, jib_convert_direction(&there, expected.right), 1e-3);
        assert_same_xyz(view.forward, jib_convert_direction(&there, expected.forward), 1e-3);
        assert_near(view.lens.near_plane, expected.lens.near_plane * there.scale,
                    0.01 * there.scale);
        assert_sound(&view);
    }
    jib_mesh_destroy(our_mesh);
    jib_mesh_destroy(their_mesh);
}

PROMISE(yours_in_any_axes_and_far_from_the_origin) {
    const jib_axes slanted = {JIB_LEFT_HANDED, {1, 1, 1}, {1, -1, 0}, 39.37f};
    const jib_axes *all[] = {&jib_axes_opengl, &jib_axes_direct3d, &jib_axes_blender,
                             &jib_axes_unreal, &slanted};
    for (size_t i = 0; i < sizeof all / sizeof all[0]; i++) {
        double far_away = 1e6 * all[i]->units_per_metre;
        compare_axes(RIG_DEF, all[i], (jib_pos){0, 0, 0}, false);
        compare_axes(RIG_DEF, all[i], (jib_pos){far_away, -far_away, far_away}, false);
        compare_axes(RIG_DEF, all[i], (jib_pos){far_away, -far_away, far_away}, true);
    }
}

PROMISE(plain_so_a_copy_carries_on_bit_for_bit) {
    jib_camera_def def = RIG_DEF;
    jib_camera camera = camera_of(&def);
    boxes hall = boxes_hall(4);
    jib_mesh *mesh = boxes_mesh(&hall);
    player p = player_start(4);
    jib_camera *copy = NULL;
    for (int i = 0; i < 3000; i++) {
        if (i % 500 == 0) { /* Each copy is made from the last, which is then wiped. */
            jib_camera *next = malloc(sizeof *next);
            memcpy(next, copy ? copy : &camera, sizeof *next);
            if (copy) memset(copy, 0xff, sizeof *copy);
            free(copy);
            copy = next;
        }
        jib_frame frame = player_step(&p, TICK);
        frame.world = jib_mesh_world(mesh);
        jib_view view = update(&camera, &frame), twin = update(copy, &frame);
        jib_mat4 a = jib_view_matrix(&view), b = jib_view_matrix(&twin);
        assert_memory_equal(&view.eye, &twin.eye, sizeof view.eye);
        assert_memory_equal(&view.lens, &twin.lens, sizeof view.lens);
        assert_memory_equal(&a, &b, sizeof a);
    }
    free(copy);
    jib_mesh_destroy(mesh);
}

int main(void) {
    place_props(&usual_props, &jib_axes_opengl, (jib_pos){0, 0, 0});
    int failed = 0;
    for (size_t i = 0; i < rig_case_count; i++) {
        void *rig = (void *)&rig_cases[i];
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(clear_of_walls_at_any_lens, rig),
            cmocka_unit_test_prestate(steady_at_any_frame_rate, rig),
            cmocka_unit_test_prestate(finite_whatever_the_input, rig),
            cmocka_unit_test_prestate(finite_by_reporting_holding_and_carrying_on, rig),
            cmocka_unit_test_prestate(yours_in_any_axes_and_far_from_the_origin, rig),
            cmocka_unit_test_prestate(plain_so_a_copy_carries_on_bit_for_bit, rig),
        };
        print_message("%s\n", rig_cases[i].name);
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failed != 0;
}
