/* Seeded objects scattered round a camera, for the cases on transforms. */
#pragma once
#include "bench.h"
#include "peers/maths.h"

typedef struct things {
    size_t count;
    placement *placements;
    jib_mat4 *matrices;
    jib_vec3 *points;
    jib_box *boxes;
    jib_mat4 view;
    jib_frustum frustum;
    void *out; /* Room for a matrix each. Jib and its peers all write here. */
} things;

things things_create(size_t count);
void things_destroy(things *t);

typedef struct contest {
    const char *name, *input, *item;
    size_t floats; /* In each item's answer; 0 where that is a bool. */
    void (*jib)(void *context);
    void (*cglm)(void *context);
    void (*glm)(void *context); /* May be NULL. */
} contest;

/* Checks that the answers agree, and reports Jib beside the faster peer. */
void race_on_things(bench *b, const contest *c, things *t);
