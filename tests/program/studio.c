#include "program/studio.h"

#include "support/memory.h"

#include <stdlib.h>

renderer *studio;
static picture frame;
static render_model **uploads;
static size_t upload_count, upload_capacity;

int studio_open(void **state __attribute__((unused))) {
    problem why;
    studio = render_open_offscreen(STUDIO_WIDTH, STUDIO_HEIGHT, &why);
    if (!studio) print_error("%s\n", why.message);
    return !studio;
}

int studio_close(void **state __attribute__((unused))) {
    while (upload_count) render_release(uploads[--upload_count]);
    picture_free(&frame);
    render_close(studio);
    return 0;
}

model square_model(void) {
    static const uint32_t corners[] = {0, 1, 3, 0, 3, 2};
    model square = {.nodes = allocate(1, sizeof(model_node)),
                    .node_count = 1,
                    .meshes = allocate(1, sizeof(model_mesh)),
                    .mesh_count = 1,
                    .parts = allocate(1, sizeof(model_part)),
                    .part_count = 1,
                    .materials = allocate(1, sizeof(model_material)),
                    .material_count = 1};
    square.nodes[0] = (model_node){.parent = MODEL_NONE, .local = glms_mat4_identity()};
    square.materials[0] = (model_material){.color = {{1, 1, 1, 1}}, .texture = MODEL_NONE};
    square.meshes[0] = (model_mesh){.vertices = allocate(4, sizeof(model_vertex)),
                                    .vertex_count = 4,
                                    .indices = allocate(1, sizeof corners),
                                    .triangle_count = 2};
    memcpy(square.meshes[0].indices, corners, sizeof corners);
    for (int i = 0; i < 4; i++) {
        float right = (float)(i & 1), up = (float)(i >> 1);
        square.meshes[0].vertices[i] = (model_vertex){.position = {{2 * right - 1, 2 * up - 1, 0}},
                                                      .normal = {{0, 0, 1}},
                                                      .uv = {{right, 1 - up}},
                                                      .color = {255, 255, 255, 255}};
    }
    return square;
}

render_item studio_item(model *source, double x, double y, double z) {
    render_model *uploaded = render_upload(studio, source);
    model_free(source);
    uploads = reserve(uploads, &upload_capacity, upload_count + 1, sizeof(render_model *));
    uploads[upload_count++] = uploaded;
    return render_item_at(uploaded, (jib_pos){x, y, z});
}

render_item square_item(render_color tint, double x, double y, double z) {
    model square = square_model();
    render_item item = studio_item(&square, x, y, z);
    item.tint = tint;
    return item;
}

render_pass studio_pass(const render_item *items, size_t count) {
    render_pass pass = render_pass_of(&(jib_view){
        .right = {1, 0, 0},
        .up = {0, 1, 0},
        .forward = {0, 0, -1},
        .lens = {
            .fov = 90 * JIB_DEGREE, .aspect = 4.0f / 3, .near_plane = 0.02f, .far_plane = 2000}});
    pass.items = items;
    pass.item_count = count;
    pass.lighting = pass.sky = false;
    pass.background = (render_color){0, 0, 0, 1};
    return pass;
}

render_counts shoot(const render_pass *pass) {
    render_begin(studio);
    render_counts counts = render_draw(studio, pass);
    develop();
    return counts;
}

void develop(void) {
    picture_free(&frame);
    frame = render_read(studio);
}

rgb pixel_at(int x, int y) {
    const uint8_t *at = frame.rgb + 3 * (y * frame.width + x);
    return (rgb){at[0], at[1], at[2]};
}
