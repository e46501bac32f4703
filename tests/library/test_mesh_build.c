/* Making a mesh: what it accepts, what it refuses, and where its memory comes from. */
#include "every_isa.h"
#include "support/check.h"

#include <stdlib.h>

typedef struct ledger {
    int allowed; /* Allocations that will still succeed. */
    size_t held;
} ledger;

static const float square[] = {0, 0, 0, 2, 0, 0, 2, 0, 3, 0, 0, 3};
static const uint32_t halves[] = {0, 1, 2, 0, 2, 3};

static jib_mesh_def square_def(void) {
    return (jib_mesh_def){
        .positions = square, .vertex_count = 4, .indices = halves, .triangle_count = 2};
}

static jib_sweep drop_at(double x, double z) {
    return (jib_sweep){{x, 2, z}, {0, -1, 0}, 4, 0.25f, JIB_LAYER_SOLID, 0};
}

static void *counted_allocate(void *context, size_t size) {
    ledger *books = context;
    if (books->allowed-- <= 0) return NULL;
    books->held += size;
    return malloc(size);
}

static void counted_release(void *context, void *block, size_t size) {
    ((ledger *)context)->held -= size;
    free(block);
}

static void assert_refused(jib_mesh_def def, const char *cause) {
    jib_error error;
    assert_null(jib_mesh_create(&def, &error));
    assert_contains(error.message, cause);
    assert_null(jib_mesh_create(&def, NULL));
}

TEST(interleaved_vertices_are_copied_and_measured) {
    float vertices[4][5];
    for (size_t i = 0; i < 4; i++) {
        memcpy(vertices[i], square + 3 * i, sizeof(jib_vec3));
        vertices[i][3] = vertices[i][4] = NAN;
    }
    jib_mesh_def def = square_def();
    def.positions = vertices[0];
    def.stride = sizeof vertices[0];
    def.origin = (jib_pos){10, 1, 0};
    jib_mesh *mesh = jib_mesh_create(&def, NULL);
    memset(vertices, 0, sizeof vertices);
    jib_sweep sweep = drop_at(10.5, 2.5);
    jib_hit hit;
    assert_true(jib_mesh_sweep(mesh, &sweep, &hit));
    assert_near(hit.distance, 0.75, 1e-6);
    jib_mesh_info info = jib_mesh_describe(mesh);
    assert_int_equal(info.triangle_count, 2);
    assert_int_equal(info.isa, jib_isa_best());
    assert_xyz(info.min, 10, 1, 0, 0);
    assert_xyz(info.max, 12, 1, 3, 0);
    jib_mesh_destroy(mesh);
}

TEST(an_empty_mesh_is_empty_space) {
    every_isa all = every_isa_create((soup){0}, (jib_pos){0});
    jib_sweep sweep = drop_at(0, 0);
    jib_hit hit;
    assert_false(every_isa_sweep(&all, &sweep, &hit));
    every_isa_destroy(&all);
}

TEST(a_bad_def_is_refused_by_its_field) {
    assert_null(jib_mesh_create(NULL, NULL));
    assert_refused((jib_mesh_def){.vertex_count = 3, .triangle_count = 1}, "positions is NULL");
    assert_refused((jib_mesh_def){.triangle_count = SIZE_MAX}, "triangle_count");
    assert_refused((jib_mesh_def){.stride = 3}, "stride is 3");
    assert_refused((jib_mesh_def){.origin.y = NAN}, "origin");
    assert_refused((jib_mesh_def){.allocator.release = counted_release}, "allocator");
    assert_refused((jib_mesh_def){.isa = JIB_ISA_COUNT}, "isa unknown");
    jib_isa foreign = jib_isa_available(JIB_ISA_NEON) ? JIB_ISA_SSE2 : JIB_ISA_NEON;
    assert_refused((jib_mesh_def){.isa = foreign}, foreign == JIB_ISA_NEON ? "neon" : "sse2");
    jib_mesh_def def = square_def();
    def.vertex_count = 3;
    assert_refused(def, "triangle 1 has the index 3");
    def.indices = NULL;
    assert_refused(def, "vertex_count is 3");
}

TEST(a_bad_vertex_is_refused_by_its_number) {
    const float bad[] = {NAN, INFINITY, -2e9f};
    for (int i = 0; i < 3; i++) {
        float vertices[12];
        memcpy(vertices, square, sizeof square);
        vertices[6 + i] = bad[i];
        jib_mesh_def def = square_def();
        def.positions = vertices;
        assert_refused(def, "vertex 2");
    }
}

TEST(failing_any_allocation_leaks_nothing) {
    jib_mesh *mesh = NULL;
    ledger books;
    for (int allowed = 0; !mesh; allowed++) {
        books = (ledger){.allowed = allowed};
        jib_mesh_def def = square_def();
        def.allocator = (jib_allocator){counted_allocate, counted_release, &books};
        jib_error error;
        mesh = jib_mesh_create(&def, &error);
        assert_true(allowed > 0 || !mesh);
        if (!mesh) assert_contains(error.message, "out of memory");
        assert_int_equal(books.held, jib_mesh_describe(mesh).bytes);
    }
    jib_mesh_destroy(mesh);
    assert_int_equal(books.held, 0);
}

/* Flat triangles with a corner at the origin, each `growth` times the size of the last. */
static void check_pile(size_t count, double first_size, double growth) {
    jib_vec3 *corners = calloc(3 * count, sizeof *corners);
    for (size_t i = 0; i < count; i++)
        corners[3 * i + 1].x = corners[3 * i + 2].z = (float)(first_size * pow(growth, (double)i));
    every_isa all = every_isa_create((soup){corners, count}, (jib_pos){0});
    assert_true(jib_mesh_describe(all.meshes[JIB_ISA_PLAIN]).bytes <= 70 * count + 1000);
    jib_sweep sweep = drop_at(0, 0);
    jib_hit hit;
    assert_true(every_isa_sweep(&all, &sweep, &hit));
    assert_near(hit.distance, 1.75, 1e-6);
    assert_xyz(hit.normal, 0, 1, 0, 1e-6);
    every_isa_destroy(&all);
    free(corners);
}

TEST(one_triangle_repeated_is_harmless) {
    check_pile(100000, 1, 1);
    check_pile(100000, 0, 1);
}

TEST(sizes_from_the_least_float_to_the_limit_are_harmless) {
    check_pile(176, 1e-44, 2);
    check_pile(12200, 1e-44, 1.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(interleaved_vertices_are_copied_and_measured),
        cmocka_unit_test(an_empty_mesh_is_empty_space),
        cmocka_unit_test(a_bad_def_is_refused_by_its_field),
        cmocka_unit_test(a_bad_vertex_is_refused_by_its_number),
        cmocka_unit_test(failing_any_allocation_leaks_nothing),
        cmocka_unit_test(one_triangle_repeated_is_harmless),
        cmocka_unit_test(sizes_from_the_least_float_to_the_limit_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
