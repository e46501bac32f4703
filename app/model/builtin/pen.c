#include "model/builtin/pen.h"

#include "support/memory.h"

#include <assert.h>

pen workshop_open(workshop *shop, model *subject, const char *name) {
    *shop = (workshop){.model = subject};
    *subject = (model){.nodes = allocate(1, sizeof(model_node)),
                       .node_count = 1,
                       .meshes = allocate(WORKSHOP_MATERIALS, sizeof(model_mesh)),
                       .parts = allocate(WORKSHOP_MATERIALS, sizeof(model_part)),
                       .materials = allocate(WORKSHOP_MATERIALS, sizeof(model_material))};
    subject->nodes[0] = (model_node){format_text("%s", name), MODEL_NONE, glms_mat4_identity()};
    return (pen){.shop = shop, .frame = glms_mat4_identity(), .color = 0xffffff};
}

void workshop_add_material(workshop *shop, model_material material, float tile) {
    model *subject = shop->model;
    int index = (int)subject->material_count;
    assert(index < WORKSHOP_MATERIALS);
    shop->meshes[index].tile = tile;
    subject->materials[subject->material_count++] = material;
    subject->meshes[subject->mesh_count++].material = index;
    subject->parts[subject->part_count++].mesh = index;
}

pen pen_at(pen p, float x, float y, float z) {
    p.frame = glms_translate(p.frame, xyz(x, y, z));
    return p;
}

pen pen_scale(pen p, float x, float y, float z) {
    p.frame = glms_scale(p.frame, xyz(x, y, z));
    return p;
}

pen pen_turn(pen p, float degrees) {
    p.frame = glms_rotate_y(p.frame, glm_rad(degrees));
    return p;
}

pen pen_tip(pen p, float degrees) {
    p.frame = glms_rotate_x(p.frame, glm_rad(degrees));
    return p;
}

pen pen_roll(pen p, float degrees) {
    p.frame = glms_rotate_z(p.frame, glm_rad(degrees));
    return p;
}

pen pen_with(pen p, int material, uint32_t color) {
    p.material = material;
    return pen_color(p, color);
}

pen pen_color(pen p, uint32_t color) {
    p.color = color;
    return p;
}

pen pen_skin(pen p, skin bones) {
    p.skin = bones;
    return p;
}

pen pen_fixed_to(pen p, int bone) {
    return pen_skin(p, (skin){.count = 1, .bones = {bone}});
}

void pen_light(pen p) {
    assert(p.shop->lamp_count < WORKSHOP_LAMPS);
    p.shop->lamps[p.shop->lamp_count++] = glms_vec3(p.frame.col[3]);
}

static model_mesh *mesh_of(const pen *p) {
    return &p->shop->model->meshes[p->material];
}

static bool mirrors(const pen *p) {
    return glms_mat3_det(glms_mat4_pick3(p->frame)) < 0;
}

/* By the matrix of cofactors, which keeps a normal square to a stretched surface. */
static vec3s placed_normal(const pen *p, vec3s normal) {
    mat3s axes = glms_mat4_pick3(p->frame), cofactors;
    for (int i = 0; i < 3; i++)
        cofactors.col[i] = glms_vec3_cross(axes.col[(i + 1) % 3], axes.col[(i + 2) % 3]);
    vec3s unit = glms_vec3_normalize(glms_mat3_mulv(cofactors, normal));
    return mirrors(p) ? glms_vec3_negate(unit) : unit;
}

static void weigh(model_vertex *vertex, const skin *bones, float height) {
    float left = 1;
    for (int i = 0; i < bones->count; i++) {
        float above = 1;
        if (i + 1 < bones->count)
            above = glm_smoothstep(-bones->blend, bones->blend, height - bones->joints[i]);
        vertex->bones[i] = (uint16_t)bones->bones[i];
        vertex->weights[i] = left * above;
        left -= vertex->weights[i];
    }
}

uint32_t pen_next_vertex(const pen *p) {
    return (uint32_t)mesh_of(p)->vertex_count;
}

uint32_t pen_vertex(const pen *p, vec3s position, vec3s normal, vec2s uv) {
    model_mesh *mesh = mesh_of(p);
    model_vertex vertex = {
        .position = glms_mat4_mulv3(p->frame, position, 1),
        .normal = placed_normal(p, normal),
        .uv = glms_vec2_divs(uv, p->shop->meshes[p->material].tile),
        .color = {(uint8_t)(p->color >> 16), (uint8_t)(p->color >> 8), (uint8_t)p->color, 255}};
    weigh(&vertex, &p->skin, position.y);
    mesh->vertices = reserve(mesh->vertices, &p->shop->meshes[p->material].vertex_room,
                             mesh->vertex_count + 1, sizeof vertex);
    mesh->vertices[mesh->vertex_count] = vertex;
    return (uint32_t)mesh->vertex_count++;
}

uint32_t pen_flat_vertex(const pen *p, vec3s position, vec3s normal) {
    vec3s at = glms_mat4_mulv3(p->frame, position, 1), out = placed_normal(p, normal);
    bool level = fabsf(out.y) > 0.99f;
    vec3s right = level ? xyz(1, 0, 0) : glms_vec3_normalize(xyz(out.z, 0, -out.x));
    vec3s down = glms_vec3_cross(right, out);
    return pen_vertex(p, position, normal, xy(glms_vec3_dot(at, right), glms_vec3_dot(at, down)));
}

void pen_triangle(const pen *p, uint32_t a, uint32_t b, uint32_t c) {
    model_mesh *mesh = mesh_of(p);
    vec3s corner = mesh->vertices[a].position;
    vec3s area = glms_vec3_cross(glms_vec3_sub(mesh->vertices[b].position, corner),
                                 glms_vec3_sub(mesh->vertices[c].position, corner));
    if (glms_vec3_norm(area) < 1e-6f) return;

    mesh->indices = reserve(mesh->indices, &p->shop->meshes[p->material].index_room,
                            3 * (mesh->triangle_count + 1), sizeof *mesh->indices);
    uint32_t *added = mesh->indices + 3 * mesh->triangle_count++;
    bool flip = mirrors(p);
    added[0] = a;
    added[1] = flip ? c : b;
    added[2] = flip ? b : c;
}

void pen_grid(const pen *p, uint32_t first, int columns, int rows) {
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            uint32_t low = first + (uint32_t)(row * (columns + 1) + column);
            uint32_t high = low + (uint32_t)columns + 1;
            pen_triangle(p, low, low + 1, high + 1);
            pen_triangle(p, low, high + 1, high);
        }
    }
}

uint32_t color_mix(uint32_t from, uint32_t to, float share) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        float a = (float)(from >> shift & 255), b = (float)(to >> shift & 255);
        mixed |= (uint32_t)lroundf(glm_lerpc(a, b, share)) << shift;
    }
    return mixed;
}

pen workshop_open_painted(workshop *shop, model *subject, const char *name) {
    pen p = workshop_open(shop, subject, name);
    workshop_add_material(shop, (model_material){.color = {{1, 1, 1, 1}}, .texture = MODEL_NONE},
                          1);
    return p;
}
