/* What the materials of a level in a file block. */
#include "game/level/level.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/dice.h"

#include <stdio.h>

enum {
    CARDS = 40
};

typedef enum layout {
    FLOOR,
    FENCE,
    STEEP_SHEET,
    TWO_BUSHES
} layout;

static void write_cards(FILE *file, layout shape) {
    static const float corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    dice d = {1};
    for (int i = 0; i < CARDS; i++) {
        int column = i % 8, row = i / 8;
        vec3s u = {{1, 0, 0}}, v = {{0, shape == FLOOR ? 0 : 1, shape == FENCE ? 0 : 0.5f}};
        vec3s at = glms_vec3_muladds(v, (float)row, glms_vec3_scale(u, (float)column));
        if (shape == TWO_BUSHES) {
            u = vector_of(dice_direction(&d));
            v = vector_of(dice_direction(&d));
            at = (vec3s){{i % 2 ? 10.5f : 0.5f, 1.5f, 0.5f}};
            at = glms_vec3_muladds(vector_of(dice_direction(&d)), 0.4f, at);
        }
        for (int k = 0; k < 6; k++) {
            vec3s p = glms_vec3_muladds(v, corners[k][1], glms_vec3_muladds(u, corners[k][0], at));
            assert_int_equal(fwrite(p.raw, sizeof p.raw, 1, file), 1);
        }
    }
}

static level level_of(layout shape, const char *alpha_mode, double opacity, level_use use) {
    FILE *file = fopen(scratch_path("cards.bin"), "wb");
    assert_non_null(file);
    write_cards(file, shape);
    fclose(file);
    const char *path = scratch_path("cards.gltf");
    file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file,
            "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"
            "\"nodes\":[{\"mesh\":0}],"
            "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":0}]}],"
            "\"materials\":[{\"alphaMode\":\"%s\","
            "\"pbrMetallicRoughness\":{\"baseColorFactor\":[1,1,1,%g]}}],"
            "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":%d,"
            "\"type\":\"VEC3\"}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":%d}],"
            "\"buffers\":[{\"uri\":\"cards.bin\",\"byteLength\":%d}]}",
            alpha_mode, opacity, 6 * CARDS, 72 * CARDS, 72 * CARDS);
    fclose(file);
    level made;
    problem why;
    if (!level_load(&made, &(scene_options){.level = path}, use, &why)) fail_msg("%s", why.message);
    return made;
}

TEST(only_plain_glass_and_plain_leaves_are_not_solid) {
    const struct {
        const char *mode;
        double opacity;
        layout shape;
        bool blocks_eye, blocks_sight;
        size_t objects_that_fade;
    } cases[] = {
        {"MASK", 1, FLOOR, true, true, 0},          {"MASK", 1, FENCE, true, true, 0},
        {"MASK", 1, STEEP_SHEET, true, true, 0},    {"BLEND", 1, FENCE, true, true, 0},
        {"BLEND", 0.4, FENCE, true, false, 1},      {"BLEND", 0.4, FLOOR, true, false, 1},
        {"MASK", 1, TWO_BUSHES, false, false, 2},   {"BLEND", 1, TWO_BUSHES, false, false, 2},
        {"OPAQUE", 0.4, TWO_BUSHES, true, true, 0},
    };
    for (size_t i = 0; i < 2 * (sizeof cases / sizeof *cases); i++) {
        size_t c = i / 2;
        level made = level_of(cases[c].shape, cases[c].mode, cases[c].opacity,
                              i % 2 ? LEVEL_TO_DRAW : LEVEL_TO_COLLIDE);
        assert_int_equal(made.solid.triangle_count, cases[c].blocks_eye ? 2 * CARDS : 0);
        assert_int_equal(made.opaque_count, cases[c].blocks_sight ? 2 * CARDS : 0);
        assert_int_equal(made.object_count - 1, cases[c].objects_that_fade);
        assert_int_equal(model_triangle_count(&made.model), 2 * CARDS);
        jib_hit hit;
        assert_int_equal(sweep_sphere(made.world, (jib_pos){0}, glms_vec3_zero(), 3, &hit),
                         cases[c].blocks_eye);
        level_free(&made);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_plain_glass_and_plain_leaves_are_not_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
