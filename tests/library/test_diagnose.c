/* Healthy set-ups of every kind, and each of them broken in one way. */
#include <jib/jib.h>

#include "support/check.h"
#include "support/dice.h"

enum {
    TRIALS = 2000
};

/* A program's choices, before it makes matrices of them. */
typedef struct setup {
    jib_hand hand;
    jib_clip clip;
    jib_lens lens;
    jib_view view;
    float distance, radius;
    jib_vec3 angles;
    jib_vec2 pixels;
} setup;

static float one_of(dice *d, const float values[4]) {
    return values[dice_below(d, 4)];
}

/* Planes are typed numbers where `typed` is set, and otherwise anything. */
static setup healthy(int seed, bool perspective, bool typed) {
    dice d = {(uint64_t)seed};
    setup s = {.hand = (jib_hand)dice_below(&d, 2)};
    int bits = dice_below(&d, 16);
    s.clip = (jib_clip){(jib_depth_range)(bits & 1), bits & 2, bits & 4, bits & 8};
    s.pixels.x = one_of(&d, (float[]){640, 1280, 1920, 2560});
    s.pixels.y = one_of(&d, (float[]){480, 720, 1080, 1440});
    s.lens.aspect = s.pixels.x / s.pixels.y;
    s.lens.near_plane =
        typed ? one_of(&d, (float[]){0.1f, 0.25f, 0.5f, 1}) : dice_between(&d, 0.05f, 1);
    s.lens.far_plane =
        typed ? one_of(&d, (float[]){100, 200, 500, 1000}) : dice_between(&d, 100, 1000);
    s.lens.fov = perspective ? dice_between(&d, 0.4f, 1.8f) : 0;
    s.lens.size = perspective ? 0 : dice_between(&d, 5, 50);
    if (dice_below(&d, 3) == 0) s.lens.shift = (jib_vec2){0.3f, -0.2f};
    s.distance = dice_between(&d, 5, 50);
    s.radius = dice_between(&d, 0.3f, 1);
    s.angles = jib_vec3_scale(dice_direction(&d), 3);
    jib_pos eye = jib_pos_add((jib_pos){0}, jib_vec3_scale(dice_direction(&d), 70));
    jib_pos target = jib_pos_add(eye, dice_direction(&d));
    s.view = jib_view_look_at(eye, target, dice_direction(&d), s.hand, &s.lens);
    return s;
}

static jib_drawing drawn_at(const setup *s, float right, float up, float ahead) {
    jib_pos at = jib_pos_add(s->view.eye, jib_vec3_scale(s->view.forward, ahead));
    at = jib_pos_add(at, jib_vec3_scale(s->view.right, right));
    at = jib_pos_add(at, jib_vec3_scale(s->view.up, up));
    jib_vec3 scale = {s->radius, s->radius, s->radius};
    return (jib_drawing){.world = jib_mat4_compose(scale, s->angles, jib_pos_sub(at, (jib_pos){0})),
                         .view = jib_view_matrix(&s->view),
                         .projection = jib_lens_projection(&s->lens, s->hand, s->clip),
                         .clip = s->clip,
                         .bounds = {{-0.5f, -0.5f, -0.5f}, {0.5f, 0.5f, 0.5f}},
                         .pixels = s->pixels};
}

static jib_drawing drawn(const setup *s) {
    return drawn_at(s, 0, 0, s->distance);
}

static void expect(jib_drawing drawing, jib_fault fault, const char *words) {
    jib_error why = {""};
    jib_fault found = jib_diagnose(&drawing, &why);
    if (found != fault) fail_msg("fault %d, not %d (%s): %s", found, fault, words, why.message);
    assert_contains(why.message, words);
    assert_int_equal(why.message[0] == 0, fault == JIB_FAULT_NONE);
    assert_at_most(strlen(why.message), sizeof why.message - 2); /* Not cut short. */
    assert_int_equal(jib_diagnose(&drawing, NULL), fault);
}

/* As other libraries build it, with no check on its arguments. */
static jib_mat4 textbook_perspective(const setup *s, float fov, float n, float f) {
    float ahead = s->hand == JIB_LEFT_HANDED ? 1 : -1, y = 1 / tanf(fov / 2);
    float low = s->clip.depth == JIB_DEPTH_ZERO_TO_ONE ? 0 : -1;
    float at_near = s->clip.reversed ? 1 : low, at_far = s->clip.reversed ? low : 1;
    return (jib_mat4){.m[0] = y / s->lens.aspect,
                      .m[5] = s->clip.flip_y ? -y : y,
                      .m[10] = ahead * (at_far * f - at_near * n) / (f - n),
                      .m[11] = ahead,
                      .m[14] = (at_near - at_far) * n * f / (f - n)};
}

TEST(a_healthy_set_up_gets_no_remark) {
    for (int i = 0, count = soak(4 * TRIALS); i < count; i++) {
        setup s = healthy(i, i & 1, i & 2);
        if (i % 7 == 0) s.lens.size = 3; /* With a field of view, a blend of lenses. */
        if (i % 10 == 0 && s.lens.fov == 0) s.lens.near_plane = -s.lens.far_plane;
        jib_drawing d = drawn(&s);
        expect(d, JIB_FAULT_NONE, "");
        d.forward = s.view.forward;
        expect(d, JIB_FAULT_NONE, "");
        jib_mat4_then(&d.view, &d.projection, &d.projection);
        d.view = jib_mat4_identity();
        expect(d, JIB_FAULT_NONE, "");
    }
}

TEST(no_usual_field_of_view_is_taken_for_degrees) {
    setup s = healthy(1, true, true);
    jib_drawing d = drawn(&s);
    for (int i = 20; i <= 300; i++) {
        const float fovs[] = {jib_radians((float)i / 2), (float)i / 120, (float)i / 100 - 0.1f,
                              jib_fov_from_focal_length((float)i - 10, 24)};
        for (int j = 0; j < 4; j++) {
            d.projection = textbook_perspective(&s, fovs[j], 0.1f, 500);
            expect(d, JIB_FAULT_NONE, "");
        }
    }
}

TEST(flat_objects_points_and_rooms_round_the_eye_are_healthy) {
    setup s = healthy(2, true, true);
    jib_drawing d = drawn(&s);
    d.world.m[4] = d.world.m[5] = d.world.m[6] = 0;
    expect(d, JIB_FAULT_NONE, "");
    d.bounds.max = d.bounds.min;
    expect(d, JIB_FAULT_NONE, "");
    s.radius = 5000;
    expect(drawn_at(&s, 0, 0, 0), JIB_FAULT_NONE, "");
}

TEST(an_object_out_of_sight_is_told_where_it_is) {
    for (int i = 0, count = soak(TRIALS); i < count; i++) {
        setup s = healthy(i, i & 1, true);
        expect(drawn_at(&s, 900, 0, s.distance), JIB_FAULT_OFF_SIDE, "off the right");
        expect(drawn_at(&s, -900, 0, s.distance), JIB_FAULT_OFF_SIDE, "off the left");
        expect(drawn_at(&s, 0, 900, s.distance), JIB_FAULT_OFF_SIDE, "camera up");
        expect(drawn_at(&s, 0, -900, s.distance), JIB_FAULT_OFF_SIDE, "camera down");
        expect(drawn_at(&s, 900, 0, -s.distance), JIB_FAULT_BEHIND, "behind the eye");
        jib_drawing d = drawn_at(&s, 0, 0, -s.distance);
        d.forward = s.view.forward;
        expect(d, JIB_FAULT_BEHIND, "behind the eye");
        if (!s.clip.infinite)
            expect(drawn_at(&s, 0, 0, 2 * s.lens.far_plane), JIB_FAULT_BEYOND_FAR,
                   "beyond the far plane");

        s.radius = 1e-4f;
        expect(drawn(&s), JIB_FAULT_UNDER_A_PIXEL, "under a pixel");
        expect(drawn_at(&s, 0, 0, 0.7f * s.lens.near_plane), JIB_FAULT_BEFORE_NEAR,
               "before the near plane");
    }
}

TEST(a_view_of_the_other_hand_is_named) {
    for (int i = 0, count = soak(TRIALS); i < count; i++) {
        setup s = healthy(i, i & 1, false);
        jib_drawing d = drawn(&s);
        jib_hand other = s.hand == JIB_LEFT_HANDED ? JIB_RIGHT_HANDED : JIB_LEFT_HANDED;
        const char *words =
            other == JIB_LEFT_HANDED ? "view is left-handed" : "view is right-handed";
        jib_view view = jib_view_look_at(s.view.eye, s.view.pivot, s.view.up, other, &s.lens);
        d.view = jib_view_matrix(&view);
        expect(d, JIB_FAULT_MIXED_HANDS, words);
        d.forward = s.view.forward;
        expect(d, JIB_FAULT_MIXED_HANDS, words);
    }
}

TEST(a_matrix_that_is_transposed_unset_or_not_finite_is_named) {
    static const char *const names[] = {"the world matrix", "the view matrix",
                                        "the projection matrix"};
    for (int i = 0, count = soak(3 * TRIALS); i < count; i++) {
        setup s = healthy(i, i & 1, i & 2);
        jib_drawing d = drawn(&s);
        jib_mat4 *matrix = (jib_mat4 *[]){&d.world, &d.view, &d.projection}[i % 3];
        jib_mat4 transposed = jib_mat4_transpose(matrix);
        bool symmetric = true;
        for (int j = 0; j < 16; j++) symmetric &= transposed.m[j] == matrix->m[j];
        *matrix = transposed;
        if (!symmetric) expect(d, JIB_FAULT_TRANSPOSED, names[i % 3]);
        *matrix = (jib_mat4){{0}};
        expect(d, JIB_FAULT_COLLAPSED, names[i % 3]);
        matrix->m[i % 16] = i % 5 ? NAN : INFINITY;
        expect(d, JIB_FAULT_NOT_FINITE, names[i % 3]);
    }
}

TEST(a_transposed_view_at_the_origin_is_found_by_where_it_should_look) {
    setup s = healthy(3, true, true);
    s.view.eye = (jib_pos){0};
    jib_drawing d = drawn(&s);
    d.view = jib_mat4_transpose(&d.view);
    d.forward = s.view.forward;
    expect(d, JIB_FAULT_TRANSPOSED, "the view matrix");
}

TEST(swapped_matrices_and_bad_bounds_are_named) {
    setup s = healthy(4, true, true);
    jib_drawing good = drawn(&s), d = good;
    d.view = good.projection;
    d.projection = good.view;
    expect(d, JIB_FAULT_MISPLACED, "the view matrix is a projection");
    d = good;
    d.bounds.min.y = 1;
    expect(d, JIB_FAULT_EMPTY_BOUNDS, "empty");
    d.bounds.min.y = NAN;
    expect(d, JIB_FAULT_NOT_FINITE, "bounds");
}

TEST(degrees_given_as_radians_are_named) {
    for (int i = 0, count = soak(TRIALS); i < count; i++) {
        setup s = healthy(i, true, i & 1);
        jib_drawing d = drawn(&s);
        s.lens.fov = (float)(10 + i % 141);
        d.projection = textbook_perspective(&s, s.lens.fov, s.lens.near_plane, s.lens.far_plane);
        expect(d, JIB_FAULT_DEGREES, s.lens.fov == 45 ? "45 radians" : "pi / 180");
        expect(drawn(&s), JIB_FAULT_DEGREES, "pi / 180");
        d.projection = textbook_perspective(&s, 60.3f, s.lens.near_plane, s.lens.far_plane);
        expect(d, JIB_FAULT_DEGREES, "pi / 180");
    }
}

TEST(a_near_plane_of_zero_or_less_is_named) {
    for (int i = 0, count = soak(TRIALS); i < count; i++) {
        setup s = healthy(i, true, false);
        jib_drawing d = drawn(&s);
        d.projection = textbook_perspective(&s, s.lens.fov, 0, s.lens.far_plane);
        expect(d, JIB_FAULT_NEAR_ZERO, "near plane is at 0");
        d.projection = textbook_perspective(&s, s.lens.fov, -0.1f, s.lens.far_plane);
        expect(d, JIB_FAULT_NEAR_ZERO, "near plane is behind");
    }
}

TEST(a_projection_for_another_depth_range_is_named) {
    for (int i = 0, count = soak(TRIALS); i < count; i++) {
        setup s = healthy(i, i & 1, true);
        jib_drawing d = drawn(&s);
        d.clip.reversed = !s.clip.reversed;
        expect(d, JIB_FAULT_DEPTH_RANGE, "reversed");

        /* With no far plane, the other range only doubles or halves the near one. */
        s.clip.infinite = false;
        if (s.lens.fov == 0) {
            s.clip.depth = JIB_DEPTH_MINUS_ONE_TO_ONE;
            s.distance = s.lens.far_plane * (s.clip.reversed ? 0.8f : 0.2f);
        }
        d = drawn(&s);
        d.clip.depth = s.clip.depth == JIB_DEPTH_ZERO_TO_ONE ? JIB_DEPTH_MINUS_ONE_TO_ONE
                                                             : JIB_DEPTH_ZERO_TO_ONE;
        expect(d, JIB_FAULT_DEPTH_RANGE,
               s.clip.depth == JIB_DEPTH_ZERO_TO_ONE ? "range 0..1" : "range -1..1");
    }
}

TEST(an_aspect_of_height_over_width_or_of_integers_is_named) {
    setup s = healthy(5, true, true);
    s.pixels = (jib_vec2){1280, 720};
    s.lens.aspect = 720.0f / 1280;
    expect(drawn(&s), JIB_FAULT_ASPECT, "height over width; make it width over height, 1.778");
    s.lens.aspect = 1;
    expect(drawn(&s), JIB_FAULT_ASPECT, "integers");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_healthy_set_up_gets_no_remark),
        cmocka_unit_test(no_usual_field_of_view_is_taken_for_degrees),
        cmocka_unit_test(flat_objects_points_and_rooms_round_the_eye_are_healthy),
        cmocka_unit_test(an_object_out_of_sight_is_told_where_it_is),
        cmocka_unit_test(a_view_of_the_other_hand_is_named),
        cmocka_unit_test(a_matrix_that_is_transposed_unset_or_not_finite_is_named),
        cmocka_unit_test(a_transposed_view_at_the_origin_is_found_by_where_it_should_look),
        cmocka_unit_test(swapped_matrices_and_bad_bounds_are_named),
        cmocka_unit_test(degrees_given_as_radians_are_named),
        cmocka_unit_test(a_near_plane_of_zero_or_less_is_named),
        cmocka_unit_test(a_projection_for_another_depth_range_is_named),
        cmocka_unit_test(an_aspect_of_height_over_width_or_of_integers_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
