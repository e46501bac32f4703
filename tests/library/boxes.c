#include "library/boxes.h"

#include "support/check.h"
#include "support/dice.h"

static jib_pos corner(const box *b, int index) {
    return (jib_pos){index & 1 ? b->high.x : b->low.x, index & 2 ? b->high.y : b->low.y,
                     index & 4 ? b->high.z : b->low.z};
}

jib_mesh *boxes_mesh_in(const boxes *level, const jib_conversion *conversion, jib_pos origin) {
    static const uint32_t faces[36] = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                       2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
    jib_vec3 vertices[MOST_BOXES * 8];
    uint32_t indices[MOST_BOXES * 36];
    for (int i = 0; i < level->count * 8; i++) {
        jib_pos p = corner(&level->all[i / 8], i % 8);
        if (conversion) p = jib_convert_position(conversion, p);
        vertices[i] = (jib_vec3){(float)p.x, (float)p.y, (float)p.z};
    }
    for (int i = 0; i < level->count * 36; i++) indices[i] = faces[i % 36] + (uint32_t)(i / 36 * 8);
    jib_mesh_def def = {.positions = &vertices[0].x,
                        .vertex_count = (size_t)level->count * 8,
                        .indices = indices,
                        .triangle_count = (size_t)level->count * 12,
                        .origin = origin};
    jib_mesh *mesh = jib_mesh_create(&def, NULL);
    assert_non_null(mesh);
    return mesh;
}

jib_mesh *boxes_mesh(const boxes *level) {
    return boxes_mesh_in(level, NULL, (jib_pos){0, 0, 0});
}

boxes boxes_hall(uint64_t seed) {
    boxes hall = {{{{-9, -1, -9}, {9, 0, 9}},
                   {{-9, 3, -9}, {9, 4, 9}},
                   {{-9, 0, -9}, {-8, 3, 9}},
                   {{8, 0, -9}, {9, 3, 9}},
                   {{-9, 0, -9}, {9, 3, -8}},
                   {{-9, 0, 8}, {9, 3, 9}}},
                  6};
    dice d = {seed};
    for (int cell = 0; cell < 16; cell++) {
        int column = cell % 4, row = cell / 4;
        double x = column * 4 - 6, z = row * 4 - 6;
        double half_x = dice_between(&d, 0.02f, 1.6f), half_z = dice_between(&d, 0.02f, 1.6f);
        double top = dice_below(&d, 4) ? 3 : dice_between(&d, 1, 2.5f);
        hall.all[hall.count++] = (box){{x - half_x, 0, z - half_z}, {x + half_x, top, z + half_z}};
        if (dice_below(&d, 4) == 0)
            hall.all[hall.count++] = (box){{x - 2, 2, z - 0.1}, {x + 2, 3, z + 0.1}};
    }
    return hall;
}

static jib_pos minus(jib_pos a, jib_pos b) {
    return (jib_pos){a.x - b.x, a.y - b.y, a.z - b.z};
}
static double dot(jib_pos a, jib_pos b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static jib_pos cross(jib_pos a, jib_pos b) {
    return (jib_pos){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

double distance_between(jib_pos a, jib_pos b) {
    return sqrt(dot(minus(a, b), minus(a, b)));
}

static bool apart_along(jib_pos axis, const box *b, const jib_pos *points, int count) {
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < 8; i++)
        for (int j = 0; j < count; j++) {
            double gap = dot(axis, minus(corner(b, i), points[j]));
            low = fmin(low, gap);
            high = fmax(high, gap);
        }
    return low > 0 || high < 0;
}

/* The separating-axis test between a box and the convex hull of `points`. It tries the normal of
 * every triple and the cross product of every pair with the box's edges: more than it needs. */
static bool hull_meets(const box *b, const jib_pos *points, int count) {
    static const jib_pos edges[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int e = 0; e < 3; e++)
        if (apart_along(edges[e], b, points, count)) return false;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++) {
            jib_pos side = minus(points[j], points[i]);
            for (int e = 0; e < 3; e++)
                if (apart_along(cross(side, edges[e]), b, points, count)) return false;
            for (int k = 0; k < j; k++)
                if (apart_along(cross(side, minus(points[k], points[i])), b, points, count))
                    return false;
        }
    return true;
}

static double box_distance(const box *b, jib_pos p) {
    jib_pos nearest = {fmin(fmax(p.x, b->low.x), b->high.x), fmin(fmax(p.y, b->low.y), b->high.y),
                       fmin(fmax(p.z, b->low.z), b->high.z)};
    return distance_between(p, nearest);
}

static bool any_meets(const boxes *level, const jib_pos *points, int count) {
    double reach = 0;
    for (int i = 1; i < count; i++) reach = fmax(reach, distance_between(points[0], points[i]));
    for (int i = 0; i < level->count; i++)
        if (box_distance(&level->all[i], points[0]) <= reach &&
            hull_meets(&level->all[i], points, count))
            return true;
    return false;
}

bool boxes_clip(const boxes *level, const jib_view *view) {
    const jib_lens *lens = &view->lens;
    jib_pos points[9] = {view->eye};
    for (int i = 0; i < 8; i++) {
        double depth = i & 4 ? 0 : lens->near_plane;
        double half = lens->size / 2 + depth * tan((double)lens->fov / 2);
        jib_pos p = pos_along(view->eye, view->forward, depth);
        p = pos_along(p, view->right, half * lens->aspect * (lens->shift.x + (i & 1 ? 1.0 : -1.0)));
        points[i + 1] = pos_along(p, view->up, half * (lens->shift.y + (i & 2 ? 1.0 : -1.0)));
    }
    return any_meets(level, points, lens->size > 0 ? 9 : 5);
}

bool boxes_block(const boxes *level, jib_pos from, jib_pos to) {
    return any_meets(level, (jib_pos[]){from, to}, 2);
}

double boxes_clearance(const boxes *level, jib_pos point) {
    double least = INFINITY;
    for (int i = 0; i < level->count; i++) least = fmin(least, box_distance(&level->all[i], point));
    return least;
}
