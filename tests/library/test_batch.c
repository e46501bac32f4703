/* Batches on every instruction set, beside libm and the single calls. */
#include <jib/jib.h>

#include "support/check.h"
#include "support/dice.h"

#include <stdlib.h>

enum {
    MOST = 75, /* Every remainder, after more than one round of each kernel. */
    FILLER = 0x5a
};

typedef struct trial {
    jib_isa isa;
    size_t count, gap; /* The gap is the bytes between items. */
    dice d;
} trial;

/* Starts 4 bytes into its block and ends with its last item, so ASan sees any access past it. */
typedef struct array {
    char *block;
    void *first;
    size_t size, step, stride;
} array;

static array random_array(trial *t, size_t size) {
    array a = {.size = size, .step = size + t->gap, .stride = t->gap ? size + t->gap : 0};
    size_t bytes = 4 + (t->count ? t->count * a.step - t->gap : 0);
    a.block = malloc(bytes);
    assert_non_null(a.block);
    memset(a.block, FILLER, bytes);
    a.first = a.block + 4;
    for (size_t i = 0; i < t->count; i++)
        for (size_t j = 0; j < size / 4; j++)
            ((float *)(a.block + 4 + i * a.step))[j] = dice_between(&t->d, -9, 9);
    return a;
}

static void *item(array a, size_t index) {
    return a.block + 4 + index * a.step;
}

static jib_vec3 vector(array a, size_t index) {
    return *(jib_vec3 *)item(a, index);
}

/* Fails if anything between the items was written. */
static void release(const trial *t, array a) {
    for (size_t i = 0; i + 1 < t->count; i++)
        for (size_t j = a.size; j < a.step; j++) assert_int_equal(((char *)item(a, i))[j], FILLER);
    free(a.block);
}

static void in_every_way(void (*check)(trial *t)) {
    static const size_t gaps[] = {0, 4, 44};
    for (jib_isa isa = JIB_ISA_BEST; isa < JIB_ISA_COUNT; isa++)
        for (size_t count = 0; count <= MOST; count++)
            for (size_t i = 0; i < 3; i++) check(&(trial){isa, count, gaps[i], {count * 3 + i}});
}

static void assert_matrix(const jib_mat4 *actual, jib_mat4 expected, double tolerance) {
    for (int i = 0; i < 16; i++) assert_near(actual->m[i], expected.m[i], tolerance);
}

static void check_compose(trial *t) {
    array s = random_array(t, 12), a = random_array(t, 12), p = random_array(t, 12),
          out = random_array(t, 64);
    jib_batch_compose(&(jib_compose_batch){t->count, s.first, a.first, p.first, s.stride, a.stride,
                                           p.stride, out.first, out.stride, t->isa});
    for (size_t i = 0; i < t->count; i++)
        assert_matrix(item(out, i), jib_mat4_compose(vector(s, i), vector(a, i), vector(p, i)),
                      5e-6);
    release(t, s), release(t, a), release(t, p), release(t, out);
}

TEST(compose_matches_the_single_call) {
    in_every_way(check_compose);
}

TEST(sines_and_cosines_are_right_at_any_size_whatever_is_beside_them) {
    enum {
        COUNT = 4001
    };
    static jib_vec3 ones[COUNT], angles[COUNT];
    static jib_mat4 out[COUNT];
    dice d = {1};
    for (int i = 0; i < COUNT; i++) {
        float size = powf(10, dice_between(&d, -3, i % 16 ? 4.2f : 38));
        ones[i] = (jib_vec3){1, 1, 1};
        angles[i].z = i % 5 ? size * dice_between(&d, -1, 1) : (float)(i - 2000) * JIB_PI / 2;
    }
    angles[9].z = NAN;
    for (jib_isa isa = JIB_ISA_PLAIN; isa < JIB_ISA_COUNT; isa++) {
        jib_batch_compose(&(jib_compose_batch){COUNT, ones, angles, ones, .out = out, .isa = isa});
        assert_true(isnan(out[9].m[0]));
        for (int i = 10; i < COUNT; i++) {
            assert_near(out[i].m[0], cos((double)angles[i].z), 3e-7);
            assert_near(out[i].m[1], sin((double)angles[i].z), 3e-7);
            jib_mat4 alone;
            jib_batch_compose(
                &(jib_compose_batch){1, ones, &angles[i], ones, .out = &alone, .isa = isa});
            assert_matrix(&alone, out[i], 0);
        }
    }
}

static void check_multiply(trial *t) {
    for (int way = 0; way < 4; way++) {
        array a = random_array(t, 64), b = random_array(t, 64), c = random_array(t, 64);
        array out = way == 1 ? a : way == 2 ? b : c;
        bool shared = way == 3;
        jib_mat4 expected[MOST];
        for (size_t i = 0; i < t->count; i++)
            jib_mat4_then(item(a, i), item(b, shared ? 0 : i), &expected[i]);
        jib_batch_then(&(jib_product_batch){t->count, a.first, b.first, a.stride, b.stride, shared,
                                            out.first, out.stride, t->isa});
        for (size_t i = 0; i < t->count; i++) assert_matrix(item(out, i), expected[i], 1e-4);
        release(t, a), release(t, b), release(t, c);
    }
}

TEST(multiply_matches_the_single_call_in_place_too) {
    in_every_way(check_multiply);
}

static void check_vectors(trial *t) {
    for (int way = 0; way < 8; way++) {
        jib_mat4 m =
            jib_mat4_compose((jib_vec3){1, 2, 3}, dice_direction(&t->d), dice_direction(&t->d));
        if (way & 1) m.m[3] = m.m[7] = m.m[11] = 0.02f;
        array in = random_array(t, 12), other = random_array(t, 12), out = way & 2 ? in : other;
        jib_vec3 expected[MOST];
        for (size_t i = 0; i < t->count; i++)
            expected[i] = (way & 4 ? jib_mat4_direction : jib_mat4_point)(&m, vector(in, i));
        jib_vector_batch batch = {t->count, in.first, in.stride, out.first, out.stride, t->isa};
        (way & 4 ? jib_batch_directions : jib_batch_points)(&m, &batch);
        for (size_t i = 0; i < t->count; i++) assert_same_xyz(vector(out, i), expected[i], 1e-4);
        release(t, in), release(t, other);
    }
}

TEST(points_and_directions_match_the_single_calls_in_place_too) {
    in_every_way(check_vectors);
}

static void check_cull(trial *t) {
    jib_lens lens = jib_lens_perspective(1.5f, 1.5f, 1, 12);
    jib_view view = jib_view_look_at((jib_pos){1, 2, 3}, (jib_pos){0}, dice_direction(&t->d),
                                     JIB_LEFT_HANDED, &lens);
    jib_frustum frustum = jib_view_frustum(&view, jib_clip_vulkan, (jib_pos){0});
    for (int boxes = 0; boxes < 2; boxes++) {
        array a = random_array(t, boxes ? sizeof(jib_box) : sizeof(jib_sphere));
        for (size_t i = 0; boxes && i < t->count; i++)
            ((jib_box *)item(a, i))->max = jib_vec3_add(vector(a, i), (jib_vec3){3, 2, 4});
        if (t->count > 5) memset(item(a, 5), 0xff, a.size); /* NaNs. */
        bool seen[MOST + 1];
        seen[t->count] = true;
        size_t total = jib_batch_cull(&frustum, &(jib_cull_batch){t->count, boxes ? a.first : NULL,
                                                                  boxes ? NULL : a.first, a.stride,
                                                                  seen, t->isa});
        for (size_t i = 0; i < t->count; i++) {
            assert_int_equal(seen[i],
                             boxes ? jib_frustum_sees_box(&frustum, item(a, i))
                                   : jib_frustum_sees_sphere(&frustum, *(jib_sphere *)item(a, i)));
            total -= seen[i];
        }
        assert_int_equal(total, 0);
        assert_true(seen[t->count]);
        release(t, a);
    }
}

TEST(cull_matches_the_single_calls) {
    in_every_way(check_cull);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(compose_matches_the_single_call),
        cmocka_unit_test(sines_and_cosines_are_right_at_any_size_whatever_is_beside_them),
        cmocka_unit_test(multiply_matches_the_single_call_in_place_too),
        cmocka_unit_test(points_and_directions_match_the_single_calls_in_place_too),
        cmocka_unit_test(cull_matches_the_single_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
