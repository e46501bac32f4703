#include "model/builtin/loft.h"

enum {
    SIDES = 20,
    ROWS_A_SPAN = 4
};

static vec3s on_oval(const oval *ring, float angle) {
    return glms_vec3_add(ring->centre,
                         xyz(ring->radii.x * sinf(angle), 0, ring->radii.y * cosf(angle)));
}

/* A Catmull-Rom curve through the ovals. `along` counts them from 0. */
static vec3s on_skin(const oval *ovals, int count, float along, float angle) {
    int span = (int)glm_clamp(along, 0, (float)count - 2);
    mat4s knots;
    for (int i = 0; i < 4; i++) {
        int index = (int)glm_clamp((float)(span + i - 1), 0, (float)count - 1);
        vec3s knot = on_oval(&ovals[index], angle);
        for (int axis = 0; axis < 3; axis++) knots.raw[axis][i] = knot.raw[axis];
    }
    float t = along - (float)span, u = 1 - t;
    vec4s weights = {{-t * u * u / 2, 1 + t * t * (1.5f * t - 2.5f), 1 + u * u * (1.5f * u - 2.5f),
                      -u * t * t / 2}};
    return xyz(glms_vec4_dot(knots.col[0], weights), glms_vec4_dot(knots.col[1], weights),
               glms_vec4_dot(knots.col[2], weights));
}

static vec3s normal_at(const oval *ovals, int count, float along, float angle) {
    const float nudge = 0.1f;
    if (along == 0 || along == (float)count - 1) return xyz(0, along == 0 ? -1 : 1, 0);
    vec3s round = glms_vec3_sub(on_skin(ovals, count, along, angle + nudge),
                                on_skin(ovals, count, along, angle - nudge));
    vec3s upward = glms_vec3_sub(on_skin(ovals, count, along + nudge, angle),
                                 on_skin(ovals, count, along - nudge, angle));
    return glms_vec3_cross(glms_vec3_normalize(round), glms_vec3_normalize(upward));
}

void shape_loft(pen p, const oval *ovals, int count, float grain) {
    int rows = ROWS_A_SPAN * (count - 1);
    float tile = p.shop->meshes[p.material].tile;
    uint32_t first = pen_next_vertex(&p);
    for (int row = 0; row <= rows; row++) {
        for (int side = 0; side <= SIDES; side++) {
            float along = (float)row / ROWS_A_SPAN;
            float angle = 2 * GLM_PIf * (float)(side % SIDES) / SIDES;
            vec3s at = on_skin(ovals, count, along, angle);
            pen_vertex(&p, at, normal_at(ovals, count, along, angle),
                       xy(tile * (float)side / SIDES, grain * at.y));
        }
    }
    pen_grid(&p, first, SIDES, rows);
}
