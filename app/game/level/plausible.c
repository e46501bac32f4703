#include "game/level/plausible.h"

#include "game/placement.h"
#include "support/median.h"
#include "support/memory.h"

enum {
    SAMPLES = 1024
};

/* In metres. A level is too large only if it is both wide and lofty: a landscape is merely the one,
 * and a hangar the other. A vast one is too large in any case. */
static const float least_span = 3, wide = 200, vast = 20000;
static const float lofty_room = 15, lofty_wall = 60;

typedef struct range {
    float least, most;
} range;

static const range usual_room = {2.2f, 12}, usual_span = {5, 5000};

/* Metres in the units that levels are made in, the commonest first. They include inches, a level
 * editor's grid, and those of a model that was shrunk by mistake. */
static const float known_units[] = {1, 0.01f, 0.001f, 0.0254f, 0.125f, 100, 1000};

typedef struct facet {
    vec3s corners[3];
    vec3s normal; /* As long as twice the area. */
} facet;

static facet facet_at(const model_geometry *solid, size_t triangle) {
    facet made;
    for (size_t i = 0; i < 3; i++) {
        const float *xyz = &solid->positions[3 * (size_t)solid->indices[3 * triangle + i]];
        made.corners[i] = (vec3s){{xyz[0], xyz[1], xyz[2]}};
    }
    made.normal = glms_vec3_cross(glms_vec3_sub(made.corners[1], made.corners[0]),
                                  glms_vec3_sub(made.corners[2], made.corners[0]));
    return made;
}

static vec3s centre_of(const facet *f) {
    return glms_vec3_divs(glms_vec3_add(glms_vec3_add(f->corners[0], f->corners[1]), f->corners[2]),
                          3);
}

/* A level is spread out and low, and much of its area is floor. It often stands on its origin.
 * Otherwise open ground faces up; and indoors, where ceilings cancel floors, most detail is near
 * the bottom. */
static vec3s likely_up(const model_geometry *solid, vec3s size) {
    vec3s area = GLMS_VEC3_ZERO_INIT, net = area, detail = area;
    vec3s middle = glms_vec3_center(solid->bounds.min, solid->bounds.max);
    for (size_t i = 0; i < solid->triangle_count; i++) {
        facet f = facet_at(solid, i);
        area = glms_vec3_add(area, glms_vec3_abs(f.normal));
        net = glms_vec3_add(net, f.normal);
        detail = glms_vec3_add(detail, glms_vec3_sub(centre_of(&f), middle));
    }
    int thin = size.x < size.z ? 0 : 2;
    bool corridor = size.y < size.raw[2 - thin] / 4 && size.y < 4 * size.raw[thin];
    if (corridor || size.y < 1.5f * size.raw[thin] || size.raw[2 - thin] < 1.5f * size.raw[thin] ||
        area.raw[thin] < area.y)
        return (vec3s){{0, 1, 0}};
    bool open = fabsf(net.raw[thin]) > 0.1f * area.raw[thin];
    bool on_origin = fabsf(fabsf(middle.raw[thin]) / size.raw[thin] - 0.5f) < 0.05f;
    float upward = on_origin ? middle.raw[thin] : open ? net.raw[thin] : -detail.raw[thin];
    vec3s up = GLMS_VEC3_ZERO_INIT;
    up.raw[thin] = upward < 0 ? -1 : 1;
    return up;
}

static float height_of(const facet *f, vec3s up) {
    vec3s heights;
    for (int i = 0; i < 3; i++) heights.raw[i] = glms_vec3_dot(f->corners[i], up);
    return glms_vec3_max(heights) - glms_vec3_min(heights);
}

/* The usual height of rooms or, with no roofs, of walls, where that is lofty; otherwise 0. */
static float lofty_height(const level *self, vec3s up, float span) {
    float rooms[SAMPLES], walls[SAMPLES], gap = span * 1e-4f;
    size_t room_count = 0, wall_count = 0, floor_count = 0, total = self->solid.triangle_count;
    for (size_t i = 0; i < total; i += 1 + total / SAMPLES) {
        facet f = facet_at(&self->solid, i);
        float facing = glms_vec3_dot(glms_vec3_normalize(f.normal), up);
        if (fabsf(facing) < 0.05f) walls[wall_count++] = height_of(&f, up);
        if (facing < 0.9f) continue;
        floor_count++;
        jib_pos above = moved_by((jib_pos){0}, glms_vec3_muladds(up, gap, centre_of(&f)));
        jib_hit roof;
        if (sweep_sphere(self->world, above, glms_vec3_scale(up, span), 0, &roof))
            rooms[room_count++] = roof.distance;
    }
    bool roofed = room_count > floor_count / 4;
    float height = roofed ? median_of(rooms, room_count) : median_of(walls, wall_count);
    return height > (roofed ? lofty_room : lofty_wall) ? height : 0;
}

/* The first unit that puts `length` of them within `metres`, or else the one that comes nearest. */
static float unit_for(float length, range metres) {
    float best = known_units[0], least_miss = INFINITY;
    for (size_t i = 0; i < COUNT_OF(known_units); i++) {
        float result = length * known_units[i];
        float miss = fmaxf(fmaxf(metres.least / result, result / metres.most), 1);
        if (miss < least_miss) least_miss = miss, best = known_units[i];
    }
    return best;
}

bool level_seems_misplaced(const level *self, problem *advice) {
    vec3s size = glms_vec3_sub(self->solid.bounds.max, self->solid.bounds.min);
    float span = glms_vec3_max(size), scale = glms_vec4_norm(self->placement.col[0]);
    if (self->built_in || span == 0) return false;
    vec3s up = likely_up(&self->solid, size);
    float lofty = span > wide ? lofty_height(self, up, span) : 0;
    float unit = scale;
    if (lofty > 0)
        unit = unit_for(lofty / scale, usual_room);
    else if (span < least_span || span > vast)
        unit = unit_for(span / scale, usual_span);
    bool turned = up.y == 0, rescaled = unit != scale;
    if (!turned && !rescaled) return false;

    problem_set(advice, "%s: the level is %.4g by %.4g m and %.4g m high, and seems %s%s%s; try",
                self->name, size.x, size.z, size.y, turned ? "to lie on its side" : "",
                turned && rescaled ? " and " : "",
                rescaled ? (unit > scale ? "too small for a person" : "too large for a person")
                         : "");
    if (turned)
        problem_set(advice, "%s --level-up %s", advice->message,
                    axis_name_before(up, self->placement));
    if (rescaled) problem_set(advice, "%s --level-scale %g", advice->message, unit);
    return true;
}
