/* Batches, beside a loop over the same arrays of structs. */
#include "cases/things.h"
#include "support/memory.h"

static void jib_composes(void *context) {
    things *t = context;
    jib_batch_compose(&(jib_compose_batch){.count = t->count,
                                           .scales = &t->placements->scale,
                                           .angles = &t->placements->angles,
                                           .positions = &t->placements->position,
                                           .scale_stride = sizeof(placement),
                                           .angle_stride = sizeof(placement),
                                           .position_stride = sizeof(placement),
                                           .out = t->out});
}
static void cglm_composes(void *context) {
    things *t = context;
    cglm_compose_all(t->placements, t->out, t->count);
}
static void glm_composes(void *context) {
    things *t = context;
    glm_compose_all(t->placements, t->out, t->count);
}

static void jib_culls(void *context) {
    things *t = context;
    jib_batch_cull(&t->frustum,
                   &(jib_cull_batch){.count = t->count, .boxes = t->boxes, .seen = t->out});
}
static void cglm_culls(void *context) {
    things *t = context;
    cglm_cull_all(&t->frustum, t->boxes, t->out, t->count);
}

static void jib_multiplies(void *context) {
    things *t = context;
    jib_batch_then(&(jib_product_batch){.count = t->count,
                                        .firsts = t->matrices,
                                        .seconds = &t->view,
                                        .second_is_shared = true,
                                        .out = t->out});
}
static void cglm_multiplies(void *context) {
    things *t = context;
    cglm_multiply_all(t->matrices, &t->view, t->out, t->count);
}

static void jib_transforms(void *context) {
    things *t = context;
    jib_batch_points(&t->view,
                     &(jib_vector_batch){.count = t->count, .in = t->points, .out = t->out});
}
static void cglm_transforms(void *context) {
    things *t = context;
    cglm_points_all(&t->view, t->points, t->out, t->count);
}

static const struct {
    size_t count;
    contest contest;
} cases[] = {
    {1000, {"compose-1k", NULL, "matrix", 16, jib_composes, cglm_composes, glm_composes}},
    {1000000, {"compose-1m", NULL, "matrix", 16, jib_composes, cglm_composes, glm_composes}},
    {1000, {"cull", NULL, "box", 0, jib_culls, cglm_culls, NULL}},
    {1000000, {"cull-1m", NULL, "box", 0, jib_culls, cglm_culls, NULL}},
    {1000, {"multiply", NULL, "matrix", 16, jib_multiplies, cglm_multiplies, NULL}},
    {1000, {"points", NULL, "point", 3, jib_transforms, cglm_transforms, NULL}},
};

void bench_batches(bench *b) {
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (!bench_wants(b, cases[i].contest.name)) continue;
        things t = things_create(cases[i].count);
        race_on_things(b, &cases[i].contest, &t);
        things_destroy(&t);
    }
}
