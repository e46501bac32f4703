#include "cases/things.h"

#include "support/dice.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static jib_vec3 dice_vector(dice *d, float low, float high) {
    float x = dice_between(d, low, high), y = dice_between(d, low, high);
    return (jib_vec3){x, y, dice_between(d, low, high)};
}

things things_create(size_t count) {
    things t = {.count = count,
                .placements = allocate(count, sizeof *t.placements),
                .matrices = aligned_alloc(64, count * sizeof(jib_mat4)),
                .points = allocate(count, sizeof *t.points),
                .boxes = allocate(count, sizeof *t.boxes),
                .out = aligned_alloc(64, count * sizeof(jib_mat4))};
    if (!t.matrices || !t.out) abort();
    dice d = {7};
    for (size_t i = 0; i < count; i++) {
        placement *p = &t.placements[i];
        p->scale = dice_vector(&d, 0.5f, 4);
        p->angles = dice_vector(&d, -JIB_PI, JIB_PI);
        p->position = t.points[i] = dice_vector(&d, -100, 100);
        t.matrices[i] = jib_mat4_compose(p->scale, p->angles, p->position);
        t.boxes[i] =
            (jib_box){jib_vec3_sub(p->position, p->scale), jib_vec3_add(p->position, p->scale)};
    }
    jib_lens lens = jib_lens_perspective(60 * JIB_DEGREE, 16.0f / 9, 0.1f, 150);
    jib_view view = jib_view_look_at((jib_pos){20, 10, 40}, (jib_pos){0}, (jib_vec3){0, 1, 0},
                                     JIB_RIGHT_HANDED, &lens);
    t.view = jib_view_matrix(&view);
    t.frustum = jib_view_frustum(&view, jib_clip_opengl, (jib_pos){0});
    return t;
}

void things_destroy(things *t) {
    free(t->placements);
    free(t->matrices);
    free(t->points);
    free(t->boxes);
    free(t->out);
}

/* A box that just touches a plane may round either way: one in 100,000 may differ. */
static bool agree(const contest *c, const things *t, const void *ours) {
    size_t different = 0;
    if (c->floats == 0) {
        for (size_t i = 0; i < t->count; i++)
            different += ((const bool *)ours)[i] != ((bool *)t->out)[i];
        return different <= t->count / 100000;
    }
    const float *a = ours, *b = t->out;
    for (size_t i = 0; i < t->count * c->floats; i++)
        different += !(fabsf(a[i] - b[i]) <= 1e-4f * (1 + fabsf(b[i])));
    return different == 0;
}

void race_on_things(bench *b, const contest *c, things *t) {
    static const char *const names[] = {"Jib", "cglm", "GLM"};
    runner runners[] = {{c->jib, t, 0}, {c->cglm, t, 0}, {c->glm, t, 0}};
    size_t count = c->glm ? 3 : 2,
           bytes = t->count * (c->floats ? c->floats * sizeof(float) : sizeof(bool));
    c->jib(t);
    void *ours = memcpy(allocate(bytes, 1), t->out, bytes);
    for (size_t i = 1; i < count; i++) {
        memset(t->out, 0, bytes);
        runners[i].run(t);
        if (!agree(c, t, ours)) bench_fail(b, "%s: %s's answers are not Jib's", c->name, names[i]);
    }
    free(ours);

    bench_race(b, runners, count);
    size_t best = c->glm && runners[2].seconds < runners[1].seconds ? 2 : 1;
    bench_report(b, (bench_row){.name = c->name,
                                .input = c->input,
                                .peer = names[best],
                                .item = c->item,
                                .seconds = runners[0].seconds / (double)t->count,
                                .peer_seconds = runners[best].seconds / (double)t->count});
}
