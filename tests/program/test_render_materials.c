/* Colours, textures and transparency. Half of full light is 188 in sRGB, and a quarter is 137. */
#include "program/studio.h"
#include "support/memory.h"

static const render_color red = {1, 0, 0, 1}, green = {0, 1, 0, 1};

static model textured_square(model_pixels format, int side, const void *data, size_t size) {
    model square = square_model();
    square.textures = allocate(1, sizeof *square.textures);
    square.texture_count = 1;
    square.textures[0] = (model_texture){NULL, side, side, format, allocate(size, 1), size};
    memcpy(square.textures[0].data, data, size);
    square.materials[0].texture = 0;
    return square;
}

/* Draws it from pixel 50, 30 to pixel 110, 90. */
static void shoot_square(model square) {
    render_item item = studio_item(&square, 0, 0, -2);
    render_pass pass = studio_pass(&item, 1);
    shoot(&pass);
}

static model quartered_square(void) {
    static const uint8_t quarters[4][4] = {
        {255, 0, 0, 255}, {0, 255, 0, 100}, {0, 0, 255, 255}, {90, 128, 200, 160}};
    uint8_t texels[8][8][4];
    for (int i = 0; i < 64; i++) memcpy(texels[i / 8][i % 8], quarters[i / 32 * 2 + i % 8 / 4], 4);
    return textured_square(MODEL_RGBA8, 8, texels, sizeof texels);
}

TEST(a_texture_shows_upright_in_its_own_colours) {
    shoot_square(quartered_square());
    assert_pixel(65, 45, 255, 0, 0);
    assert_pixel(95, 45, 0, 255, 0);
    assert_pixel(65, 75, 0, 0, 255);
    assert_pixel(95, 75, 90, 128, 200);
}

TEST(each_kind_of_dxt_block_shows_upright) {
    /* Eight bytes of alpha, then pure red and pure blue, with red chosen for the top two rows. */
    static const uint8_t block[] = {255, 255, 0, 0, 0, 0, 0, 0, 0, 0xf8, 0x1f, 0, 0, 0, 0x55, 0x55};
    for (model_pixels format = MODEL_DXT1; format <= MODEL_DXT5; format++) {
        size_t skipped = format == MODEL_DXT1 ? 8 : 0;
        shoot_square(textured_square(format, 4, block + skipped, sizeof block - skipped));
        assert_pixel(80, 45, 255, 0, 0);
        assert_pixel(80, 75, 0, 0, 255);
    }
}

TEST(fine_checks_average_to_half_the_light) {
    static uint8_t texels[256][256][4];
    for (int y = 0; y < 256; y++)
        for (int x = 0; x < 256; x++) memset(texels[y][x], (x + y) % 2 * 255, 4);
    shoot_square(textured_square(MODEL_RGBA8, 256, texels, sizeof texels));
    for (int x = 55; x < 105; x++) assert_pixel(x, 50, 188, 188, 188);
}

TEST(vertex_and_material_colours_multiply_and_emission_adds) {
    model square = square_model();
    for (int i = 0; i < 4; i++) square.meshes->vertices[i].color[0] = 188;
    square.materials->color = (vec4s){{0.5f, 0.5f, 0, 1}};
    square.materials->emissive.z = 0.25f;
    shoot_square(square);
    assert_pixel(80, 60, 137, 188, 137);
}

TEST(a_cutout_is_solid_above_its_cutoff_and_gone_below) {
    model square = quartered_square();
    square.materials->alpha = MODEL_CUTOUT;
    square.materials->cutoff = 0.5f;
    shoot_square(square);
    assert_pixel(95, 45, 0, 0, 0);
    assert_pixel(95, 75, 90, 128, 200);
}

static render_item pane(render_color tint, double z) {
    model square = square_model();
    square.materials->alpha = MODEL_TRANSLUCENT;
    square.materials->color.w = 0.5f;
    render_item item = studio_item(&square, 0, 0, z);
    item.tint = tint;
    return item;
}

TEST(translucent_panes_blend_far_to_near_in_whatever_order_they_come) {
    render_item panes[] = {pane(red, -2), pane(green, -3), pane(red, -2)};
    for (int first = 0; first < 2; first++) {
        render_pass pass = studio_pass(panes + first, 2);
        shoot(&pass);
        assert_pixel(80, 60, 188, 137, 0);
    }
}

TEST(a_fading_item_shows_what_is_behind_it_and_not_its_insides) {
    model layers = square_model();
    layers.nodes = reallocate(layers.nodes, layers.node_count = 2, sizeof *layers.nodes);
    layers.nodes[1] = (model_node){.parent = 0, .local = glms_translate_make(GLMS_ZUP)};
    layers.parts = reallocate(layers.parts, layers.part_count = 2, sizeof *layers.parts);
    layers.parts[1] = (model_part){.node = 1};
    render_item items[] = {studio_item(&layers, 0, 0, -3), square_item(green, 0, 0, -4)};
    items[0].tint = red;
    items[0].fade = 0.5f;
    render_pass pass = studio_pass(items, 2);
    shoot(&pass);
    assert_pixel(80, 60, 188, 188, 0);
    items[0].fade = 1;
    shoot(&pass);
    assert_pixel(80, 60, 0, 255, 0);
}

TEST(fog_is_half_way_to_the_background_half_way_to_the_far_plane) {
    render_item square = square_item(red, 0, 0, -5);
    render_pass pass = studio_pass(&square, 1);
    pass.view.lens.far_plane = 10;
    pass.fog = true;
    pass.background = green;
    shoot(&pass);
    assert_pixel(80, 60, 188, 188, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texture_shows_upright_in_its_own_colours),
        cmocka_unit_test(each_kind_of_dxt_block_shows_upright),
        cmocka_unit_test(fine_checks_average_to_half_the_light),
        cmocka_unit_test(vertex_and_material_colours_multiply_and_emission_adds),
        cmocka_unit_test(a_cutout_is_solid_above_its_cutoff_and_gone_below),
        cmocka_unit_test(translucent_panes_blend_far_to_near_in_whatever_order_they_come),
        cmocka_unit_test(a_fading_item_shows_what_is_behind_it_and_not_its_insides),
        cmocka_unit_test(fog_is_half_way_to_the_background_half_way_to_the_far_plane),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
