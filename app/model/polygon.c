/* Ear clipping, in the plane that the polygon most nearly lies in. */
#include "model/polygon.h"

enum {
    MAX_CORNERS = 2048 /* The time grows as their square. A larger polygon keeps its fan. */
};

typedef struct corner {
    double x, y;
    uint32_t vertex;
    struct corner *before, *after;
} corner;

/* Positive where a, b and c run counter-clockwise. */
static double turn(const corner *a, const corner *b, const corner *c) {
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static bool coincide(const corner *a, const corner *b) {
    return a->x == b->x && a->y == b->y;
}

/* A corner on the cut counts as inside, but not one that a hole's bridge visits twice. */
static bool is_ear(const corner *tip) {
    const corner *a = tip->before, *b = tip->after;
    double area = turn(a, tip, b);
    if (area <= 0) return area == 0;
    for (const corner *c = b->after; c != a; c = c->after)
        if (turn(a, tip, c) >= 0 && turn(tip, b, c) >= 0 && turn(b, a, c) >= 0 && !coincide(c, a) &&
            !coincide(c, tip) && !coincide(c, b))
            return false;
    return true;
}

/* A cut changes only whether its two ends are ears, so three tries a corner are enough. An outline
 * that crosses itself uses them up, and the rest of it is cut blindly. */
static void clip_ears(corner *tip, size_t count, uint32_t *indices) {
    for (size_t tries = 0, most_tries = 3 * count; count > 2; tries++) {
        if (tries < most_tries && !is_ear(tip)) {
            tip = tip->after;
            continue;
        }
        *indices++ = tip->before->vertex, *indices++ = tip->vertex, *indices++ = tip->after->vertex;
        tip->before->after = tip->after;
        tip->after->before = tip->before;
        tip = tip->before;
        count--;
    }
}

static vec3s facing_of(const model_mesh *mesh, size_t triangle) {
    const uint32_t *corners = &mesh->indices[3 * triangle];
    vec3s hub = mesh->vertices[corners[0]].position;
    return glms_vec3_cross(glms_vec3_sub(mesh->vertices[corners[1]].position, hub),
                           glms_vec3_sub(mesh->vertices[corners[2]].position, hub));
}

static void cut_anew(const model_vertex *vertices, uint32_t *fan, size_t count, vec3s facing) {
    int across = 0;
    for (int i = 1; i < 3; i++)
        if (fabsf(facing.raw[i]) > fabsf(facing.raw[across])) across = i;
    corner ring[MAX_CORNERS];
    for (size_t i = 0; i < count; i++) {
        uint32_t vertex = fan[i < 2 ? i : 3 * i - 4];
        const float *at = vertices[vertex].position.raw;
        ring[i] = (corner){at[(across + 1) % 3], at[(across + 2) % 3], vertex,
                           &ring[(i + count - 1) % count], &ring[(i + 1) % count]};
        if (facing.raw[across] < 0) ring[i].x = -ring[i].x;
    }
    clip_ears(ring, count, fan);
}

void polygon_mend_fan(model_mesh *mesh, size_t first) {
    size_t end = mesh->triangle_count, count = end - first + 2;
    if (count < 4 || count > MAX_CORNERS) return;
    for (size_t i = 3 * first; i < 3 * end; i++)
        if (mesh->indices[i] >= mesh->vertex_count) return; /* The model will be refused. */
    vec3s facing = GLMS_VEC3_ZERO_INIT;
    for (size_t i = first; i < end; i++) facing = glms_vec3_add(facing, facing_of(mesh, i));
    bool folds = false;
    for (size_t i = first; i < end; i++) folds |= glms_vec3_dot(facing_of(mesh, i), facing) < 0;
    if (folds) cut_anew(mesh->vertices, &mesh->indices[3 * first], count, facing);
}
