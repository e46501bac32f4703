/* DDS pixels, and what is made of a texture's alpha. */
#include "model/texture/alpha.h"
#include "model/texture/image.h"
#include "program/model_files.h"
#include "support/check.h"
#include "support/memory.h"

#include <stdlib.h>

static problem why;

/* Its data is NULL where it is refused. */
static model_texture decode(dds_def def, const void *pixels, size_t size, size_t pixels_left) {
    made_file file = make_dds(def, pixels, size);
    model_texture texture = {0};
    bool ok = decode_image((uint8_t *)file.bytes, file.size, &pixels_left, &texture, &why);
    free(file.bytes);
    assert_int_equal(ok, texture.data != NULL);
    return texture;
}

TEST(plain_pixels_follow_their_masks) {
    static const struct {
        dds_def def;
        uint8_t stored[4], rgba[4];
    } cases[] = {
        {{.flags = 0x41, .bits = 32, .masks = {0xff0000, 0xff00, 0xff, 0xff000000}},
         {1, 2, 3, 4},
         {3, 2, 1, 4}},
        {{.flags = 0x40, .bits = 32, .masks = {0xff, 0xff00, 0xff0000, 0xff000000}},
         {1, 2, 3, 0},
         {1, 2, 3, 255}},
        {{.flags = 0x40, .bits = 24, .masks = {0xff0000, 0xff00, 0xff}}, {1, 2, 3}, {3, 2, 1, 255}},
        {{.flags = 0x40, .bits = 16, .masks = {0xf800, 0x7e0, 0x1f}},
         {0xa0, 0xfa},
         {255, 85, 0, 255}},
        {{.flags = 0x41, .bits = 16, .masks = {0xf00, 0xf0, 0xf, 0xf000}},
         {0x21, 0x43},
         {51, 34, 17, 68}},
        {{.flags = 0x20001, .bits = 16, .masks = {0xff, 0, 0, 0xff00}}, {9, 7}, {9, 9, 9, 7}},
        {{.flags = 0x2, .bits = 8, .masks = {0, 0, 0, 0xff}}, {7}, {255, 255, 255, 7}},
        {{.code = "DX10", .dxgi_format = 29}, {1, 2, 3, 4}, {1, 2, 3, 4}},
        {{.code = "DX10", .dxgi_format = 88}, {1, 2, 3, 4}, {3, 2, 1, 255}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        dds_def def = cases[i].def;
        def.width = def.height = 3;
        size_t stride = def.code ? 4 : def.bits / 8;
        uint8_t pixels[36] = {0};
        memcpy(pixels + 7 * stride, cases[i].stored, stride);
        model_texture texture = decode(def, pixels, 9 * stride, 9);
        assert_int_equal(texture.size, 36);
        assert_memory_equal(texture.data + 28, cases[i].rgba, 4);
        free(texture.data);
    }
}

TEST(blocks_are_kept_from_the_first_level_of_the_first_face) {
    uint8_t blocks[600];
    for (size_t i = 0; i < sizeof blocks; i++) blocks[i] = (uint8_t)i;
    static const struct {
        dds_def def;
        model_pixels format;
        size_t size;
    } cases[] = {
        {{5, 9, .code = "DXT1", .mip_count = 4}, MODEL_DXT1, 48},
        {{1, 1, .code = "DXT3"}, MODEL_DXT3, 16},
        {{8, 8, .code = "DXT5", .cube_faces = 0xfe00}, MODEL_DXT5, 64},
        {{8, 4, .code = "DX10", .dxgi_format = 78}, MODEL_DXT5, 32},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        model_texture texture = decode(cases[i].def, blocks, sizeof blocks, 100);
        assert_int_equal(texture.format, cases[i].format);
        assert_int_equal(texture.width, cases[i].def.width);
        assert_int_equal(texture.size, cases[i].size);
        assert_memory_equal(texture.data, blocks, texture.size);
        free(texture.data);
        assert_null(decode(cases[i].def, blocks, cases[i].size - 1, 100).data);
        assert_contains(why.message, "it ends at byte");
    }
}

TEST(what_cannot_be_read_is_named) {
    static const uint8_t zeros[16];
    assert_null(decode((dds_def){4, 4, .code = "ATI2"}, zeros, 16, 16).data);
    assert_contains(why.message, "format ATI2");
    assert_null(decode((dds_def){4, 4, .code = "DX10", .dxgi_format = 98}, zeros, 16, 16).data);
    assert_contains(why.message, "DXGI format 98");
    assert_null(decode((dds_def){4, 4, .code = "DXT1"}, zeros, 16, 15).data);
    assert_contains(why.message, "limit on pixels");
}

static model load_with_block(const char *body, const char *code, int width, const uint8_t *block) {
    scratch_made("a/b/c/t.dds", make_dds((dds_def){(uint32_t)width, 4, .code = code}, block, 16));
    return load_x(body, 0);
}

TEST(only_alpha_that_is_a_stencil_cuts_holes) {
    static const struct {
        const char *code;
        int width;
        uint8_t block[16];
        model_alpha alpha;
    } cases[] = {
        {"DXT1", 4, {9, 0, 1, 0, 0xc0}, MODEL_OPAQUE}, /* With falling colours, 3 is a colour. */
        {"DXT1", 4, {1, 0, 9, 0, 0xc0}, MODEL_CUTOUT},
        {"DXT1", 3, {1, 0, 9, 0, 0xc0}, MODEL_OPAQUE}, /* That hole is beyond the edge. */
        {"DXT3", 4, {0xf0, 255, 255, 255, 255, 255, 255, 255}, MODEL_CUTOUT},
        {"DXT3", 4, {0xf0, 0x34, 0x56, 0x78, 0x9a, 0x43, 0x65, 0x87}, MODEL_OPAQUE}, /* Gloss. */
        {"DXT3", 4, {0}, MODEL_OPAQUE},
        {"DXT5", 4, {255, 0, 0x00}, MODEL_OPAQUE},
        {"DXT5", 4, {255, 0, 0x01}, MODEL_CUTOUT},
        {"DXT5", 4, {255, 255, 0x06}, MODEL_CUTOUT}, /* With rising alphas, 6 is clear. */
        {"DXT5", 4, {255, 254, 0x06}, MODEL_OPAQUE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        model sign = load_with_block(X_TEXTURED("1.0", "t.dds"), cases[i].code, cases[i].width,
                                     cases[i].block);
        assert_int_equal(sign.texture_count, 1);
        assert_int_equal(sign.materials[0].alpha, cases[i].alpha);
        model_free(&sign);
    }
}

TEST(an_empty_alpha_channel_does_not_hide_a_translucent_surface) {
    model pane = load_with_block(X_TEXTURED("0.5", "t.dds"), "DXT5", 4, (uint8_t[16]){[8] = 42});
    assert_int_equal(pane.materials[0].alpha, MODEL_TRANSLUCENT);
    assert_int_equal(count_alpha(pane.textures).pixels[255], 16);
    assert_int_equal(pane.textures[0].data[8], 42);
    model_free(&pane);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_pixels_follow_their_masks),
        cmocka_unit_test(blocks_are_kept_from_the_first_level_of_the_first_face),
        cmocka_unit_test(what_cannot_be_read_is_named),
        cmocka_unit_test(only_alpha_that_is_a_stencil_cuts_holes),
        cmocka_unit_test(an_empty_alpha_channel_does_not_hide_a_translucent_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
