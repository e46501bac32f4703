/* Single calls. Neither Jib's nor cglm's is inlined into the loop. */
#include "cases/things.h"
#include "support/memory.h"

/* Defines ours_NAME and theirs_NAME, which run `statement` for each thing `i` of `t`, with `call`
 * as jib_mat4_NAME or cglm_NAME, and `out` as an array of `type`. */
#define LOOP(loop, function, type, statement)                                                      \
    static void loop(void *context) {                                                              \
        const things t = *(things *)context;                                                       \
        __typeof__(function) *const call = function;                                               \
        __typeof__(type) *out = t.out;                                                             \
        for (size_t i = 0; i < t.count; i++) (statement);                                          \
    }
#define LOOPS(name, type, statement)                                                               \
    LOOP(ours_##name, jib_mat4_##name, type, statement)                                            \
    LOOP(theirs_##name, cglm_##name, type, statement)

static const jib_vec3 up = {0, 1, 0};

LOOPS(compose, jib_mat4, out[i] = call(t.placements[i].scale, t.placements[i].angles, t.points[i]))
LOOPS(then, jib_mat4, call(&t.matrices[i], &t.view, &out[i]))
LOOPS(inverse, jib_mat4, call(&t.matrices[i], &out[i]))
LOOPS(point, jib_vec3, out[i] = call(&t.view, t.points[i]))
LOOPS(look_at, jib_mat4, out[i] = call(t.points[i], t.placements[i].scale, up, JIB_RIGHT_HANDED))
LOOPS(perspective, jib_mat4,
      out[i] = call(t.placements[i].scale.x / 2, t.placements[i].scale.y, 0.1f, 500,
                    JIB_RIGHT_HANDED, jib_clip_opengl))

static const contest cases[] = {
    {"call", "compose", "call", 16, ours_compose, theirs_compose, NULL},
    {"call", "multiply", "call", 16, ours_then, theirs_then, NULL},
    {"call", "inverse", "call", 16, ours_inverse, theirs_inverse, NULL},
    {"call", "point", "call", 3, ours_point, theirs_point, NULL},
    {"call", "look-at", "call", 16, ours_look_at, theirs_look_at, NULL},
    {"call", "perspective", "call", 16, ours_perspective, theirs_perspective, NULL},
};

void bench_calls(bench *b) {
    things t = things_create(1000);
    for (size_t i = 0; i < COUNT_OF(cases); i++) race_on_things(b, &cases[i], &t);
    things_destroy(&t);
}
