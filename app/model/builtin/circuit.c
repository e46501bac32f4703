#include "model/builtin/circuit.h"

#include "model/builtin/landscape.h"
#include "model/builtin/palette.h"
#include "model/builtin/props.h"
#include "model/builtin/shapes.h"

static const float half_road = 3.3f, half_kerb = 3.8f, half_bank = 9;
static const float banking = 0.13f; /* Rise for each metre toward the outside. */
static const uint32_t tarmac = 0x62646e, chalk = 0xf4f1e8;

static int wrapped(int index) {
    return (index + CIRCUIT_POINTS) % CIRCUIT_POINTS;
}

static void smooth(vec3s *points, int reach) {
    vec3s before[CIRCUIT_POINTS];
    for (int i = 0; i < CIRCUIT_POINTS; i++) before[i] = points[i];
    for (int i = 0; i < CIRCUIT_POINTS; i++) {
        vec3s sum = glms_vec3_zero();
        for (int k = -reach; k <= reach; k++) sum = glms_vec3_add(sum, before[wrapped(i + k)]);
        points[i] = glms_vec3_divs(sum, (float)(2 * reach + 1));
    }
}

/* The place `out` metres to the right of the line, which is away from the lake. */
static vec3s beside(const vec3s *line, int index, float out) {
    vec3s along = glms_vec3_sub(line[wrapped(index + 1)], line[wrapped(index - 1)]);
    vec3s at = glms_vec3_muladds(glms_vec3_crossn(along, GLMS_YUP), out, line[wrapped(index)]);
    at.y += banking * out;
    return at;
}

/* The trail without its wiggles, lifted over its bumps and its grass. */
void circuit_line(vec3s points[CIRCUIT_POINTS]) {
    const float clearance = 0.55f;
    for (int i = 0; i < CIRCUIT_POINTS; i++) points[i] = landscape_trail((float)i / CIRCUIT_POINTS);
    smooth(points, 14);
    for (int pass = 0; pass < 40; pass++) {
        for (int i = 0; i < CIRCUIT_POINTS; i++) {
            for (int k = -2; k <= 2; k++) {
                vec3s at = beside(points, i, half_kerb * (float)k / 2);
                points[i].y += fmaxf(landscape_height(at.x, at.z) + clearance - at.y, 0);
            }
        }
        smooth(points, 1);
    }
}

static void patch(pen p, const vec3s corners[4]) {
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[1], corners[0]),
                                    glms_vec3_sub(corners[2], corners[0]));
    uint32_t first = pen_next_vertex(&p);
    for (int i = 0; i < 4; i++) pen_vertex(&p, corners[i], normal, xy(corners[i].x, corners[i].z));
    pen_grid(&p, first, 1, 1);
}

/* One step of the road's length, from `left` to `right` of the line. */
static void strip(pen p, const vec3s *line, int index, float left, float right) {
    vec3s corners[4];
    for (int i = 0; i < 4; i++) {
        float out = i % 2 ? right : left;
        vec3s at = beside(line, index + i / 2, out);
        if (fabsf(out) >= half_bank) at.y = landscape_height(at.x, at.z) - 0.3f;
        corners[i] = at;
    }
    patch(p, corners);
}

static void road(pen p, const vec3s *line) {
    const float half_dash = 0.09f;
    pen turf = pen_with(p, MATERIAL_TURF, COLOR_GRASS), plain = pen_with(p, MATERIAL_PLAIN, tarmac);
    for (int i = 0; i < CIRCUIT_POINTS; i++) {
        pen kerb = pen_color(plain, i / 2 % 2 ? chalk : COLOR_CRIMSON);
        strip(turf, line, i, -half_bank, -half_kerb);
        strip(turf, line, i, half_kerb, half_bank);
        strip(kerb, line, i, -half_kerb, -half_road);
        strip(kerb, line, i, half_road, half_kerb);
        if (i == 5 || i == 6) { /* The chequered line. */
            for (int k = -4; k < 4; k++)
                strip(pen_color(plain, (i + k) % 2 ? chalk : COLOR_IRON), line, i,
                      half_road * (float)k / 4, half_road * (float)(k + 1) / 4);
            continue;
        }
        strip(plain, line, i, -half_road, -half_dash);
        strip(pen_color(plain, i % 7 < 3 ? chalk : tarmac), line, i, -half_dash, half_dash);
        strip(plain, line, i, half_dash, half_road);
    }
}

void builtin_circuit(model *made, bool textured) {
    workshop shop;
    pen p = landscape_open(&shop, made, textured);
    vec3s line[CIRCUIT_POINTS];
    circuit_line(line);
    road(p, line);
    for (int i = 6; i < CIRCUIT_POINTS; i += 16) {
        vec3s at = beside(line, i, half_kerb + 1.2f);
        prop_flagpole(pen_at(p, at.x, at.y - 1.2f, at.z), 6);
    }
}
