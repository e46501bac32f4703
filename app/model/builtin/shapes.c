#include "model/builtin/shapes.h"

static const float cell_size = 1.6f;
static const float crease_cosine = 0.72f;

static int cells_in(float length) {
    return (int)ceilf(length / cell_size - 0.01f);
}

static void box_face(const pen *p, vec3s corner, vec3s right, vec3s up) {
    int columns = cells_in(glms_vec3_norm(right)), rows = cells_in(glms_vec3_norm(up));
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(right, up));
    uint32_t first = pen_next_vertex(p);
    for (int row = 0; row <= rows; row++) {
        vec3s start = glms_vec3_add(corner, glms_vec3_scale(up, (float)row / (float)rows));
        for (int column = 0; column <= columns; column++) {
            vec3s along = glms_vec3_scale(right, (float)column / (float)columns);
            pen_flat_vertex(p, glms_vec3_add(start, along), normal);
        }
    }
    pen_grid(p, first, columns, rows);
}

void shape_box(pen p, vec3s low, vec3s high) {
    vec3s size = glms_vec3_sub(high, low);
    vec3s edges[] = {xyz(size.x, 0, 0), xyz(0, size.y, 0), xyz(0, 0, size.z)};
    for (int axis = 0; axis < 3; axis++) {
        vec3s next = edges[(axis + 1) % 3], last = edges[(axis + 2) % 3];
        box_face(&p, low, last, next);
        box_face(&p, glms_vec3_add(low, edges[axis]), next, last);
    }
}

void shape_block(pen p, float width, float height, float depth) {
    shape_box(p, xyz(-width / 2, 0, -depth / 2), xyz(width / 2, height, depth / 2));
}

static vec2s outward(vec2s from, vec2s to) {
    return glms_vec2_normalize(xy(to.y - from.y, from.x - to.x));
}

void shape_prism(pen p, float back, float front, const vec2s *outline, int count) {
    uint32_t first = pen_next_vertex(&p);
    for (int i = 0; i < count; i++) {
        pen_flat_vertex(&p, xyz(outline[i].x, outline[i].y, front), xyz(0, 0, 1));
        pen_flat_vertex(&p, xyz(outline[i].x, outline[i].y, back), xyz(0, 0, -1));
        if (i < 2) continue;
        uint32_t added = first + 2 * (uint32_t)i;
        pen_triangle(&p, first, added - 2, added);
        pen_triangle(&p, first + 1, added + 1, added - 1);
    }
    for (int i = 0; i < count; i++) {
        vec2s ends[] = {outline[i], outline[(i + 1) % count]};
        vec2s out = outward(ends[0], ends[1]);
        uint32_t side = pen_next_vertex(&p);
        for (int corner = 0; corner < 4; corner++) {
            vec3s at = xyz(ends[corner / 2].x, ends[corner / 2].y, corner % 2 ? back : front);
            pen_flat_vertex(&p, at, xyz(out.x, out.y, 0));
        }
        pen_grid(&p, side, 1, 1);
    }
}

static void lathe_ring(const pen *p, int sides, vec2s point, vec2s out, vec2s uv) {
    for (int i = 0; i <= sides; i++) {
        float angle = 2 * GLM_PIf * (float)(i % sides) / (float)sides;
        float s = sinf(angle), c = cosf(angle);
        pen_vertex(p, xyz(point.x * s, point.y, point.x * c), xyz(out.x * s, out.y, out.x * c),
                   xy(uv.x * (float)i / (float)sides, uv.y));
    }
}

/* A length near the widest girth that holds a whole number of the texture's repeats. */
static float seamless_girth(const pen *p, const vec2s *profile, int count) {
    float widest = 0, tile = p->shop->meshes[p->material].tile;
    for (int i = 0; i < count; i++) widest = fmaxf(widest, profile[i].x);
    return tile * fmaxf(1, roundf(2 * GLM_PIf * widest / tile));
}

void shape_lathe(pen p, int sides, const vec2s *profile, int count) {
    vec2s uv = xy(seamless_girth(&p, profile, count), 0);
    lathe_ring(&p, sides, profile[0], xy(0, -1), uv);
    for (int i = 1; i < count; i++) {
        bool last = i + 1 == count;
        vec2s before = outward(profile[i - 1], profile[i]);
        vec2s after = last ? xy(0, 1) : outward(profile[i], profile[i + 1]);
        bool sharp = glms_vec2_dot(before, after) < crease_cosine;
        vec2s smooth = last ? after : glms_vec2_add(before, after);
        uint32_t below = pen_next_vertex(&p) - (uint32_t)sides - 1;
        uv.y -= glms_vec2_distance(profile[i - 1], profile[i]);
        lathe_ring(&p, sides, profile[i], sharp ? before : smooth, uv);
        pen_grid(&p, below, sides, 1);
        if (sharp && !last) lathe_ring(&p, sides, profile[i], after, uv);
    }
}

void shape_cylinder(pen p, int sides, float radius, float height) {
    shape_lathe(p, sides, POINTS({{0, 0}}, {{radius, 0}}, {{radius, height}}, {{0, height}}));
}

void shape_ball(pen p, int sides, vec3s radii) {
    p = pen_scale(p, radii.x, radii.y, radii.z);
    int rows = (sides + 2) / 2;
    uint32_t first = pen_next_vertex(&p);
    for (int row = 0; row <= rows; row++) {
        float angle = GLM_PIf * (float)row / (float)rows;
        vec2s point = xy(row == rows ? 0 : sinf(angle), -cosf(angle));
        lathe_ring(&p, sides, point, point, xy(2 * GLM_PIf * radii.x, -angle * radii.y));
    }
    pen_grid(&p, first, sides, rows);
}

void shape_blob(pen p, uint32_t color, vec3s centre, vec3s radii) {
    int sides = glms_vec3_max(radii) > 0.1f ? 20 : 10;
    shape_ball(pen_at(pen_color(p, color), centre.x, centre.y, centre.z), sides, radii);
}

void shape_lock(pen p, float radius, float length) {
    shape_lathe(p, 8,
                POINTS({{0, 0}}, {{radius, 0}}, {{0.75f * radius, 0.5f * length}}, {{0, length}}));
}

void shape_card(pen p, float width, float height, vec3s normal) {
    uint32_t first = pen_next_vertex(&p);
    for (int corner = 0; corner < 4; corner++) {
        vec2s uv = xy((float)(corner % 2), corner < 2 ? 1 : 0);
        pen_vertex(&p, xyz((uv.x - 0.5f) * width, (0.5f - uv.y) * height, 0), normal, uv);
    }
    pen_grid(&p, first, 1, 1);
}
