/* Shows that a port runs its vector kernels. This file defines the plain ones, so the linker leaves
 * the library's out: a right answer can then only have come from vector code. */
#include "collision/walk.h"
#include "maths/batch.h"
#include "support/check.h"

#include <jib/jib.h>

#if defined(__aarch64__)
#define VECTORS JIB_ISA_NEON
#elif defined(__wasm__)
#define VECTORS JIB_ISA_WASM
#else
#define VECTORS JIB_ISA_SSE2
#endif

#define UNUSED __attribute__((unused))

enum {
    COMPOSE = 1 << 0,
    MULTIPLY = 1 << 1,
    TRANSFORM = 1 << 2,
    CULL = 1 << 3,
    WALK = 1 << 4
};

static int plain_ran;

void jib_compose_many_plain(const jib_compose_batch *batch UNUSED) {
    plain_ran |= COMPOSE;
}

void jib_multiply_many_plain(const jib_product_batch *batch UNUSED) {
    plain_ran |= MULTIPLY;
}

void jib_transform_many_plain(const jib_mat4 *matrix UNUSED, const jib_vector_batch *batch UNUSED) {
    plain_ran |= TRANSFORM;
}

size_t jib_cull_many_plain(const jib_frustum *frustum UNUSED, const jib_cull_batch *batch UNUSED) {
    plain_ran |= CULL;
    return 0;
}

void jib_walk_plain(const tree *t UNUSED, contact_search *search UNUSED) {
    plain_ran |= WALK;
}

typedef struct answers {
    jib_mat4 composed, squared;
    jib_vec3 point;
    size_t seen;
    jib_hit hit;
} answers;

static answers run_every_kernel(jib_isa isa) {
    answers a = {0};
    jib_vec3 ones = {1, 1, 1}, zeros = {0, 0, 0}, offset = {1, 2, 3};
    jib_batch_compose(
        &(jib_compose_batch){1, &ones, &zeros, &offset, .out = &a.composed, .isa = isa});
    jib_batch_then(
        &(jib_product_batch){1, &a.composed, &a.composed, .out = &a.squared, .isa = isa});
    jib_batch_points(&a.squared, &(jib_vector_batch){1, &ones, .out = &a.point, .isa = isa});

    jib_mat4 identity = jib_mat4_identity();
    jib_frustum cube = jib_frustum_from_matrix(&identity, jib_clip_opengl);
    jib_sphere spheres[] = {{{0, 0, 0}, 1}, {{9, 0, 0}, 1}};
    bool seen[2];
    a.seen =
        jib_batch_cull(&cube, &(jib_cull_batch){2, .spheres = spheres, .seen = seen, .isa = isa});

    const float wall[] = {-9, -9, 5, 9, -9, 5, 0, 9, 5};
    jib_mesh *mesh = jib_mesh_create(
        &(jib_mesh_def){.positions = wall, .vertex_count = 3, .triangle_count = 1, .isa = isa},
        NULL);
    jib_sweep sweep = {.direction.z = 1, .distance = 9, .radius = 1, .layers = JIB_LAYER_SOLID};
    jib_mesh_sweep(mesh, &sweep, &a.hit);
    jib_mesh_destroy(mesh);
    return a;
}

TEST(vector_kernels_give_the_answers_by_default) {
    print_message("the best instruction set is %s\n", jib_isa_name(jib_isa_best()));
    assert_true(jib_isa_available(VECTORS));
    plain_ran = 0;
    answers a = run_every_kernel(JIB_ISA_BEST);
    assert_int_equal(plain_ran, 0);
    assert_xyz(a.point, 3, 5, 7, 1e-6);
    assert_int_equal(a.seen, 1);
    assert_near(a.hit.distance, 4, 0.01);
}

TEST(the_plain_kernels_are_this_files) {
    plain_ran = 0;
    run_every_kernel(JIB_ISA_PLAIN);
    assert_int_equal(plain_ran, COMPOSE | MULTIPLY | TRANSFORM | CULL | WALK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vector_kernels_give_the_answers_by_default),
        cmocka_unit_test(the_plain_kernels_are_this_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
